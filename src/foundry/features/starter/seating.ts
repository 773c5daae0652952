// A campaign outlasts its first battle, so whoever comes to the table later needs a place aboard too.
import { idOf, updateDocument } from "../../platform/casts.ts";
import { notify, t } from "../../platform/words/words.ts";
import { isAboard } from "../../session/battle/access.ts";
import { assignCrews, crewOf, handOver, isOpenToAssign } from "../start/crew-assignments.ts";

/** Nobody's, or else one of several that a player has, and not the one that they play as their own. */
function spareOf(ship: Actor.Implementation): { character: Actor.Implementation; from: string } | undefined {
  const players = game.users.filter(({ isGM }) => !isGM);
  const crew = crewOf(ship).map((character) => ({
    character,
    holder: players.find((user) => character.testUserPermission(user, "OWNER")),
  }));
  const heldBy = (user: User.Implementation | undefined): number =>
    user ? crew.filter(({ holder }) => holder === user).length : crew.length + 1;
  const spare = crew
    .filter(({ character, holder }) => heldBy(holder) > 1 && holder?.character !== character)
    .sort((a, b) => heldBy(a.holder) - heldBy(b.holder))
    .at(-1);
  return spare && { character: spare.character, from: spare.holder?.id ?? "" };
}

/** The character of a player who cannot see the ship yet, as when the writer was cut off after handing it over. */
function halfSeatedWith(ship: Actor.Implementation, user: User.Implementation): Actor.Implementation | undefined {
  if (ship.ownership[idOf(user)] !== undefined || ship.testUserPermission(user, "OBSERVER")) return undefined;
  return crewOf(ship).find((character) => character.testUserPermission(user, "OWNER"));
}

/** With no character to spare, a player owns the ship. One whom the GM has put ashore stays there. */
export async function seatNewcomers(ship: Actor.Implementation): Promise<void> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isOpen = isOpenToAssign(ship);
  const here = game.users.filter((user) => !user.isGM && user.active);
  // A campaign that the GM begins alone makes every player an observer, also one who then misses the sharing out.
  const isNew = (user: User.Implementation): boolean =>
    ship.ownership[idOf(user)] === undefined || (ship.ownership[idOf(user)] === OBSERVER && !user.character);
  const newcomers = here.filter((user) => isOpen || isNew(user));
  if (isOpen) await assignCrews([{ actor: ship, side: "crew" }]);
  for (const user of newcomers) {
    const held = halfSeatedWith(ship, user);
    if (!held && isAboard(user, { actor: ship })) continue;
    const spare = isOpen || held ? undefined : spareOf(ship);
    if (spare) await handOver(spare.character, spare.from, user);
    const character = held ?? spare?.character;
    if (character && !user.character) await updateDocument(user, { character: idOf(character) });
    await updateDocument(ship, { ownership: { [idOf(user)]: character ? OBSERVER : OWNER } });
    const values = { user: user.name, ship: ship.name, name: character?.name ?? "" };
    notify("info", t(character ? "starter.seated" : "starter.seatedAsOwner", values));
  }
}
