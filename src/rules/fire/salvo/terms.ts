import { totalOf, type Modifier } from "../../modifier.ts";
import { has, isMissile } from "../common.ts";
import type { Attack } from "../model.ts";
import { fractionAt, type Fraction, type Split } from "./armor.ts";
import { hitsOnRoll } from "./hit-table.ts";
import { hitsWhole, impactOf } from "./weapons.ts";

/** An attack boiled down to the numbers that the dice and the odds both work from. */
export interface SalvoTerms {
  /** One for each mount and shot. Missiles come in as one volley. */
  readonly rolls: number;
  /** The weapons that each roll stands for. */
  readonly weapons: number;
  readonly oneRoll: boolean;
  readonly attackDm: number;
  /** Lasers that thin the volley first, on the same table. */
  readonly defenders: number;
  readonly defenseDm: number;
  readonly fraction: Fraction;
  readonly cushioned: boolean;
  readonly selects: boolean;
  hits(weapons: number, total: number): number;
  /** What meets the armor. */
  impacts(hits: number): number[];
}

const MAX_VOLLEY_GROUPS = 3;

/** Missiles strike one by one, but a large volley is split into three even groups. */
export function volleyGroups(missiles: number): number[] {
  const groups = Math.min(missiles, MAX_VOLLEY_GROUPS);
  const sizes: number[] = [];
  for (let group = 0; group < groups; group++) sizes.push(Math.ceil((missiles - group) / groups));
  return sizes;
}

/** Bracing takes a point off the internal hit, or off the surface hit if that is all there is. */
export function softened({ internal, surface }: Split): Split {
  return internal > 0 ? { internal: internal - 1, surface } : { internal, surface: Math.max(0, surface - 1) };
}

export function salvoTerms(attack: Attack, modifiers: readonly Modifier[]): SalvoTerms {
  const missiles = isMissile(attack);
  const each = impactOf(attack) * (has(modifiers, "doubled") ? 2 : 1);
  const damageDm = totalOf(modifiers, "damage");
  const impact = (hits: number): number => Math.max(0, hits * each + damageDm);
  return {
    rolls: missiles ? 1 : attack.mounts * Math.max(0, 1 + totalOf(modifiers, "extraShots")),
    weapons: missiles ? attack.mounts * attack.count : attack.count,
    oneRoll: has(modifiers, "oneRoll"),
    attackDm: totalOf(modifiers, "attack"),
    defenders: missiles ? attack.defenders : 0,
    defenseDm: totalOf(modifiers, "defense"),
    fraction: fractionAt(-totalOf(modifiers, "penetration")),
    cushioned: has(modifiers, "cushion"),
    selects: has(modifiers, "select"),
    hits: hitsWhole(attack) ? (weapons, total) => weapons * hitsOnRoll(1, total) : hitsOnRoll,
    impacts: (hits) => (missiles || hits === 0 ? volleyGroups(hits) : [hits]).map(impact),
  };
}
