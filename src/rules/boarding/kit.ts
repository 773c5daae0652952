// What a character takes into a boarding that is settled quickly: their best weapon and their armor.
import { dmOf, type Characteristic, type Scores } from "../character/characteristics.ts";
import { weaponSkill } from "../character/skills.ts";
import { UNTRAINED_DM } from "../character/task.ts";
import { bestArmor } from "../character/wounds.ts";
import type { Crewman, Kit } from "../ship/crew.ts";

interface Gear {
  readonly name: string;
  readonly quantity: number;
  readonly armor: number;
  readonly weapon: { readonly dice: number; readonly skill: string; readonly characteristic: Characteristic };
}

const HEAVY_DICE = 4;

/** With no weapon of their own, a character makes do with what is at hand. */
const AT_HAND: readonly (Gear["weapon"] & { readonly name: string })[] = [
  { name: "", dice: 0, skill: "Gun Combat", characteristic: "dex" },
  { name: "", dice: 0, skill: "Melee", characteristic: "str" },
];

export const NO_KIT: Kit = { weapon: "", dice: 0, skill: "Gun Combat", level: null, characteristic: "dex", armor: 0 };

export function weaponDm({ dice }: Kit): number {
  return dice === 0 ? -1 : Number(dice >= HEAVY_DICE);
}

/** For spreading into a `Crewman`. One with no arms, armor or training has no kit. */
export function equipped(
  scores: Scores,
  skills: readonly { readonly name: string; readonly level: number }[],
  gear: readonly Gear[],
): Pick<Crewman, "kit"> {
  const armor = bestArmor(gear);
  const carried = gear.flatMap(({ name, quantity, weapon }) =>
    quantity > 0 && weapon.dice > 0 ? [{ ...weapon, name }] : [],
  );
  const kits = [...carried, ...AT_HAND].map((weapon): Kit => {
    const { name: skill, level } = weaponSkill(skills, weapon) ?? { name: "", level: 0 };
    return { weapon: weapon.name, dice: weapon.dice, skill, level, characteristic: weapon.characteristic, armor };
  });
  const worth = (kit: Kit): number => (kit.level ?? UNTRAINED_DM) + dmOf(scores, kit.characteristic) + weaponDm(kit);
  const kit = kits.reduce((best, each) => (worth(each) > worth(best) ? each : best));
  return kit.dice === 0 && kit.level === null && armor === 0 ? {} : { kit };
}
