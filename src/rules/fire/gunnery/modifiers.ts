import { modifier, totalOf, type Modifier } from "../../modifier.ts";
import { armorRank } from "../../ship/protection.ts";
import { sandHeld } from "../../ship/sand-screen.ts";
import type { ModifierSource } from "../../text-keys.ts";
import { figuresOf } from "../../weapons/figures.ts";
import { word, type Values } from "../../words.ts";
import { commsPenalty, isMissile, protectionAgainst, weaponValues } from "../common.ts";
import type { Attack, BeamAttack } from "../model.ts";
import type { RangeBand } from "../range.ts";

export const RANGE_DMS: Readonly<Record<RangeBand, number>> = {
  close: 4,
  short: 2,
  medium: 1,
  long: 0,
  veryLong: -1,
  beyond: -1,
};
const SAND_DM = 3;
const MAX_ARMOR_DM = 6;

/** What helps the attack lowers the penetration throw by as much. */
function onBoth(source: ModifierSource, value: number, values: Values): Modifier[] {
  return [...modifier(source, "attack", value, values), ...modifier(source, "penetration", -value, values)];
}

function weaponAim(attack: Attack): Modifier[] {
  return modifier("weapon", "attack", figuresOf(attack.weapon).gunneryAttack, weaponValues(attack));
}

function beamModifiers(attack: BeamAttack, given: readonly Modifier[]): Modifier[] {
  const { weapon, band, range, shots, sand } = attack;
  const mirrored = attack.options.mirrorDms ? given.filter((each) => each.applies === "attack" && each.value) : [];
  const sanded = weapon.sand === "counts" ? sandHeld(attack.target, sand) : 0;
  return [
    ...onBoth("range", RANGE_DMS[band], { band: word(`band.${band}`), range }),
    ...onBoth("lowPower", shots > 1 ? -shots : 0, { shots }),
    ...weaponAim(attack),
    ...modifier("sand", "attack", -SAND_DM * sanded),
    ...modifier("sand", "penetration", sanded > 0 ? SAND_DM : 0),
    ...mirrored.map((each): Modifier => ({ ...each, applies: "penetration", value: -each.value })),
  ];
}

export function gunneryModifiers(attack: Attack, given: readonly Modifier[]): Modifier[] {
  const armor = protectionAgainst(attack, attack.weapon.armor === "ignored", totalOf(given, "protection"));
  return [
    ...(isMissile(attack) ? [...weaponAim(attack), ...commsPenalty(attack)] : beamModifiers(attack, given)),
    ...modifier("weapon", "penetration", figuresOf(attack.weapon).gunneryPenetration, weaponValues(attack)),
    ...modifier("protection", "penetration", Math.min(MAX_ARMOR_DM, armorRank(armor)), { armor }),
  ];
}
