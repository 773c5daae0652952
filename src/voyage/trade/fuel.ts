import * as v from "valibot";
import { refuse } from "../../battle/state/refused.ts";
import { tidy } from "../../rules/numbers.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word } from "../../rules/words.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { fuelSold, FUELS, type Fuel } from "./fuel-sold.ts";
import { SOME_TONS } from "./market.ts";
import { portFor, type Port } from "./port.ts";

export function roomInTanks({ capacity, stores }: Ship): number {
  return Math.max(0, tidy(capacity.fuel - stores.fuel));
}

export function fuelPrice({ campaign, books }: Port, fuel: Fuel, tons: number): number {
  return Math.ceil(tidy(tons * (fuel === "refined" ? books.ledger.prices.fuel : campaign.rates.unrefinedFuel)));
}

/** Full tanks, or the whole tons that the account covers if that is some but not all. */
export function affordableFuel(port: Port, fuel: Fuel): number {
  const [room, { account }] = [roomInTanks(port.books.ship), port.books.ledger];
  if (fuelPrice(port, fuel, room) <= Math.max(0, account)) return room;
  const covered = Math.floor(account / fuelPrice(port, fuel, 1));
  return covered >= 1 ? covered : room;
}

/** With no `fuel`, the best that the port sells. With no `tons`, until the tanks are full. */
export const buyFuel = dealingRule({
  schema: v.object({ ship: REF, fuel: v.optional(v.picklist(FUELS)), tons: v.optional(SOME_TONS) }),
  authority: anyoneAboard,
  run(draft, { ship: ref, fuel: kind, tons: wanted }) {
    const port = portFor(draft, ref);
    const [{ ship, voyage }, world, sold] = [port.books, port.world.name, fuelSold(profileOf(port.world.uwp).starport)];
    const fuel = kind ?? sold[0] ?? "unrefined";
    if (!sold.includes(fuel)) refuse(`trade.noFuel.${fuel}`, { world });
    const room = roomInTanks(ship);
    const tons = wanted ?? room;
    if (room === 0) refuse("trade.tanksFull");
    if (tons > room) refuse("trade.tanksShort", { short: tidy(tons - room) });
    const credits = fuelPrice(port, fuel, tons);
    draft.pay(ref, credits, { word: "ledger.reason.fuel", values: { fuel: word(`trade.fuel.${fuel}`), tons, world } });
    draft.setShip(ref, { ...ship, stores: { ...ship.stores, fuel: tidy(ship.stores.fuel + tons) } });
    draft.setVoyage(ref, { unrefined: fuel === "unrefined" || (voyage.unrefined && ship.stores.fuel > 0) });
    draft.emit(`trade.fueled.${fuel}`, { ship: ship.name, tons, credits });
  },
});
