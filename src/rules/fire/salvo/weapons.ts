import { areaScale } from "../../ship/area.ts";
import { figuresOf } from "../../weapons/figures.ts";
import { STOCK_WEAPONS } from "../../weapons/stock.ts";
import { isMissile } from "../common.ts";
import type { Attack, BeamAttack } from "../model.ts";

const BARBETTE_WEIGHT = 3;
const BAY_WEIGHT = 15;
/** For 100 tons. A spinal mount runs the length of its hull, so it grows with the hull's area. */
const SPINAL_WEIGHT = 6;

/** A vane's mirrors put all its lasers on one point. */
export function hitsWhole(attack: Attack): boolean {
  return attack.mountKind === "vane" && attack.weapon.laser;
}

function weightOf({ mountKind, firer }: BeamAttack): number {
  if (mountKind === "spinal") return Math.max(BAY_WEIGHT, Math.round(SPINAL_WEIGHT * areaScale(firer.tons)));
  if (mountKind === "bay") return BAY_WEIGHT;
  return mountKind === "barbette" ? BARBETTE_WEIGHT : 1;
}

/** The impact of each weapon that hits. */
export function impactOf(attack: Attack): number {
  // The mirrors even out the differences between our lasers, but not what a house weapon adds to its base.
  if (hitsWhole(attack)) {
    const added = figuresOf(attack.weapon).salvoImpact - figuresOf(STOCK_WEAPONS[attack.weapon.basedOn]).salvoImpact;
    return 1 + Math.max(0, added);
  }
  return figuresOf(attack.weapon).salvoImpact * (isMissile(attack) ? 1 : weightOf(attack));
}
