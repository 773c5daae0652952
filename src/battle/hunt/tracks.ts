// Gaining and losing track of ships.
import type { Cell } from "../../rules/flight/cell.ts";
import { courseAhead } from "../../rules/flight/gravity.ts";
import { MAX_RANGE } from "../../rules/weapons/weapon.ts";
import { sightBlock, skyOf } from "../space/sky.ts";
import type { Draft } from "../state/draft.ts";
import { sideKnows, sidesKnowing } from "../state/questions.ts";
import { activeShips, areAllies, hasCome, isPresent, nameOf, rangeBetween, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, SideId } from "../state/state.ts";
import { isBystanderSide, teamOf } from "../state/teams.ts";
import type { Contact, Hunt, Intel } from "./hunt.ts";
import { intelOf, runningHunt } from "./knowledge.ts";

/** Scans and bare detections older than this are forgotten. */
const TURNS_REMEMBERED = 4;

export function changeHunt(draft: Draft, change: Partial<Hunt>): void {
  const { hunt } = draft.battle;
  if (hunt) draft.set({ hunt: { ...hunt, ...change } });
}

export function changeIntel(draft: Draft, side: SideId, change: Partial<Intel>): void {
  const { battle } = draft;
  changeHunt(draft, {
    intel: { ...battle.hunt?.intel, [teamOf(battle, side)]: { ...intelOf(battle, side), ...change } },
  });
}

export function spot(draft: Draft, side: SideId, id: ShipId): void {
  const { battle } = draft;
  if (sideKnows(battle, side, id) || isBystanderSide(battle, side)) return;
  const { spotted, contacts } = intelOf(battle, side);
  changeIntel(draft, side, {
    spotted: { ...spotted, [id]: battle.turn },
    contacts: contacts.filter((contact) => contact.kind !== "lost" || contact.ship !== id),
  });
  briefAbsentTeams(draft, id);
  draft.set({ lastAction: battle.turn });
  draft.emit("spotted", { ship: nameOf(battle, id) }, { ship: id });
}

/** A ship gives itself away to the ship that it strikes at, and is safe from that team for the rest of the turn. */
export function revealAttacker(draft: Draft, id: ShipId, to: ShipId): void {
  const { battle } = draft;
  const { side } = vesselOf(battle, to);
  if (sideKnows(battle, side, id)) return;
  draft.thisTurn(id, { safeFrom: [...vesselOf(battle, id).thisTurn.safeFrom, teamOf(battle, side)] });
  spot(draft, side, id);
}

/** The team stops tracking a ship, and keeps where it last was. */
export function lose(draft: Draft, side: SideId, id: ShipId): void {
  const { battle } = draft;
  const { spotted, contacts } = intelOf(battle, side);
  if (!Object.hasOwn(spotted, id)) return;
  const vessel = vesselOf(battle, id);
  const name = nameOf(battle, id);
  const { [id]: _since, ...others } = spotted;
  const last: Contact = { kind: "lost", ship: id, name, cell: vessel.cell, vector: vessel.vector, turn: battle.turn };
  changeIntel(draft, side, { spotted: others, contacts: isPresent(vessel) ? [...contacts, last] : contacts });
  briefAbsentTeams(draft, id);
  for (const own of battle.order) {
    const { target, side: ownSide } = vesselOf(battle, own);
    if (target === id && areAllies(battle, side, ownSide)) draft.vessel(own, { target: null });
  }
  if (isPresent(vessel)) draft.emit("trackLost", { ship: name }, { audience: [side, vessel.side] });
}

/** One side of each team that fights. */
function oneSidePerTeam(battle: Battle): SideId[] {
  return [...new Map(battle.sides.flatMap(({ id, team, bystander }) => (bystander ? [] : [[team, id]]))).values()];
}

function hasTeamCome(battle: Battle, side: SideId): boolean {
  return battle.sides.some(({ id }) => areAllies(battle, side, id) && hasCome(battle, id));
}

/**
 * A team with no ship on the map tracks just those that all the others know of. Were it to track none, no ship would be
 * in the open while a third party is still on its way.
 */
function briefAbsentTeams(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  const teams = oneSidePerTeam(battle);
  const present = teams.filter((side) => hasTeamCome(battle, side));
  const isKnown = present.length > 1 && present.every((side) => sideKnows(battle, side, id));
  for (const side of teams.filter((each) => !present.includes(each))) {
    const { [id]: since = battle.turn, ...others } = intelOf(battle, side).spotted;
    changeIntel(draft, side, { spotted: isKnown ? { ...others, [id]: since } : others });
  }
}

/** A track holds while any ship of the team has sight. A ship that has left is known to have. */
export function reviewTracks(draft: Draft): void {
  const { battle } = draft;
  for (const side of oneSidePerTeam(battle).filter((each) => hasTeamCome(battle, each))) {
    const watchers = activeShips(battle).filter((id) => areAllies(battle, side, vesselOf(battle, id).side));
    const sees = (id: ShipId): boolean =>
      watchers.some((watcher) => rangeBetween(battle, watcher, id) <= MAX_RANGE && !sightBlock(battle, watcher, id));
    for (const id of Object.keys(intelOf(battle, side).spotted).sort()) {
      if (isPresent(vesselOf(battle, id)) && !sees(id)) lose(draft, side, id);
    }
  }
}

export function forgetOldContacts(draft: Draft): void {
  const { battle } = draft;
  const isFresh = ({ turn }: { turn: number }): boolean => battle.turn - turn < TURNS_REMEMBERED;
  for (const side of oneSidePerTeam(battle)) {
    const { contacts, scans, salvos } = intelOf(battle, side);
    changeIntel(draft, side, {
      contacts: contacts.filter((contact) => contact.kind === "lost" || isFresh(contact)),
      scans: scans.filter(isFresh),
      salvos: salvos.filter((id) => battle.salvos.some((salvo) => salvo.id === id)),
    });
  }
}

export function seeSalvo(draft: Draft, side: SideId, salvo: string): void {
  const { salvos } = intelOf(draft.battle, side);
  if (!salvos.includes(salvo)) changeIntel(draft, side, { salvos: [...salvos, salvo] });
}

/** A launch is seen by whoever tracks the launcher. */
export function seeLaunch(draft: Draft, ship: ShipId, salvo: string): void {
  const { battle } = draft;
  if (!runningHunt(battle)) return;
  for (const side of oneSidePerTeam(battle)) {
    if (Object.hasOwn(intelOf(battle, side).spotted, ship)) seeSalvo(draft, side, salvo);
  }
}

/** For a ship that is taken out of the battle. */
export function forgetShip(draft: Draft, id: ShipId): void {
  for (const side of runningHunt(draft.battle) ? oneSidePerTeam(draft.battle) : []) {
    const { spotted, contacts } = intelOf(draft.battle, side);
    const { [id]: _since, ...others } = spotted;
    changeIntel(draft, side, {
      spotted: others,
      contacts: contacts.filter((each) => each.kind !== "lost" || each.ship !== id),
    });
  }
}

/** From where a contact was seen to where it ends this turn if it coasts. Missiles are shown a turn ahead. */
export function contactCourse(battle: Battle, contact: Contact): Cell[] {
  const turns = contact.kind === "missiles" ? 1 : battle.turn - contact.turn;
  const course = contact.kind === "detected" ? [] : courseAhead(skyOf(battle.map), contact, turns);
  return [contact, ...course].map(({ cell }) => cell);
}

function noteTrack(draft: Draft, side: SideId, id: ShipId): void {
  const { battle } = draft;
  if (sideKnows(battle, side, id) || isBystanderSide(battle, side)) return;
  changeIntel(draft, side, { spotted: { ...intelOf(battle, side).spotted, [id]: battle.turn } });
}

/** Whoever knew where a ship was still does once it has changed sides. */
export function keepTracks(draft: Draft, id: ShipId, knownTo: readonly SideId[]): void {
  if (!runningHunt(draft.battle)) return;
  forgetShip(draft, id);
  for (const side of knownTo) noteTrack(draft, side, id);
}

/** A craft is seen to leave by whoever tracks its carrier. */
export function seeCraftLaunch(draft: Draft, craft: ShipId, carrier: ShipId): void {
  keepTracks(draft, craft, sidesKnowing(draft.battle, carrier));
}
