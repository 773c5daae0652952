// Ships that change sides: by the GM's word, or as bystanders that are attacked.
import { Draft } from "../state/draft.ts";
import { isInTheOpen, sidesKnowing } from "../state/questions.ts";
import {
  activeShips,
  areAllies,
  findVessel,
  isBystander,
  isFoe,
  isPresent,
  nameOf,
  rangeBetween,
  vesselOf,
} from "../state/roster.ts";
import type { Battle, ShipId, SideId } from "../state/state.ts";
import { findSide, shipOfGoal, teamOf } from "../state/teams.ts";
import { withoutVoidGoals } from "./goals.ts";

/** Makes a change to who sides with whom, and lets nobody go on aiming at a new ally. */
export function realign(draft: Draft, ships: readonly ShipId[], change: () => void): void {
  const { battle } = draft;
  const knownTo = ships.map((id) => (isPresent(vesselOf(battle, id)) ? sidesKnowing(battle, id) : []));
  const open = battle.order.filter((id) => isPresent(vesselOf(battle, id)) && isInTheOpen(battle, id));
  change();
  for (const [index, id] of ships.entries()) draft.callHooks("changeSide", id, knownTo[index] ?? []);
  // A team that is new to the fight knows what everyone did.
  const everyone = battle.sides.map(({ id }) => id);
  for (const id of open) if (!isInTheOpen(battle, id)) draft.callHooks("changeSide", id, everyone);
  const isStale = (id: ShipId, target: ShipId | null): boolean => {
    const other = findVessel(battle, target);
    if (!other || !(ships.includes(id) || ships.includes(other.id))) return false;
    return isBystander(battle, id) || !isFoe(battle, id, other.id);
  };
  for (const id of battle.order) {
    const { target, side, autopilot } = vesselOf(battle, id);
    if (isStale(id, target)) draft.vessel(id, { target: null });
    const ward = findVessel(battle, autopilot.ward);
    if (ward && (ships.includes(id) || ships.includes(ward.id)) && !areAllies(battle, side, ward.side))
      draft.vessel(id, { autopilot: { ...autopilot, ward: null } });
  }
  const salvos = battle.salvos.filter(({ ship, target }) => !isStale(ship, target));
  draft.set({
    salvos: salvos.map((salvo) =>
      ships.includes(salvo.ship) ? { ...salvo, side: vesselOf(battle, salvo.ship).side } : salvo,
    ),
    sides: withoutVoidGoals(battle),
  });
}

/** The team that is there to protect a bystander or else, of those that have not come to take it, the nearest. */
function helpersOf(battle: Battle, bystander: ShipId, attacker: SideId): string | undefined {
  const teamsOutTo = (kind: "protect" | "take"): string[] =>
    battle.sides.flatMap(({ team, goal }) => (goal && kind in goal && shipOfGoal(goal) === bystander ? [team] : []));
  const [guards, foes] = [teamsOutTo("protect"), [teamOf(battle, attacker), ...teamsOutTo("take")]];
  const teams = activeShips(battle)
    .filter((id) => !isBystander(battle, id))
    .sort((a, b) => rangeBetween(battle, bystander, a) - rangeBetween(battle, bystander, b))
    .map((id) => teamOf(battle, vesselOf(battle, id).side));
  return [...guards, ...teams].find((team) => !foes.includes(team));
}

/** An attacked bystander's whole side joins the attacker's enemies, or with none fights alone. */
export function provoke(draft: Draft, ship: ShipId, target: ShipId): void {
  const { battle } = draft;
  const { side: id } = vesselOf(battle, target);
  const side = findSide(battle, id);
  if (!side?.bystander || areAllies(battle, id, vesselOf(battle, ship).side)) return;
  const team = helpersOf(battle, target, vesselOf(battle, ship).side) ?? side.team;
  const ships = battle.order.filter((other) => vesselOf(battle, other).side === id);
  realign(draft, ships, () =>
    draft.set({ sides: battle.sides.map((each) => (each === side ? { id, name: side.name, team } : each)) }),
  );
  const values = { ship: nameOf(battle, ship), target: nameOf(battle, target), side: side.name };
  draft.callHooks("attack", ship, target);
  draft.emit("provoked", values, { ship, target });
}
