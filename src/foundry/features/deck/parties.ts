// The tokens of one party to a boarding.
import type { Party } from "../../../battle/boarding/parties.ts";
import { refuse } from "../../../battle/state/refused.ts";
import type { OpponentSlug } from "../../../exchange/opponents.ts";
import { stableId } from "../../../exchange/stable-id.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import type { Square } from "../../../rules/deck/plan.ts";
import { squadOf, type Figure } from "../../../rules/deck/squads.ts";
import { shipKindOf } from "../../../rules/ship/complement.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import { createDocuments, idOf, type Data } from "../../platform/casts.ts";
import { tokenOnGround } from "../../platform/compat.ts";
import { t } from "../../platform/words/words.ts";
import { SQUARE_PIXELS } from "./scene.ts";
import type { Member } from "./stored.ts";

/** Both sides may have deckhands, with the one picture. */
const HOSTILE_TINT = "#ff9c8c";

export interface Recruit extends Omit<Member, "token"> {
  readonly data: Data;
}

/** The world's copy of an opponent, made when it is first needed. One that has been hired is somebody in particular. */
async function opponent(slug: OpponentSlug): Promise<Actor.Implementation> {
  const uuid = `Compendium.${SYSTEM_ID}.opponents.Actor.${stableId(`opponents/${slug}`)}`;
  const known = game.actors.find(
    (each) => each._stats.compendiumSource === uuid && !each.prototypeToken.actorLink && !each.hasPlayerOwner,
  );
  if (known) return known;
  const packed: unknown = await foundry.utils.fromUuid(uuid);
  const data = packed instanceof Actor ? [{ ...game.actors.fromCompendium(packed) }] : [];
  const [made] = await createDocuments<Actor.Implementation>(Actor.implementation, data);
  return made ?? refuse("notCreated", { name: slug });
}

/** A character of the world is linked whatever its token says, since it is that one who holds the station. */
async function characterRecruit(character: Actor.Implementation): Promise<Recruit> {
  const token = character.token ?? (await character.getTokenDocument({ actorLink: true }));
  return { name: character.name, rank: null, count: 1, data: { ...token.toObject() } };
}

export function squadFor(ship: Ship, { hands, characters }: Party, scale: number, isPlayers: boolean): Figure[] {
  const kind = shipKindOf(ship);
  // The players' hands are not called pirates for the ship that they fly.
  return squadOf(hands, scale, kind === "raider" && isPlayers ? "civil" : kind, characters.length > 0);
}

export interface Muster {
  readonly characters: Party["characters"];
  readonly squad: readonly Figure[];
  /** They own the hands, and so move them and see by them. */
  readonly players: readonly User.Implementation[];
}

/** Characters first. Hands are numbered among `everyone`, so that no two on the deck have one name. */
export async function recruitsOf(
  { characters, squad, players }: Muster,
  everyone: readonly Figure[],
): Promise<Recruit[]> {
  const recruits = await Promise.all(characters.flatMap(({ ref }) => characterAt(ref) ?? []).map(characterRecruit));
  const ownership = Object.fromEntries(players.map((user) => [idOf(user), CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  for (const figure of squad) {
    const actor = await opponent(figure.role);
    const alike = everyone.filter(({ role }) => role === figure.role);
    const number = alike.indexOf(figure) + 1;
    const name = alike.length > 1 ? t("deck.numbered", { name: actor.name, number }) : actor.name;
    const delta = { name, ...(players.length > 0 && { ownership }) };
    const token = await actor.getTokenDocument({ name, actorLink: false });
    recruits.push({ name, rank: figure.rank, count: figure.count, data: { ...token.toObject(), delta } });
  }
  return recruits;
}

export function placed(
  recruits: readonly Recruit[],
  places: readonly Square[],
  isFriendly: boolean,
): { members: Member[]; tokens: Data[] } {
  const members = recruits.map(({ name, rank, count }) => ({ token: foundry.utils.randomID(), name, rank, count }));
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const tokens = recruits.map(({ data, name, rank }, index) => {
    const { x = 0, y = 0 } = places[index % places.length] ?? {};
    const changes = {
      _id: members[index]?.token,
      name,
      x: x * SQUARE_PIXELS,
      y: y * SQUARE_PIXELS,
      elevation: 0,
      hidden: false,
      ...tokenOnGround(),
      disposition: isFriendly ? FRIENDLY : HOSTILE,
      ...(rank && !isFriendly && { texture: { tint: HOSTILE_TINT } }),
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      // The scene's global light does the rest, at any range.
      sight: { enabled: true },
    };
    return foundry.utils.mergeObject(data, changes, { inplace: false });
  });
  return { members, tokens };
}
