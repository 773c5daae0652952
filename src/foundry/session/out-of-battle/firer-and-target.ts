// Acting outside a battle: the actors concerned, and the temporary state made from them.
import * as v from "valibot";
import { ID, whole } from "../../../battle/command.ts";
import type { Command } from "../../../battle/commands.ts";
import { FIRER_ID, TARGET_ID, temporaryBattle } from "../../../battle/out-of-battle.ts";
import { refuse } from "../../../battle/refused.ts";
import type { Battle, ShipId } from "../../../battle/state.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import { copiesOf } from "../../documents/ships/copies.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../battle/access.ts";
import { shipActorAt } from "../battle/stage.ts";
import { isFighting } from "../battle/stored.ts";
import { worldRules } from "./world-rules.ts";

export const MAX_SAND = 100;

export const FIRER_AND_TARGET = v.object({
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
export type FirerAndTarget = v.InferOutput<typeof FIRER_AND_TARGET>;

export interface OutOfBattleCommand {
  readonly parties: FirerAndTarget;
  readonly command: Command;
}

export function actorFor({ ship, target }: FirerAndTarget, id: ShipId): Actor.Implementation | null {
  return shipActorAt(id === FIRER_ID ? ship : id === TARGET_ID ? target : null);
}

/** What a battle would refuse of an attack on that ship, and that only the world's documents can tell. */
export function attackRefusal({ target: uuid, behindPlanet }: FirerAndTarget): Refusal | null {
  const target = shipActorAt(uuid);
  if (!target) return null;
  const values = { target: shipOf(target).name };
  // Damage to a pattern would reach its copies.
  if ([target, ...copiesOf(target)].some(isFighting)) return refusal("targetInBattle", values);
  return behindPlanet ? refusal("sightBlocked.planet", values) : null;
}

/** `actor` is given for a ship that is not in the world, as in a compendium. */
export function temporaryBattleOf(
  parties: FirerAndTarget,
  actor = shipActorAt(parties.ship) ?? refuse("shipDeleted"),
): Battle {
  const target = parties.target === null ? null : (shipActorAt(parties.target) ?? refuse("shipDeleted"));
  if (target === actor) refuse("targetIsSelf");
  const rules = worldRules();
  return temporaryBattle({
    ship: shipOf(actor),
    target: target ? shipOf(target) : { name: t("fire.plainTarget") },
    targetProtected: target !== null && isPlayersShip(target),
    range: parties.range,
    sand: parties.sand,
    side: parties.side,
    switches: { ...rules, confirmDamage: rules.confirmDamage && target !== null },
  });
}
