import { haggle } from "./broker.ts";
import { deliverHere, fillShip, putAshore, takeFreight, takePassengers } from "./carriage.ts";
import { buyFuel } from "./fuel.ts";
import { buy, sell, sellCargo, setPrice } from "./market.ts";

export const TRADE_DEALINGS = {
  fillShip,
  takeFreight,
  takePassengers,
  putAshore,
  deliver: deliverHere,
  haggle,
  buy,
  sell,
  sellCargo,
  setPrice,
  buyFuel,
};
