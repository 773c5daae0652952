import { modifier, type Applies, type Modifier } from "../modifier.ts";
import type { KeyUnder } from "../text-keys.ts";
import { levelPenalty, openHits, type ShipSystem } from "./damage.ts";
import type { Mount } from "./mount.ts";
import type { Ship } from "./ship.ts";

const HAMPERED_BY: Partial<Record<Applies, readonly (ShipSystem & KeyUnder<"modifier.damaged">)[]>> = {
  attack: ["surface", "power"],
  defense: ["surface"],
  pilot: ["hull"],
  scan: ["sensors"],
};

/** What a ship's damage takes from its own rolls of one kind. */
export function damagePenalties(ship: Ship, applies: Applies, mount?: Mount): Modifier[] {
  const { crew } = ship.damage;
  const penalties = modifier("casualties", applies, -levelPenalty(crew) - openHits(crew));
  for (const system of HAMPERED_BY[applies] ?? []) {
    const penalty = levelPenalty(ship.damage[system]);
    if (penalty) penalties.push(...modifier(`damaged.${system}`, applies, -penalty));
  }
  if (mount) penalties.push(...modifier("damaged.mount", applies, -levelPenalty(mount.damage)));
  return penalties;
}
