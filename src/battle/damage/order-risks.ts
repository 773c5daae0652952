// The dice that orders make a ship throw.
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { thrustOnTurn, type Maneuver } from "../../rules/flight/maneuver.ts";
import { coversMount, orderName, type GivenOrder } from "../../rules/orders/given.ts";
import type { Risk } from "../../rules/orders/order.ts";
import { ORDERS } from "../../rules/orders/orders.ts";
import { SCREEN_SYSTEMS } from "../../rules/ship/damage.ts";
import { withMount } from "../../rules/ship/harm.ts";
import { liveGuns, type Mount } from "../../rules/ship/mount.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { thrustOf } from "../conditions/in-force.ts";
import { ordersInForce } from "../orders/in-force.ts";
import { changeOrders } from "../orders/writing.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { mountOf, nameOf, sheetOf } from "../state/roster.ts";
import type { ShipId } from "../state/state.ts";
import { inflict } from "./damage.ts";

/** One die to throw, and the mount that it is thrown for. */
type Occasion = Mount | null;

function pay(draft: Draft, id: ShipId, costs: Risk["costs"], occasion: Occasion): Line[] {
  const ship = sheetOf(draft.battle, id);
  switch (costs) {
    case "driveHit":
      return inflict(draft, id, { system: "maneuver", hits: 1 });
    case "stall":
      changeOrders(draft, id, { stalledIn: draft.battle.turn + 1 });
      return [{ code: "stalled", values: {} }];
    case "screenHit": {
      const { screens } = ratingsOf(ship);
      const strongest = FACINGS.reduce((best, facing) => (screens[facing] > screens[best] ? facing : best));
      return inflict(draft, id, { system: SCREEN_SYSTEMS[strongest], hits: 1 });
    }
    case "burnout": {
      if (!occasion) return [];
      const { burntOut, name } = mountOf(ship, occasion.id);
      draft.sheet(id, withMount(ship, occasion.id, { burntOut: burntOut + 1 }));
      return [{ code: "burntOut", values: { mount: name } }];
    }
  }
}

function runRisks(draft: Draft, id: ShipId, per: Risk["per"], occasions: (given: GivenOrder) => Occasion[]): void {
  for (const given of ordersInForce(draft.battle, id)) {
    const { risk } = ORDERS[given.order];
    if (risk?.per !== per) continue;
    const throws: Throw[] = [];
    const results: Line[] = [];
    for (const occasion of occasions(given)) {
      const rolled = roll(draft.dice, 1);
      const fails = risk.faces.includes(rolled.total);
      throws.push({
        label: "strain",
        ...rolled,
        outcome: fails ? "givesWay" : "holds",
        values: { faces: risk.faces.join(", ") },
      });
      if (fails) results.push(...pay(draft, id, risk.costs, occasion));
    }
    const values = { ship: nameOf(draft.battle, id), order: orderName(given.order) };
    if (throws.length > 0) draft.emit("strain", values, { ship: id, throws, results });
  }
}

function times(count: number, occasion: Occasion = null): Occasion[] {
  return Array.from({ length: Math.max(0, count) }, () => occasion);
}

export function risksOfMove(draft: Draft, id: ShipId, { g, steps }: Maneuver): void {
  const rated = thrustOnTurn(thrustOf(draft.battle, id), draft.battle.turn);
  runRisks(draft, id, "turning", () => times(Math.sign(steps)));
  runRisks(draft, id, "extraG", () => times(g - rated));
}

export function risksOfFire(draft: Draft, id: ShipId, mounts: readonly Mount[]): void {
  runRisks(draft, id, "weaponFired", (given) =>
    mounts.filter((mount) => coversMount(given, mount)).flatMap((mount) => times(liveGuns(mount), mount)),
  );
}

export function risksOfTurn(draft: Draft, id: ShipId): void {
  runRisks(draft, id, "turn", () => times(1));
}
