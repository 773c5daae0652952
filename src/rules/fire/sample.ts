// A weapon's odds with no battle around it, for comparing one with another.
import { modifier } from "../modifier.ts";
import { newShip } from "../ship/new-ship.ts";
import type { ArmorClass } from "../ship/protection.ts";
import { ratingsOf } from "../ship/ratings.ts";
import { isLaunched, type WeaponDefinition } from "../weapons/weapon.ts";
import type { Attack, Odds } from "./model.ts";
import { FIRE_MODELS, type FireModelId } from "./models.ts";
import { rangeBand } from "./range.ts";

export interface Sample {
  readonly armor: ArmorClass;
  readonly range: number;
}

/** A full turret of beams, or one missile, from a fair gunner at a ship like a new one. */
export const SAMPLE = { guns: 3, skill: 2, closingSpeed: 3 } as const;

/** `null` when the weapon does not carry that far. */
export function sampleOdds(weapon: WeaponDefinition, id: FireModelId, { armor, range }: Sample): Odds | null {
  if (range > weapon.range) return null;
  const firer = newShip("");
  const basics = {
    weapon,
    firer,
    target: newShip("", { armor }),
    mountKind: "turret",
    mounts: 1,
    skill: SAMPLE.skill,
    facing: "fore",
    sand: 0,
    drifting: { firer: false, target: false },
    options: { readiness: false, mirrorDms: false },
  } as const;
  const attack: Attack = isLaunched(weapon)
    ? { ...basics, count: 1, relativeSpeed: SAMPLE.closingSpeed, defenders: 0 }
    : { ...basics, count: SAMPLE.guns, range, band: rangeBand(range, ratingsOf(firer)), shots: 1 };
  const given = modifier("free", "attack", SAMPLE.skill);
  return FIRE_MODELS[id].odds(attack, [...given, ...FIRE_MODELS[id].modifiers(attack, given)]);
}
