// Where each stance wants its ship to be.
import { jumpRefusal } from "../battle/endings/leave.ts";
import { ordersInForce } from "../battle/orders/in-force.ts";
import { driftOf, expectedMotion, skyOf } from "../battle/space/sky.ts";
import { boundaryOf } from "../battle/state/questions.ts";
import { isBystander, nameOf, sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { bandLimits } from "../rules/fire/range.ts";
import { ORIGIN, type Cell } from "../rules/flight/cell.ts";
import { wellAt, type Motion } from "../rules/flight/gravity.ts";
import { sum } from "../rules/numbers.ts";
import type { OrderRange } from "../rules/orders/order.ts";
import { ORDERS } from "../rules/orders/orders.ts";
import { weaponReach } from "../rules/ship/arms.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { MAX_RANGE } from "../rules/weapons/weapon.ts";
import type { Values } from "../rules/words.ts";
import type { AdviceReason } from "./advice.ts";
import { searchPoint } from "./search.ts";
import { jumpPointOf, mustStay, stanceOf, wardOf } from "./stance.ts";

/** To lie `range` cells from a mark, on its vector. */
export interface Intent {
  readonly mark: Motion;
  readonly range: number;
  readonly reason: AdviceReason;
  readonly values: Values;
}

/** Farther than anything fires or follows. */
export const AWAY = MAX_RANGE * 4;

/** For a ship whose medium band has gone with its sensors or its plant. */
const LEAST_STANDOFF = 10;

function atRest(cell: Cell, range: number, reason: AdviceReason, values: Values = {}): Intent {
  return { mark: { cell, vector: ORIGIN }, range, reason, values };
}

/** What a ship's orders in force cost it to hit, between short range and medium. */
function aimLostAtRange(view: Battle, id: ShipId): number {
  return sum(
    ordersInForce(view, id).map(({ order }) => {
      const aim = (reach: OrderRange): number => ORDERS[order].outgoing?.(reach).attack ?? 0;
      return aim("short") - aim("medium");
    }),
  );
}

export function intentOf(view: Battle, id: ShipId, foe: ShipId | undefined): Intent {
  const stance = stanceOf(view, id);
  const { cell } = vesselOf(view, id);
  const about = (other: ShipId, range: number, reason: AdviceReason): Intent => {
    return { mark: expectedMotion(view, other), range, reason, values: { target: nameOf(view, other), range } };
  };
  const jumpPoint = jumpPointOf(view, id);
  if (jumpPoint) return atRest(jumpPoint.reach, 0, "reach");
  if (isBystander(view, id) && stance !== "orbit")
    return { mark: driftOf(view, id), range: 0, reason: "keepCourse", values: {} };
  if (stance === "orbit") return atRest(cell, 0, "holdPlace");
  const ward = wardOf(view, id);
  if (ward !== undefined) return about(ward, 1, "escort");
  if (stance === "flee") {
    const well =
      !mustStay(view, id) && jumpRefusal(view, id)?.code === "jumpInWell" ? wellAt(skyOf(view.map), cell) : undefined;
    if (well) return atRest(well.cell, AWAY, "climbOut", { planet: well.name });
    if (foe !== undefined) return about(foe, AWAY, "flee");
    const boundary = boundaryOf(view);
    if (boundary && mustStay(view, id)) return atRest(cell, 0, "heaveTo");
    if (boundary) return atRest(boundary.center, AWAY, "slipAway");
  }
  if (foe === undefined) {
    const search = searchPoint(view, id);
    return search ? atRest(search.cell, search.range, search.reason) : atRest(cell, 0, "heaveTo");
  }
  if (stance === "board") return about(foe, 0, "comeAlongside");
  const { short, medium } = bandLimits(ratingsOf(sheetOf(view, id)));
  const within = (range: number): number => Math.min(range, weaponReach(sheetOf(view, id)));
  if (stance === "keepRange") return about(foe, within(medium || LEAST_STANDOFF), "keepRange");
  if (aimLostAtRange(view, foe) > aimLostAtRange(view, id) && medium > 0) return about(foe, within(medium), "standOff");
  return about(foe, within(short || 1), "close");
}
