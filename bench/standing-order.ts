import { advice, type Player } from "../src/autopilot/advice.ts";
import { autopilot } from "../src/autopilot/autopilot.ts";
import type { Forecast } from "../src/autopilot/forecast.ts";
import type { BattleSetup } from "../src/battle/setup.ts";
import { recordOf } from "../src/rules/numbers.ts";
import type { GivenOrder } from "../src/rules/orders/given.ts";
import { ORDERS, type OrderId } from "../src/rules/orders/orders.ts";
import { FACINGS } from "../src/rules/ship/protection.ts";
import type { Ship } from "../src/rules/ship/ship.ts";
import { fight } from "./duels.ts";

/** The autopilot, with a captain who says one thing and leaves it standing. */
function leaving(orders: GivenOrder[]): Player {
  return {
    ...autopilot,
    answer: (view, call) =>
      call[0].action === "giveOrders"
        ? advice({ type: "giveOrders", ship: call[0].ship, orders, standing: true }, "order")
        : autopilot.answer(view, call),
  };
}

/** Side `a` under one order against the rest under none. Both get screens if the order needs them. */
export function standingOrderDuel(setup: BattleSetup, order: OrderId, battles: number): Forecast {
  const { needs, names } = ORDERS[order];
  const drilled = (ship: Ship): Ship => ({
    ...ship,
    training: [order],
    screens: needs?.(ship) ? recordOf(FACINGS, () => 2) : ship.screens,
  });
  const ships = setup.ships.map((ship) => ({ ...ship, sheet: drilled(ship.sheet) }));
  const [ordered, plain] = [leaving([names === "facing" ? { order, facing: "fore" } : { order }]), leaving([])];
  return fight({ ...setup, ships }, battles, { a: ordered, b: plain });
}
