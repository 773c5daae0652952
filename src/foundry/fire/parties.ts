// Acting outside a battle: the actors concerned, and the temporary state made from them.
import * as v from "valibot";
import { ID, whole } from "../../battle/command.ts";
import type { Command } from "../../battle/commands.ts";
import { LOOSE_SHIP, LOOSE_TARGET, looseBattle } from "../../battle/loose.ts";
import { refuse } from "../../battle/refused.ts";
import type { Battle, ShipId } from "../../battle/state.ts";
import { LIMITS } from "../../rules/limits.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { isPlayersShip } from "../battle/seats.ts";
import { shipActorAt } from "../battle/stage.ts";
import { isFighting } from "../battle/stored.ts";
import { copiesOf } from "../ships/copies.ts";
import { shipOf } from "../ships/ship-of.ts";
import { t } from "../words.ts";
import { worldRules } from "./world-rules.ts";

export const MAX_SAND = 100;

export const PARTIES = v.object({
  ship: ID,
  /** With none, shots are rolled against a plain hull. */
  target: v.nullable(ID),
  range: whole(0, LIMITS.coordinate),
  sand: whole(0, MAX_SAND),
  /** Of the target. Left out, it is the bow. */
  side: v.optional(v.picklist(FACINGS)),
  /** Whether a planet hides the target. Left out where the scene has none between them. */
  behindPlanet: v.optional(v.boolean()),
});

/** Ships are named by their actors' UUIDs. */
export type Parties = v.InferOutput<typeof PARTIES>;

export interface LooseOrder {
  readonly parties: Parties;
  readonly command: Command;
}

export function partyActor({ ship, target }: Parties, id: ShipId): Actor.Implementation | null {
  return shipActorAt(id === LOOSE_SHIP ? ship : id === LOOSE_TARGET ? target : null);
}

/** What a battle would refuse of an attack on that ship, and that only the world's documents can tell. */
export function attackRefusal({ target: uuid, behindPlanet }: Parties): Refusal | null {
  const target = shipActorAt(uuid);
  if (!target) return null;
  const values = { target: shipOf(target).name };
  // Damage to a pattern would reach its copies.
  if ([target, ...copiesOf(target)].some(isFighting)) return refusal("targetInBattle", values);
  return behindPlanet ? refusal("sightBlocked.planet", values) : null;
}

/** `actor` is given for a ship that is not in the world, as in a compendium. */
export function looseState(parties: Parties, actor = shipActorAt(parties.ship) ?? refuse("shipDeleted")): Battle {
  const target = parties.target === null ? null : (shipActorAt(parties.target) ?? refuse("shipDeleted"));
  if (target === actor) refuse("targetIsSelf");
  const rules = worldRules();
  return looseBattle({
    ship: shipOf(actor),
    target: target ? shipOf(target) : { name: t("fire.plainTarget") },
    targetProtected: target !== null && isPlayersShip(target),
    range: parties.range,
    sand: parties.sand,
    side: parties.side,
    switches: { ...rules, confirmDamage: rules.confirmDamage && target !== null },
  });
}
