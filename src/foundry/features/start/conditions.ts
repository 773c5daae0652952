// The conditions of a battle that is about to start.
import { renamedPlacings, type Placing } from "../../../battle/conditions/placing.ts";
import type { Bearer } from "../../../battle/state/state.ts";
import { mountIdOf, mountStation, stationsOf, type Station } from "../../../rules/ship/crew.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import type { Lineup } from "./lineup.ts";

/** A condition lapses while what it is on takes no part. */
export function conditionsInForce({ conditions = [], ships, sides, grid }: Lineup): Placing[] {
  const present = ships.filter(({ side }) => sides.some(({ id }) => id === side));
  const isThere = (on: Bearer): boolean => {
    if (on.kind === "side") return present.some(({ side }) => side === on.side);
    if (on.kind !== "ship") return on.kind === "battle" || grid !== "line" || on.cell.y === 0;
    const ship = present.find(({ id }) => id === on.ship);
    return !!ship && (!on.station || stationsOf(shipOf(ship.actor)).includes(on.station));
  };
  return conditions.filter(({ on }) => isThere(on));
}

/** `rename` is given the ids of a ship's mounts, and the one that a condition names. */
function renamedMounts(
  placings: readonly Placing[],
  ships: Lineup["ships"],
  rename: (mounts: readonly string[], named: string) => string | undefined,
): Placing[] {
  const renamed = (ship: string, station: Station): Station => {
    const [actor, named] = [ships.find(({ id }) => id === ship)?.actor, mountIdOf(station)];
    if (!actor || named === null) return station;
    const mounts = shipOf(actor).mounts.map(({ id }) => id);
    return mountStation(rename(mounts, named) ?? named);
  };
  return placings.map((placing) => {
    const { on } = placing;
    return on.kind === "ship" && on.station
      ? { ...placing, on: { ...on, station: renamed(on.ship, on.station) } }
      : placing;
  });
}

/** A scenario counts its ships from 1, and calls their mounts `m1`, `m2` and so on. */
export function scenarioConditions(
  placings: readonly Placing[],
  ships: Lineup["ships"],
  numberOf: (ship: string) => number,
): Placing<number>[] {
  return renamedPlacings(
    renamedMounts(placings, ships, (mounts, named) => `m${mounts.indexOf(named) + 1}`),
    numberOf,
  );
}

export function conditionsOfScenario(
  placings: readonly Placing<number>[],
  ships: Lineup["ships"],
  idAt: (number: number) => string,
): Placing[] {
  return renamedMounts(renamedPlacings(placings, idAt), ships, (mounts, named) => mounts[Number(named.slice(1)) - 1]);
}
