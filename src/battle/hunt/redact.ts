// What a hunt takes out of a view, beyond what any view lacks.
import { isBoarding, type Decision } from "../state/decision.ts";
import type { Salvo } from "../state/salvo.ts";
import type { Battle, ShipId, SideId, Vessel } from "../state/state.ts";
import { findSide, isBystanderSide, teamOf } from "../state/teams.ts";
import { NO_INTEL, type Contact, type Hunt, type Intel } from "./hunt.ts";
import { intelOf, runningHunt } from "./knowledge.ts";

/** Acts that anyone who tracks a ship can see it do. */
const PLAIN_ACTS = /^(mount:|antiMissile:|skipSteps$)/;

type IsSeen = (id: ShipId) => boolean;

/** The sides whose knowledge a viewer has: its own, or for an onlooker or a bystander what all who fight share. */
function viewingSides(battle: Battle, viewer: SideId | null): SideId[] {
  if (viewer !== null && !isBystanderSide(battle, viewer)) return [viewer];
  return battle.sides.flatMap(({ id, bystander }) => (bystander ? [] : [id]));
}

function redactVessel(battle: Battle, viewer: SideId | null, vessel: Vessel, isSeen: IsSeen): Vessel {
  if (vessel.takenBy !== null && !isSeen(vessel.takenBy))
    return redactVessel(battle, viewer, { ...vessel, takenBy: null }, isSeen);
  const { id, side, thisTurn, trail } = vessel;
  const isOwn = viewer !== null && teamOf(battle, viewer) === teamOf(battle, side);
  if (isOwn && thisTurn.firedOnBy.every(isSeen)) return vessel;
  const firedOnBy = thisTurn.firedOnBy.filter(isSeen);
  const strangers = viewingSides(battle, viewer).filter(
    (viewingSide) => teamOf(battle, viewingSide) !== teamOf(battle, side),
  );
  if (isOwn || strangers.length === 0) return { ...vessel, thisTurn: { ...thisTurn, firedOnBy } };

  const since = Math.max(...strangers.map((viewingSide) => intelOf(battle, viewingSide).spotted[id] ?? battle.turn));
  const movesSeen = Math.max(0, battle.turn - since - (thisTurn.moved ? 0 : 1));
  return {
    ...vessel,
    trail: movesSeen === 0 ? [] : trail.slice(-movesSeen),
    silent: false,
    serial: 0,
    carrier: vessel.carrier !== null && isSeen(vessel.carrier) ? vessel.carrier : null,
    effects: vessel.effects.filter(({ on, against }) => on === "incoming" && against === undefined),
    thisTurn: {
      ...thisTurn,
      spent: thisTurn.spent.filter((act) => PLAIN_ACTS.test(act)),
      firedAt: thisTurn.firedAt.filter(isSeen),
      firedOnBy,
      volleys: {},
    },
  };
}

function redactDecision(decision: Decision, isSeen: IsSeen, salvos: readonly Salvo[]): Decision[] {
  if (isBoarding(decision) && !(isSeen(decision.boarder) && isSeen(decision.boarded))) return [];
  if (decision.kind === "returnFire" && !isSeen(decision.at)) return [];
  if (decision.kind === "demand" && !isSeen(decision.by)) return [];
  if ("salvo" in decision) {
    return [{ ...decision, salvo: salvos.some(({ id }) => id === decision.salvo) ? decision.salvo : "", rivals: 1 }];
  }
  if (!("impact" in decision)) return [decision];
  return isSeen(decision.impact.target)
    ? [{ ...decision, impact: { firer: null, target: decision.impact.target, blows: [] } }]
    : [];
}

/** A side learns which of the ships that it sees are tracked, since that sets the order of moves, and no other intel. */
function redactHunt(battle: Battle, hunt: Hunt, viewer: SideId | null, seen: Battle, strays: Contact[]): Hunt {
  const isSeen: IsSeen = (id) => Object.hasOwn(seen.vessels, id);
  const own = viewer === null ? null : teamOf(battle, viewer);
  const intel: Record<string, Intel> = {};
  for (const { id: side, team } of seen.sides) {
    const known = intelOf(battle, side);
    const spotted = Object.fromEntries(Object.entries(known.spotted).filter(([id]) => isSeen(id)));
    intel[team] =
      team === own ? { ...known, salvos: [], contacts: [...known.contacts, ...strays] } : { ...NO_INTEL, spotted };
  }
  const scansLeft = Object.entries(hunt.scansLeft)
    .filter(([side]) => findSide(seen, side))
    .map(([side, left]) => [side, teamOf(battle, side) === own ? left : 1]);
  return { ...hunt, intel, scansLeft: Object.fromEntries(scansLeft) };
}

/** `seen` is the ordinary view, already without the ships that the viewer does not track. */
export function redactView(battle: Battle, viewer: SideId | null, seen: Battle): Partial<Battle> | null {
  const hunt = runningHunt(battle);
  if (!hunt) return null;
  const isSeen: IsSeen = (id) => Object.hasOwn(seen.vessels, id);
  const isOwn = ({ side }: Salvo): boolean => viewer !== null && teamOf(battle, side) === teamOf(battle, viewer);
  const isTracked = (salvo: Salvo): boolean =>
    viewingSides(battle, viewer).every(
      (viewingSide) =>
        teamOf(battle, viewingSide) === teamOf(battle, salvo.side) ||
        intelOf(battle, viewingSide).salvos.includes(salvo.id),
    );
  const tracked = seen.salvos.filter(isTracked);
  const salvos = tracked.filter((salvo) => isOwn(salvo) || (isSeen(salvo.ship) && isSeen(salvo.target)));
  // A salvo names its launcher and its target, so where either is hidden it shows as a bare contact.
  const strays = tracked
    .filter((salvo) => !salvos.includes(salvo))
    .map(({ cell, vector, mounts, count }): Contact => ({
      kind: "missiles",
      cell,
      vector,
      missiles: mounts * count,
      turn: battle.turn,
    }));
  let vessels: Record<ShipId, Vessel> | null = null;
  for (const id of seen.order) {
    const vessel = seen.vessels[id];
    const shown = vessel && redactVessel(battle, viewer, vessel, isSeen);
    if (shown && shown !== vessel) (vessels ??= { ...seen.vessels })[id] = shown;
  }

  return {
    vessels: vessels ?? seen.vessels,
    salvos: salvos.map((salvo) => (isOwn(salvo) ? salvo : { ...salvo, trail: [], manual: false })),
    // An empty group at the head says only that somebody unseen is being waited for.
    queue: seen.queue.filter((group, place) => place === 0 || group.length > 0),
    pending: seen.pending.flatMap((decision) => redactDecision(decision, isSeen, salvos)),
    lastAction: 0,
    hunt: redactHunt(battle, hunt, viewer, seen, strays),
  };
}
