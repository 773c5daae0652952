// When a fight is going nowhere, as when light lasers meet a great hull, the side that is worse off leaves.
import { QUIET_TURNS_TO_DRAW } from "../battle/endings/verdict.ts";
import { damagedParts } from "../battle/reports/recap.ts";
import { foesOf } from "../battle/space/foes.ts";
import { isAnythingHidden } from "../battle/state/questions.ts";
import { isBeaten, rangeBetween, sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";

const LONG_FIGHT = 30;
/** By now the side that is worse off has had time to leave, so if it is still here it cannot. */
const ENDLESS_FIGHT = 45;
/** Early enough for a jump before the quiet turns make it a draw. */
const LONG_LULL = QUIET_TURNS_TO_DRAW - 6;
/** Farther apart than this, the ships may only be on their way to the fight. */
const ENGAGED_WITHIN = 15;

function isWorseOff(view: Battle, id: ShipId, foe: ShipId): boolean {
  const [own, other] = [sheetOf(view, id), sheetOf(view, foe)];
  const lead = damagedParts(own).length - damagedParts(other).length || other.tons - own.tons;
  return lead === 0 ? id < foe : lead > 0;
}

/** Players decide for themselves, and so does a captain who has handed over only other stations. */
function hasOwnCaptain(view: Battle, id: ShipId): boolean {
  const { protected: isPlayers, autopilot } = vesselOf(view, id);
  const { stations } = autopilot;
  return isPlayers || (stations !== "all" && stations.length > 0 && !stations.includes("captain"));
}

/** A hunt has its own last turn, and a goal is worth waiting for. */
export function givesUp(view: Battle, id: ShipId): boolean {
  const { turn, lastAction, sides } = view;
  const isLull = turn - lastAction >= LONG_LULL;
  if ((turn < LONG_FIGHT && !isLull) || isAnythingHidden(view) || hasOwnCaptain(view, id)) return false;
  if (sides.some(({ goal }) => goal && "lastUntil" in goal && goal.lastUntil >= turn)) return false;
  const foe = foesOf(view, id).find((other) => !isBeaten(view, other));
  if (foe === undefined) return false;
  if (turn >= ENDLESS_FIGHT) return true;
  return (turn >= LONG_FIGHT || rangeBetween(view, id, foe) <= ENGAGED_WITHIN) && isWorseOff(view, id, foe);
}
