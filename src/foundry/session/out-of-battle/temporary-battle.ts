// Acting outside a battle: the actors concerned, and the temporary state made from them.
import { FIRER_ID, TARGET_ID, temporaryBattle } from "../../../battle/opening/out-of-battle.ts";
import { refuse } from "../../../battle/state/refused.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import type { FirerAndTarget } from "../../documents/cards/firer-and-target.ts";
import { copiesOf, isPattern } from "../../documents/ships/copies.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../battle/access.ts";
import { shipActorAt } from "../battle/stage.ts";
import { isFighting } from "../battle/stored.ts";
import { worldRules } from "./world-rules.ts";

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
  if (isPattern(target)) return refusal("isPattern", { ship: values.target });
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
