import type { ModifierSource } from "./text-keys.ts";
import type { Values } from "./words.ts";

/** Checks that a station rolls. */
export type CheckKind = "pilot" | "scan" | "repair" | "job";

/** What a modifier changes in an attack. Each fire model reads all that apply to it, in its own terms. */
export type AttackAspect =
  /** The roll to hit. */
  | "attack"
  /** The model's own penetration figure, with the model's own sign. */
  | "penetration"
  /** How hard a hit lands, positive for the attacker: penetration throw, impact or DAM. */
  | "damage"
  /** The hits of each missile, in a model whose missiles make no roll to hit. */
  | "warhead"
  /** The target's rolls to stop the attack. */
  | "defense"
  /** Classes of protection, on a screened facing only. */
  | "protection"
  /** More rolls to hit for each weapon. */
  | "extraShots"
  /** Damage is doubled. */
  | "doubled"
  /** One roll to hit serves every weapon. */
  | "oneRoll"
  /** Each hit that gets through may be softened by one. */
  | "cushion"
  /** A hit on the maneuver drive may be shrugged off. */
  | "driveSave"
  /** Some hits land where the gunner chooses. */
  | "select";

export type Applies = AttackAspect | CheckKind | "morale" | "boarders" | "defenders" | "misjump";

export interface Modifier {
  /** Shown as `VB.modifier.<source>`. */
  readonly source: ModifierSource;
  readonly applies: Applies;
  readonly value: number;
  readonly values?: Values;
  /** Unticked by the roller: listed, but not counted. */
  readonly off?: boolean;
}

/** A list of one, or of none when the value is 0, for spreading into a longer list. */
export function modifier(source: ModifierSource, applies: Applies, value: number, values?: Values): Modifier[] {
  if (value === 0) return [];
  return [values ? { source, applies, value, values } : { source, applies, value }];
}

export function totalOf(modifiers: readonly Modifier[], applies: Applies): number {
  let total = 0;
  for (const each of modifiers) if (each.applies === applies && !each.off) total += each.value;
  return total;
}

/** A key must fit in a command. */
const NAME_IN_KEY = 70;

/** Names a modifier in a command, so that a dialog can untick it. Conditions are told apart by their names. */
export function modifierKey({ source, applies, values }: Modifier): string {
  const name = values?.condition;
  return typeof name === "string" ? `${source}/${applies}/${name.slice(0, NAME_IN_KEY)}` : `${source}/${applies}`;
}
