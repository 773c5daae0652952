import type { SightBlock } from "../../rules/flight/sight.ts";
import { beamRefusal } from "../../rules/ship/arms.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { liveBeamsOf, type Mount } from "../../rules/ship/mount.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { MAX_RANGE } from "../../rules/weapons/weapon.ts";
import { refusal, word, type Refusal } from "../../rules/words.ts";
import { holdFireRefusal } from "../orders/in-force.ts";
import { bearsOn, sightBlock } from "../space/sky.ts";
import { silenceRefusal } from "../state/questions.ts";
import {
  findKnown,
  hasSpent,
  nameOf,
  rangeBetween,
  sheetOf,
  shipRefusal,
  vesselOf,
  willRefusal,
} from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";

/** Why a ship may fire no beam and launch no missile now. */
export function weaponsRefusal(battle: Battle, id: ShipId): Refusal | null {
  return shipRefusal(battle, id) ?? willRefusal(battle, id) ?? holdFireRefusal(battle, id);
}

/** Why a mount's beams cannot fire now, at anyone. */
export function mountRefusal(battle: Battle, id: ShipId, mount: Mount): Refusal | null {
  const spent = hasSpent(battle, id, mountStation(mount.id));
  return (
    beamRefusal(sheetOf(battle, id), mount) ??
    silenceRefusal(battle, id) ??
    (spent ? refusal("mountSpent", { mount: mount.name }) : null)
  );
}

/** Why one ship cannot attack another, with any mount. */
export function targetRefusal(battle: Battle, id: ShipId, target: ShipId): Refusal | null {
  if (!findKnown(battle, id, target)) return refusal("noSuchTarget");
  if (target === id) return refusal("targetIsSelf");
  const sheet = sheetOf(battle, target);
  if (ratingsOf(sheet).wreck === "destroyed") return refusal("targetDestroyed", { target: sheet.name });
  return lineOfFireRefusal(battle, id, target);
}

/** Why one ship cannot attack another that it knows of and that is still there. */
export function lineOfFireRefusal(
  battle: Battle,
  id: ShipId,
  target: ShipId,
): Refusal<"onlyJustSeen" | "outOfRange" | `sightBlocked.${SightBlock}`> | null {
  const sheet = sheetOf(battle, target);
  if (vesselOf(battle, target).thisTurn.safeFrom.includes(teamOf(battle, vesselOf(battle, id).side)))
    return refusal("onlyJustSeen", { target: sheet.name });
  const range = rangeBetween(battle, id, target);
  if (range > MAX_RANGE) return refusal("outOfRange", { target: sheet.name, range, most: MAX_RANGE });
  const block = sightBlock(battle, id, target);
  return block && refusal(`sightBlocked.${block}`, { target: sheet.name });
}

/** Why none of a mount's beams carries as far as that ship. */
function reachRefusal(battle: Battle, id: ShipId, mount: Mount, target: ShipId): Refusal | null {
  const most = liveBeamsOf(mount).reduce((longest, { weapon }) => Math.max(longest, weapon.range), 0);
  return most < MAX_RANGE ? outOfReach(battle, id, mount, target, most) : null;
}

/** Why a mount whose weapons carry `most` cells cannot attack that ship. */
export function outOfReach(battle: Battle, id: ShipId, mount: Mount, target: ShipId, most: number): Refusal | null {
  const range = rangeBetween(battle, id, target);
  return range > most
    ? refusal("outOfReach", { mount: mount.name, target: nameOf(battle, target), range, most })
    : null;
}

/** Why this mount cannot be brought to bear on that ship. */
export function bearingRefusal(battle: Battle, id: ShipId, mount: Mount, target: ShipId): Refusal | null {
  const refused = mountRefusal(battle, id, mount) ?? reachRefusal(battle, id, mount, target);
  if (refused || bearsOn(battle, id, mount, target)) return refused;
  return refusal("outOfArc", { mount: mount.name, arc: word(`mountArc.${mount.arc}`), target: nameOf(battle, target) });
}
