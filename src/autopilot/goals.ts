// Where each stance wants its ship to be.
import { jumpRefusal } from "../battle/endings/leave.ts";
import { expectedMotion, skyOf } from "../battle/flight/sky.ts";
import { ordersInForce } from "../battle/orders/in-force.ts";
import { nameOf, sheetOf, vesselOf } from "../battle/roster.ts";
import type { Battle, ShipId } from "../battle/state.ts";
import { bandLimits, MAX_RANGE } from "../rules/fire/range.ts";
import { ORIGIN, type Cell } from "../rules/flight/cell.ts";
import { wellAt, type Motion } from "../rules/flight/gravity.ts";
import { sum } from "../rules/numbers.ts";
import type { Reach } from "../rules/orders/order.ts";
import { ORDERS } from "../rules/orders/orders.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import type { Values } from "../rules/words.ts";
import { bestLead, patrolPoint } from "./search.ts";
import { stanceOf, wardOf } from "./stance.ts";

/** To lie `range` cells from a mark, on its vector. */
export interface Goal {
  readonly mark: Motion;
  readonly range: number;
  readonly reason: string;
  readonly values: Values;
}

/** Farther than anything fires or follows. */
export const AWAY = MAX_RANGE * 4;
/** Near enough to search an area, and far enough to have it all in sight. */
const SEARCH_RANGE = 6;
/** For a ship whose medium band has gone with its sensors or its plant. */
const LEAST_STANDOFF = 10;

function atRest(cell: Cell, range: number, reason: string, values: Values = {}): Goal {
  return { mark: { cell, vector: ORIGIN }, range, reason, values };
}

/** What a ship's orders in force cost it to hit, between short range and medium. */
function aimLostAtRange(view: Battle, id: ShipId): number {
  return sum(
    ordersInForce(view, id).map(({ order }) => {
      const aim = (reach: Reach): number => ORDERS[order].outgoing?.(reach).attack ?? 0;
      return aim("short") - aim("medium");
    }),
  );
}

export function goalOf(view: Battle, id: ShipId, foe: ShipId | undefined): Goal {
  const stance = stanceOf(view, id);
  const { cell } = vesselOf(view, id);
  const about = (other: ShipId, range: number, reason: string): Goal => {
    return { mark: expectedMotion(view, other), range, reason, values: { target: nameOf(view, other), range } };
  };
  if (stance === "orbit") return atRest(cell, 0, "holdPlace");
  const ward = wardOf(view, id);
  if (ward !== undefined) return about(ward, 1, "escort");
  if (stance === "flee") {
    const well = jumpRefusal(view, id)?.code === "jumpInWell" ? wellAt(skyOf(view.map), cell) : undefined;
    if (well) return atRest(well.cell, AWAY, "climbOut", { planet: well.name });
    if (foe !== undefined) return about(foe, AWAY, "flee");
    if (view.hunt) return atRest(view.hunt.center, AWAY, "slipAway");
  }
  if (foe === undefined) {
    if (!view.hunt) return atRest(cell, 0, "heaveTo");
    const lead = bestLead(view, id);
    return lead ? atRest(lead.center, SEARCH_RANGE, "search") : atRest(patrolPoint(view, view.hunt), 0, "patrol");
  }
  if (stance === "board") return about(foe, 0, "comeAlongside");
  const { short, medium } = bandLimits(ratingsOf(sheetOf(view, id)));
  if (stance === "keepRange") return about(foe, medium || LEAST_STANDOFF, "keepRange");
  if (aimLostAtRange(view, foe) > aimLostAtRange(view, id) && medium > 0) return about(foe, medium, "standOff");
  return about(foe, short || 1, "close");
}
