// A scenario is often set up before its players have come, so its crews are dealt once more as its first battle starts.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { characterAt, postingsOf } from "../../documents/ships/crew.ts";
import { idOf, updateDocument, type Data } from "../../platform/casts.ts";
import { notify, t } from "../../platform/words/words.ts";
import { isAboard } from "../../session/battle/access.ts";
import { shareOut } from "./shares.ts";

type Player = User.Implementation;
type Character = Actor.Implementation;

const FLAG = `${SYSTEM_ID}.deal`;

/** On a ship that was set up for the whole table: whom each of its crew was dealt to. */
const Deal = v.array(v.object({ character: v.string(), user: v.string() }));
export type Deal = v.InferOutput<typeof Deal>;

interface SideShip {
  readonly actor: Actor.Implementation;
  readonly side: string;
}

export function dealFlag(deal: Deal | null): Data {
  return { flags: { [SYSTEM_ID]: { deal } } };
}

function dealOf({ flags }: Actor.Implementation): Deal | null {
  const parsed = v.safeParse(Deal, foundry.utils.getProperty(flags, FLAG));
  return parsed.success ? parsed.output : null;
}

function players(): Player[] {
  return game.users.filter(({ isGM }) => !isGM);
}

/** Unless the GM has since changed who owns it, or made it another player's own character. */
function isAsDealt(character: Character, userId: string): boolean {
  return players().every((user) => {
    const owns = character.testUserPermission(user, "OWNER");
    return user.id === userId ? owns : !owns && user.character !== character;
  });
}

async function handOver(character: Character, from: string, to: Player): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await updateDocument(character, { ownership: { [from]: character.ownership.default ?? NONE, [idOf(to)]: OWNER } });
  const before = game.users.get(from);
  if (before?.character === character) await updateDocument(before, { character: null });
}

async function dealShip(ship: Actor.Implementation, deal: Deal, here: readonly Player[]): Promise<void> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const crew = [...new Set(postingsOf(ship).flatMap(([, uuid]) => characterAt(uuid) ?? []))];
  const free = deal.flatMap(({ character: uuid, user }) => {
    const character = characterAt(uuid);
    return character && crew.includes(character) && isAsDealt(character, user) ? [{ character, user }] : [];
  });
  const given = crew.filter((character) => !free.some((each) => each.character === character));
  const takers = shareOut(
    free.map(({ user }) => game.users.get(user)),
    new Map(here.map((user) => [user, given.filter((each) => each.testUserPermission(user, "OWNER")).length])),
  );
  const dealt = free.flatMap((each, index) => takers.slice(index, index + 1).map((taker) => ({ ...each, taker })));
  const moved = dealt.filter(({ user, taker }) => user !== taker.id);
  for (const { character, user, taker } of moved) await handOver(character, user, taker);
  for (const { character, taker } of moved.length > 0 ? dealt : [])
    if (!taker.character) await updateDocument(taker, { character: idOf(character) });

  const newcomers = here.filter((user) => ship.ownership[idOf(user)] === undefined);
  await updateDocument(ship, {
    ownership: Object.fromEntries(newcomers.map((user) => [idOf(user), deal.length > 0 ? OBSERVER : OWNER])),
    // The battle may yet be refused, and started later with others.
    ...dealFlag(dealt.map(({ character, taker }) => ({ character: character.uuid, user: idOf(taker) }))),
  });
  const users = here.map(({ name }) => name).join(", ");
  if (moved.length > 0) notify("info", t("start.dealt", { ship: ship.name, users }));
}

/** A player who has a seat stays on that side. One who has none joins the emptiest of the sides to be dealt. */
function playersBySide(ships: readonly SideShip[], sides: readonly string[]): Map<string, Player[]> {
  const seated = new Map(sides.map((side): [string, Player[]] => [side, []]));
  const here = players().filter(({ active }) => active);
  const sideOf = (user: Player): string | undefined => ships.find((ship) => isAboard(user, ship))?.side;
  for (const user of here) seated.get(sideOf(user) ?? "")?.push(user);
  for (const user of here.filter((each) => sideOf(each) === undefined))
    [...seated.values()].sort((a, b) => a.length - b.length)[0]?.push(user);
  return seated;
}

/** Returns the ships that were dealt. A side none of whose players is here is left as it is. */
export async function dealCrews(ships: readonly SideShip[]): Promise<Actor.Implementation[]> {
  const open = ships.flatMap((ship) => {
    const deal = dealOf(ship.actor);
    return deal ? [{ ...ship, deal }] : [];
  });
  const seated = playersBySide(
    ships,
    open.map(({ side }) => side),
  );
  const dealt: Actor.Implementation[] = [];
  for (const { actor, side, deal } of open) {
    const here = seated.get(side) ?? [];
    if (here.length === 0) continue;
    await dealShip(actor, deal, here);
    dealt.push(actor);
  }
  return dealt;
}

/** Once players have gone into battle with their characters, these stay theirs through any later absence. */
export async function closeDeals(ships: readonly Actor.Implementation[]): Promise<void> {
  for (const ship of ships) await updateDocument(ship, dealFlag(null));
}
