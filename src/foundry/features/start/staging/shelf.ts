// The ships and worlds that the start window can add: the world's own, and those of every compendium.
import { damagedParts } from "../../../../battle/reports/recap.ts";
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import { isBuiltArmed } from "../../../../rules/ship/arms.ts";
import { builtThrust } from "../../../../rules/ship/ratings.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import { isShip, shipOf } from "../../../documents/ships/ship-of.ts";
import { sourceOf } from "../../../platform/casts.ts";
import { numberText, t } from "../../../platform/words/words.ts";
import { isPlayersShip } from "../../../session/battle/access.ts";
import { actorPacks } from "../../exchange/ship-lists.ts";
import { craftEntryOf, type Lineup } from "../lineup.ts";
import { originOf } from "./documents.ts";
import type { ShipPart } from "./places.ts";
import { kindOf } from "./temper.ts";

export async function shelfOf(type: "ship" | "planet"): Promise<Actor.Implementation[]> {
  const packs = actorPacks().filter(({ index }) => index.some((entry) => entry.type === type));
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return [...game.actors.contents, ...packed.flat()].filter((actor) => actor.type === type && !craftEntryOf(actor));
}

export function isStock({ pack }: Actor.Implementation): boolean {
  return pack?.startsWith(`${SYSTEM_ID}.`) ?? false;
}

/** A copy that only stands behind tokens, and adds nothing to a list that has the original. */
export function isImportedPattern(actor: Actor.Implementation): boolean {
  const source = originOf(actor);
  const original: unknown = !actor.pack && source && foundry.utils.fromUuidSync(source, { strict: false });
  return !actor.prototypeToken.actorLink && !!original && foundry.utils.getProperty(original, "name") === actor.name;
}

/** A copy of it would have the same owners and crew, whatever its side. */
export function isPlayersShipIn({ scene, ships }: Lineup, actor: Actor.Implementation): boolean {
  const present = scene ? scene.tokens.contents : ships.filter(({ side }) => side);
  return !actor.pack && isPlayersShip(actor) && present.some((each) => each.actor === actor);
}

export function isDamaged(actor: Actor.Implementation): boolean {
  return isShip(actor) && damagedParts(shipOf(actor)).length > 0;
}

/** Lower comes first: what suits the part, so that the usual choice needs no search. */
export function rankFor(part: ShipPart, actor: Actor.Implementation): number {
  if (isPlayersShip(actor) && !actor.pack) return part === "players" ? 0 : 9;
  if (isDamaged(actor)) return 8;
  const ship = shipOf(actor);
  const kind = kindOf(ship, actor.img);
  const suits: Record<ShipPart, boolean[]> = {
    players: [kind === "merchants" && isBuiltArmed(ship)],
    opposition: [kind === "pirates", kind !== "merchants" && isBuiltArmed(ship)],
    bystander: [builtThrust(ship) === 0, kind === "merchants"],
    reinforcement: [kind === "patrol" && ship.tons >= 100 && builtThrust(ship) > 0, kind === "navy"],
  };
  return 1 + [...suits[part], true].indexOf(true);
}

export function shipFacts(ship: Ship): string {
  const figures = { tons: numberText(ship.tons), thrust: builtThrust(ship) };
  return t(isBuiltArmed(ship) ? "start.add.facts" : "start.add.unarmed", figures);
}

export function factsOf(actor: Actor.Implementation): string {
  const where = actor.pack ? (isStock(actor) ? [] : [game.packs.get(actor.pack)?.title]) : [t("start.add.inWorld")];
  const facts = isShip(actor)
    ? shipFacts(shipOf(actor))
    : t("start.add.gravity", { gravity: sourceOf(actor, "planet")?.gravity ?? 0 });
  return [facts, ...(isDamaged(actor) ? [t("start.add.damaged")] : []), ...where].join(" · ");
}
