// From a weapon's three plain figures to the nine that the fire models read.
import { memo } from "../memo.ts";
import { clamp, recordOf } from "../numbers.ts";
import { FIGURE_BOUNDS } from "./bounds.ts";
import { STOCK_WEAPONS } from "./stock.ts";
import { FIGURES, isLaunched, type Figure, type WeaponDefinition } from "./weapon.ts";

export type Figures = Readonly<Record<Figure, number>>;

/** The PEN and DAM of a beam laser, and of a standard missile. */
const MARGIN_BASE = 24;
const MISSILE_IMPACT = 3;

function plainFigures(weapon: WeaponDefinition): Figures {
  const { accuracy, penetration, damage, armor } = weapon;
  const launched = isLaunched(weapon);
  return {
    gunneryAttack: accuracy,
    // A low throw penetrates.
    gunneryPenetration: 0 - penetration,
    gunneryHits: damage,
    salvoAccuracy: accuracy + (launched ? 0 : 1),
    salvoEnergy: armor === "counts" ? penetration : 0,
    salvoImpact: damage * (launched ? MISSILE_IMPACT : 1),
    marginAttack: accuracy,
    marginPen: MARGIN_BASE + penetration * (launched ? 2 : 1),
    marginDam: MARGIN_BASE + damage - 1,
  };
}

/**
 * What stands where nothing is overridden. It departs from the plain derivation by as much as the weapon's base does, so
 * that a fresh copy fires exactly as its original, and yet each of its plain figures moves all three models.
 */
export function derivedFigures(weapon: WeaponDefinition): Figures {
  const base = STOCK_WEAPONS[weapon.basedOn];
  const [own, ofBase] = [plainFigures(weapon), plainFigures(base)];
  return recordOf(FIGURES, (figure) => {
    const leaning = (base.overrides[figure] ?? ofBase[figure]) - ofBase[figure];
    return clamp(own[figure] + leaning, FIGURE_BOUNDS[figure].min, FIGURE_BOUNDS[figure].max);
  });
}

export const figuresOf = memo((weapon: WeaponDefinition): Figures => {
  const derived = derivedFigures(weapon);
  return recordOf(FIGURES, (figure) => weapon.overrides[figure] ?? derived[figure]);
});
