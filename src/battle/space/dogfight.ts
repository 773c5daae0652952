// The modifiers of the Dogfighting switch. With it off, or with no battle, every list here is empty.
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { ASPECT_DMS, jinkDm, trackingDm } from "../../rules/flight/dogfighting.ts";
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

/** On missiles that strike a ship that burns `g`. Where they make no roll to hit, it spoils their warheads instead. */
export function missileJinkModifiers(battle: StoredBattle, g: number): Modifier[] {
  const applies = FIRE_MODELS[battle.switches.fireModel].missilesAlwaysHit ? "warhead" : "attack";
  return jinkModifiers(battle, g).map((each) => ({ ...each, applies }));
}

/** On the beams of a ship that burns `g`, which strike this side of one that burns `targetG`. */
export function beamModifiers(battle: StoredBattle, g: number, targetG: number, struck: Facing): Modifier[] {
  if (!isDogfight(battle)) return [];
  return [
    ...jinkModifiers(battle, targetG),
    ...modifier("tracking", "attack", trackingDm(g, targetG), { g }),
    ...modifier(struck === "aft" ? "astern" : "abeam", "attack", ASPECT_DMS[struck]),
  ];
}
