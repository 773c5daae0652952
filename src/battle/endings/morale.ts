// Crews that lose heart: the throw at the end of a turn, and the GM's say over it.
import * as v from "valibot";
import { conditionModifiers } from "../../rules/condition.ts";
import { roll, type Dice, type Throw } from "../../rules/dice/dice.ts";
import { modifier, totalOf, type Modifier } from "../../rules/modifier.ts";
import {
  damageModifiers,
  firepowerModifiers,
  firepowerOf,
  isOutgunned,
  levelModifiers,
  MORALE_LEVELS,
  TO_HOLD,
} from "../../rules/morale.ts";
import { sum } from "../../rules/numbers.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { conditionsOn } from "../conditions/in-force.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import { Draft } from "../state/draft.ts";
import type { EventDetails } from "../state/event.ts";
import { isAnythingHidden, sideKnows } from "../state/questions.ts";
import {
  anyFoe,
  areAllies,
  isActive,
  isBeaten,
  isBuiltHelpless,
  isBystander,
  nameOf,
  sheetOf,
  vesselOf,
} from "../state/roster.ts";
import type { Battle, ShipId, SideId } from "../state/state.ts";
import { withdraw } from "./leave.ts";

/** The ships of a ship's team, and their enemies, as far as one side knows of them. */
function forcesOf(battle: Battle, id: ShipId, knownTo: SideId): { friends: ShipId[]; enemies: ShipId[] } {
  const { side } = vesselOf(battle, id);
  const known = battle.order.filter(
    (other) => vesselOf(battle, other).status !== "reserve" && sideKnows(battle, knownTo, other),
  );
  const isFriend = (other: ShipId): boolean => areAllies(battle, side, vesselOf(battle, other).side);
  // A bystander weighs only the side that threatens it.
  const isEnemy = (other: ShipId): boolean =>
    isBystander(battle, id) ? areAllies(battle, knownTo, vesselOf(battle, other).side) : !isBystander(battle, other);
  return { friends: known.filter(isFriend), enemies: known.filter((other) => !isFriend(other) && isEnemy(other)) };
}

function firepower(battle: Battle, ships: readonly ShipId[]): number {
  return sum(ships.map((id) => (isBeaten(battle, id) ? 0 : firepowerOf(sheetOf(battle, id)))));
}

export function isTeamOutgunned(battle: Battle, id: ShipId): boolean {
  const { friends, enemies } = forcesOf(battle, id, vesselOf(battle, id).side);
  return isOutgunned(firepower(battle, friends), firepower(battle, enemies));
}

/** For damage, and for allies of half the team's tonnage beaten. */
function setbacks(battle: Battle, id: ShipId, friends: readonly ShipId[]): Modifier[] {
  const tons = (ships: readonly ShipId[]): number => sum(ships.map((each) => sheetOf(battle, each).tons));
  const isLost = (other: ShipId): boolean =>
    isBuiltHelpless(sheetOf(battle, other)) ? !isActive(battle, other) : isBeaten(battle, other);
  const beaten = friends.filter((other) => other !== id && isLost(other));
  return [
    ...damageModifiers(sheetOf(battle, id)),
    ...modifier("morale.losses", "morale", tons(beaten) * 2 >= tons(friends) ? -2 : 0),
  ];
}

/** All that bears on a crew's morale. It counts only the ships that one side knows of, so that side's odds are exact. */
export function moraleModifiers(battle: Battle, id: ShipId, knownTo: SideId): Modifier[] {
  const { friends, enemies } = forcesOf(battle, id, knownTo);
  return [
    ...levelModifiers(vesselOf(battle, id).morale.level),
    ...setbacks(battle, id, friends),
    ...firepowerModifiers(firepower(battle, friends), firepower(battle, enemies)),
    ...conditionModifiers(conditionsOn(battle, id), "morale", "morale"),
  ];
}

export function throwForMorale(dice: Dice, modifiers: readonly Modifier[]): { holds: boolean; throws: Throw[] } {
  const rolled = roll(dice, 2, totalOf(modifiers, "morale"));
  const holds = rolled.total >= TO_HOLD;
  return {
    holds,
    throws: [{ label: "morale", ...rolled, outcome: holds ? "holds" : "breaks", values: { target: TO_HOLD } }],
  };
}

/**
 * What the public event may show of the throw of a ship's crew. Its DMs count the ships that `witness` knows of, so in
 * a hunt only that ship's side is told them.
 */
export function publicDetails(draft: Draft, id: ShipId, witness: ShipId, details: EventDetails): EventDetails {
  if (!isAnythingHidden(draft.battle)) return details;
  draft.tell(witness, "moraleThrown", { ship: nameOf(draft.battle, id) }, { quiet: true, ...details });
  return {};
}

function checkShip(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  const { morale, side } = vesselOf(battle, id);
  const canRun = ratingsOf(sheetOf(battle, id)).thrust > 0;
  if (morale.broken) return canRun ? undefined : withdraw(draft, id, "surrendered", "surrendered");
  const tested = totalOf(setbacks(battle, id, forcesOf(battle, id, side).friends), "morale");
  if (tested >= morale.tested) return;
  const modifiers = moraleModifiers(battle, id, side);
  const { holds, throws } = throwForMorale(draft.dice, modifiers);
  const values = { ship: nameOf(battle, id) };
  draft.vessel(id, { morale: { ...morale, tested, broken: !holds } });
  if (holds) return draft.tell(id, "moraleHeld", values, { quiet: true, modifiers, throws });
  const details = publicDetails(draft, id, id, { modifiers, throws });
  draft.emit(canRun ? "moraleBroke" : "moraleStruck", values, { ship: id, ...details });
  if (!canRun) withdraw(draft, id, "surrendered", "surrendered");
}

/** At the end of a turn, each crew whose plight is worse than at its last throw makes another. */
export function checkMorale(draft: Draft): void {
  const { battle } = draft;
  for (const id of battle.order) {
    if (vesselOf(battle, id).morale.level === "off" || !isActive(battle, id)) continue;
    // Nobody runs from, or surrenders to, an enemy who is beaten.
    if (anyFoe(battle, id, (foe) => !isBeaten(battle, foe))) checkShip(draft, id);
  }
}

/** It also rallies a crew that has broken. */
export const setMorale = commandRule({
  schema: v.object({ ship: ID, morale: v.picklist(MORALE_LEVELS) }),
  authority: () => GM_ONLY,
  run(draft, { ship, morale: level }) {
    draft.vessel(ship, { morale: { ...vesselOf(draft.battle, ship).morale, level, broken: false } });
  },
});
