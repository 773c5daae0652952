// What a captain does though no phase waits for it: leaving the fight, hailing, boarding, launching craft, and dividing
// the computer's points.
import { craftAboard, craftLaunchRefusal } from "../battle/craft.ts";
import { planHail } from "../battle/endings/hail.ts";
import { breakOffRefusal, fightingRefusal, jumpRefusal } from "../battle/endings/leave.ts";
import { racksOf } from "../battle/missiles/plan.ts";
import type { Stance } from "../battle/ship/autopilot.ts";
import { firstPointOrders, orderedPoints } from "../battle/ship/points.ts";
import { isInPlay } from "../battle/sides/goals.ts";
import { isAnythingHidden, isExercise, isUnseen } from "../battle/state/questions.ts";
import {
  anyFoe,
  isBeaten,
  isBystander,
  nameOf,
  rangeBetween,
  sheetOf,
  shipRefusal,
  vesselOf,
} from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { bandLimits } from "../rules/fire/range.ts";
import {
  allocationRefusal,
  spendWell,
  USUAL_PRIORITIES,
  type Allocation,
  type Priorities,
} from "../rules/points/allocation.ts";
import { canStillFire, isBuiltArmed } from "../rules/ship/arms.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { isRefusal } from "../rules/words.ts";
import { advice, type Advice } from "./advice.ts";
import { adviseDocking, advisePrize } from "./boarding.ts";
import { atItsBest, isAdrift, isStranded, mustStay, stanceOf, wantsPrize } from "./stance.ts";
import { bestTargets } from "./targets.ts";

const PRIORITIES: Partial<Record<Stance, Priorities>> = {
  board: { ...USUAL_PRIORITIES, mount: 2, guidance: 0 },
  keepRange: { ...USUAL_PRIORITIES, evasion: 2 },
  flee: { ...USUAL_PRIORITIES, evasion: 100 },
};

const WORTH_A_HAIL = 0.5;

/** Disarmed for good, and under the guns of a ship that it cannot outrun. */
function isRunDown(view: Battle, ship: ShipId, foe: ShipId): boolean {
  const sheet = sheetOf(view, ship);
  if (!isBuiltArmed(sheet) || canStillFire(atItsBest(sheet)) || isBeaten(view, foe)) return false;
  const hunter = ratingsOf(sheetOf(view, foe));
  const isFaster = canStillFire(sheetOf(view, foe)) && hunter.thrust >= ratingsOf(atItsBest(sheet)).thrust;
  return isFaster && rangeBetween(view, ship, foe) <= bandLimits(hunter).medium;
}

export function isHopeless(view: Battle, ship: ShipId, foe: ShipId): boolean {
  return !(mustStay(view, ship) && isInPlay(view, ship)) && (isStranded(view, ship) || isRunDown(view, ship, foe));
}

function adviseLeaving(view: Battle, ship: ShipId): Advice | null {
  if (vesselOf(view, ship).jumpsAt !== null) return null;
  if (mustStay(view, ship) && isInPlay(view, ship)) return null;
  const [foe] = bestTargets(view, ship, 1);
  // With every enemy gone or beaten there is nothing to run from, unless one may be hiding.
  if (!isAnythingHidden(view) && (foe === undefined || isBeaten(view, foe))) return null;
  if (!breakOffRefusal(view, ship)) return advice({ type: "breakOff", ship }, "breakOff");
  if (!jumpRefusal(view, ship)) return advice({ type: "jumpOut", ship }, "jump");
  return foe !== undefined && isHopeless(view, ship, foe) ? advice({ type: "surrender", ship }, "surrender") : null;
}

/** Each refusal stiffens a crew, so the demand waits until it is likely to work. One that nobody rolls for is made once. */
function adviseHail(view: Battle, ship: ShipId): Advice | null {
  const [target] = bestTargets(view, ship, 1);
  if (target === undefined || isUnseen(view, ship)) return null;
  const { level, refusals } = vesselOf(view, target).morale;
  const isHelpless = refusals === 0 && wantsPrize(view, ship) && isBeaten(view, target) && isAdrift(view, target);
  const plan = level !== "off" || isHelpless ? planHail(view, ship, target) : null;
  if (!plan || isRefusal(plan)) return null;
  const [command, name] = [{ type: "hail", ship, target } as const, nameOf(view, target)];
  if (plan.chance === null) return advice(command, "demand", { target: name });
  return plan.chance >= WORTH_A_HAIL
    ? advice(command, "hail", { target: name, chance: Math.round(plan.chance * 100) })
    : null;
}

function adviseCraft(view: Battle, ship: ShipId): Advice | null {
  const isReady = (craft: ShipId): boolean => canStillFire(sheetOf(view, craft)) && !craftLaunchRefusal(view, craft);
  const { autopilot, morale } = vesselOf(view, ship);
  // A carrier that has no guns of its own fights with its craft. One that means to get away would strand them.
  if (autopilot.stance === "flee" || morale.broken) return null;
  const craft = craftAboard(view, ship).find(isReady);
  if (craft === undefined || !anyFoe(view, ship)) return null;
  return advice({ type: "launchCraft", ship, craft }, "launchCraft", { ship: nameOf(view, craft) });
}

function adviseBoarding(view: Battle, ship: ShipId): Advice | null {
  if (vesselOf(view, ship).standing.launch === "auto" && racksOf(view, ship).length > 0)
    return advice({ type: "setStanding", ship, matter: "launch", answer: "ask" }, "holdMissiles");
  return adviseDocking(view, ship);
}

function isSameDivision(a: Allocation | null, b: Allocation | null): boolean {
  return a && b ? Object.keys({ ...a, ...b }).every((task) => a[task] === b[task]) : a === b;
}

function advisePoints(view: Battle, ship: ShipId, stance: Stance): Advice | null {
  if (!view.switches.computerPoints || shipRefusal(view, ship)) return null;
  const sheet = sheetOf(view, ship);
  const isFound = bestTargets(view, ship, 1).length > 0;
  const priorities = isFound ? (PRIORITIES[stance] ?? (isAnythingHidden(view) ? USUAL_PRIORITIES : null)) : null;
  const { now: planned } = firstPointOrders(sheet);
  const usual = planned && !allocationRefusal(sheet, planned) ? planned : null;
  const points = priorities ? spendWell(sheet, priorities) : usual;
  if (isSameDivision(points, orderedPoints(view, ship))) return null;
  const reason = priorities
    ? stance === "board" || stance === "keepRange" || stance === "flee"
      ? stance
      : "attack"
    : "usual";
  return advice({ type: "allocatePoints", ship, points }, `points.${reason}`);
}

export function adviseCaptain(view: Battle, ship: ShipId): Advice | null {
  if (view.pending.some(({ kind }) => kind === "ending"))
    return wantsPrize(view, ship) ? advisePrize(view, ship) : null;
  if (isExercise(view) || fightingRefusal(view, ship) || isBystander(view, ship)) return null;
  const stance = stanceOf(view, ship);
  const boarding = stance === "board" ? adviseBoarding(view, ship) : null;
  if (boarding || view.phase !== "move") return boarding;
  const act = adviseCraft(view, ship) ?? (stance === "flee" ? adviseLeaving : adviseHail)(view, ship);
  return act ?? advisePoints(view, ship, stance);
}
