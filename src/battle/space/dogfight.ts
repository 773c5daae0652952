// The modifiers of the Dogfighting switch. With it off, or with no battle, every list here is empty.
import { ASTERN_DM, jinkDm } from "../../rules/flight/dogfighting.ts";
import { modifier, type Modifier } from "../../rules/modifier.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import { isOutOfBattle, type StoredBattle } from "../state/state.ts";

export function isDogfight(battle: StoredBattle): boolean {
  return battle.switches.dogfighting && !isOutOfBattle(battle);
}

/** On every attack against a ship that burns `g` this turn. For a lit cell, pass its move's `g`. */
export function jinkModifiers(battle: StoredBattle, g: number): Modifier[] {
  return isDogfight(battle) ? modifier("jinking", "attack", jinkDm(g), { g }) : [];
}

/** On beams that strike this side of a ship. */
export function asternModifiers(battle: StoredBattle, struck: Facing): Modifier[] {
  return isDogfight(battle) && struck === "aft" ? modifier("astern", "attack", ASTERN_DM) : [];
}
