// A scenario is often set up before its players have come, so its crews are assigned again as its first battle starts.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { characterAt, postingsOf } from "../../documents/ships/crew.ts";
import type { Write } from "../../documents/writes/write.ts";
import { idOf, updateDocument, type Data } from "../../platform/casts.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { isAboard } from "../../session/battle/access.ts";
import { shareOut } from "./shares.ts";

type Character = Actor.Implementation;

const FLAG = `${SYSTEM_ID}.deal`;

/** Stored as the flag `deal` on a ship that was set up for the whole table: the user who got each of its crew. */
const Assignments = v.array(v.object({ character: v.string(), user: v.string() }));
export type Assignments = v.InferOutput<typeof Assignments>;

interface SideShip {
  readonly actor: Actor.Implementation;
  readonly side: string;
}

export function assignmentsFlag(assignments: Assignments): Data {
  return { flags: { [SYSTEM_ID]: { deal: assignments } } };
}

function assignmentsOf({ flags }: Actor.Implementation): Assignments | null {
  const parsed = v.safeParse(Assignments, foundry.utils.getProperty(flags, FLAG));
  return parsed.success ? parsed.output : null;
}

export function isOpenToAssign(ship: Actor.Implementation): boolean {
  return assignmentsOf(ship) !== null;
}

function players(): User.Implementation[] {
  return game.users.filter(({ isGM }) => !isGM);
}

/** Unless the GM has since changed who owns it, or made it another player's own character. */
function isAsAssigned(character: Character, userId: string): boolean {
  return players().every((user) => {
    const owns = character.testUserPermission(user, "OWNER");
    return user.id === userId ? owns : !owns && user.character !== character;
  });
}

export async function handOver(character: Character, from: string, to: User.Implementation): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const given = from ? { [from]: character.ownership.default ?? NONE } : {};
  await updateDocument(character, { ownership: { ...given, [idOf(to)]: OWNER } });
  const before = game.users.get(from);
  if (before?.character === character) await updateDocument(before, { character: null });
}

export function crewOf(ship: Actor.Implementation): Character[] {
  return [...new Set(postingsOf(ship).flatMap(([, uuid]) => characterAt(uuid) ?? []))];
}

async function assignCrew(
  ship: Actor.Implementation,
  assignments: Assignments,
  here: readonly User.Implementation[],
): Promise<void> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const crew = crewOf(ship);
  const free = assignments.flatMap(({ character: uuid, user }) => {
    const character = characterAt(uuid);
    return character && crew.includes(character) && isAsAssigned(character, user) ? [{ character, user }] : [];
  });
  const given = crew.filter((character) => !free.some((each) => each.character === character));
  const takers = shareOut(
    free.map(({ user }) => game.users.get(user)),
    new Map(here.map((user) => [user, given.filter((each) => each.testUserPermission(user, "OWNER")).length])),
  );
  const assigned = free.flatMap((each, index) => takers.slice(index, index + 1).map((taker) => ({ ...each, taker })));
  const moved = assigned.filter(({ user, taker }) => user !== taker.id);
  for (const { character, user, taker } of moved) await handOver(character, user, taker);
  for (const { character, taker } of moved.length > 0 ? assigned : [])
    if (!taker.character) await updateDocument(taker, { character: idOf(character) });

  const newcomers = here.filter((user) => ship.ownership[idOf(user)] === undefined);
  await updateDocument(ship, {
    ownership: Object.fromEntries(newcomers.map((user) => [idOf(user), assignments.length > 0 ? OBSERVER : OWNER])),
    // The battle may yet be refused, and started later with others.
    ...assignmentsFlag(assigned.map(({ character, taker }) => ({ character: character.uuid, user: idOf(taker) }))),
  });
  const users = listText(
    here.map(({ name }) => name),
    "unit",
  );
  if (moved.length > 0) notify("info", t("start.crewShared", { ship: ship.name, users }));
}

/** A player who is aboard a ship stays on its side. Any other joins whichever of `sides` has the fewest players. */
function playersBySide(ships: readonly SideShip[], sides: readonly string[]): Map<string, User.Implementation[]> {
  const bySide = new Map(sides.map((side): [string, User.Implementation[]] => [side, []]));
  const here = players().filter(({ active }) => active);
  const sideOf = (user: User.Implementation): string | undefined => ships.find((ship) => isAboard(user, ship))?.side;
  for (const user of here) bySide.get(sideOf(user) ?? "")?.push(user);
  for (const user of here.filter((each) => sideOf(each) === undefined))
    [...bySide.values()].sort((a, b) => a.length - b.length)[0]?.push(user);
  return bySide;
}

/** Returns the ships whose crews were assigned. A side none of whose players is here is left as it is. */
export async function assignCrews(ships: readonly SideShip[]): Promise<Actor.Implementation[]> {
  const open = ships.flatMap((ship) => {
    const assignments = assignmentsOf(ship.actor);
    return assignments ? [{ ...ship, assignments }] : [];
  });
  const bySide = playersBySide(
    ships,
    open.map(({ side }) => side),
  );
  const assigned: Actor.Implementation[] = [];
  for (const { actor, side, assignments } of open) {
    const here = bySide.get(side) ?? [];
    if (here.length === 0) continue;
    await assignCrew(actor, assignments, here);
    assigned.push(actor);
  }
  return assigned;
}

/** Once players have gone into battle with their characters, these stay theirs through any later absence. */
export function finalAssignmentWrite({ uuid, flags }: Actor.Implementation): Write {
  return { uuid, path: `flags.${FLAG}`, before: foundry.utils.getProperty(flags, FLAG), after: null };
}
