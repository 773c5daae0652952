// Which user holds which station. The writer and the clients work it out alike, from the same documents.
import type { Authority } from "../../../battle/state/command.ts";
import type { Battle, ShipId, SideId, StoredBattle } from "../../../battle/state/state.ts";
import { GM, type Viewer } from "../../../battle/view.ts";
import type { Station } from "../../../rules/ship/crew.ts";
import { sharedStations } from "../../../rules/ship/manning.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import { characterAt, postingsOf } from "../../documents/ships/crew.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import type { TableBattle } from "./client.ts";
import { actorIn, type Lent, type Stage } from "./stage.ts";

type Person = User.Implementation;

/** What decides who may act for a ship: its actor, and the stations on loan. */
export interface ShipAccess {
  readonly actor: Actor.Implementation | null;
  readonly lent?: Lent[ShipId];
}

export function accessIn({ stage, lent }: { stage: Stage; lent: Lent }, ship: ShipId): ShipAccess {
  return { actor: actorIn(stage, ship), lent: Object.hasOwn(lent, ship) ? lent[ship] : undefined };
}

function owns(user: Person, actor: Actor.Implementation | null): boolean {
  return actor?.testUserPermission(user, "OWNER") ?? false;
}

/** Through a character of the user's, or on loan. */
export function stationsHeld(user: Person, { actor, lent = {} }: ShipAccess): string[] {
  const posted = (actor ? postingsOf(actor) : []).filter(([, uuid]) => owns(user, characterAt(uuid)));
  const borrowed = Object.entries(lent).filter(([, userId]) => userId === user.id);
  return [...posted, ...borrowed].map(([station]) => station);
}

/** Those at which anyone aboard may act, unless the GM has lent them to one user. */
export function stationsShared({ actor, lent = {} }: ShipAccess): Station[] {
  return actor ? sharedStations(shipOf(actor)).filter((station) => !lent[station]) : [];
}

/** The user's own stations and, if that puts them aboard, the shared ones. */
export function stationsOpenTo(user: Person, access: ShipAccess): string[] {
  const held = stationsHeld(user, access);
  return held.length > 0 ? [...held, ...stationsShared(access)] : [];
}

export function commandsShip(user: Person, { actor }: ShipAccess): boolean {
  return user.isGM || owns(user, actor);
}

export function holds(user: Person, access: ShipAccess, station: Station): boolean {
  return commandsShip(user, access) || stationsOpenTo(user, access).includes(station);
}

export function isAboard(user: Person, access: ShipAccess): boolean {
  return commandsShip(user, access) || stationsHeld(user, access).length > 0;
}

/** A player owns it or serves on it, so a fatal hit waits for the GM. */
export function isPlayersShip(actor: Actor.Implementation): boolean {
  return game.users.some((user) => !user.isGM && isAboard(user, { actor }));
}

export function authorityRefusal(
  user: Person,
  authority: Authority,
  accessOf: (ship: ShipId) => ShipAccess,
): Refusal | null {
  if (user.isGM) return null;
  if (authority.of === "gm") return refusal("gmOnly");
  const access = accessOf(authority.ship);
  if (commandsShip(user, access)) return null;
  const held = stationsOpenTo(user, access);
  if (held.length === 0) return refusal("notAboard");
  if (authority.of === "crew" || authority.stations.length === 0) return null;
  const isHeld = (station: Station): boolean => held.includes(station);
  const allowed = authority.of === "stations" ? authority.stations.every(isHeld) : authority.stations.some(isHeld);
  return allowed ? null : refusal("notYourStation");
}

/** The first of the battle's sides with a ship that the user owns or holds a station on. */
export function viewerOf(user: Person, battle: StoredBattle, crewing: { stage: Stage; lent: Lent }): Viewer {
  if (user.isGM) return GM;
  const vessels = Object.values(battle.vessels);
  const isOnSide = (side: SideId): boolean =>
    vessels.some((vessel) => vessel.side === side && isAboard(user, accessIn(crewing, vessel.id)));
  return battle.sides.find(({ id }) => isOnSide(id))?.id ?? null;
}

export type Crewing = Pick<TableBattle, "stage" | "lent">;

/** The ships that no player owns or holds a station on. */
export function npcShips({ order }: Battle, crewing: Crewing): ShipId[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  return order.filter((ship) => !players.some((user) => isAboard(user, accessIn(crewing, ship))));
}
