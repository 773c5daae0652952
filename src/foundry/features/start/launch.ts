import { onTrack, underWay, type PlacedShip, type StartingPositions } from "../../../battle/opening/opening.ts";
import { switchesOf, type Preset } from "../../../battle/opening/presets.ts";
import { AUTOPILOT_OFF } from "../../../battle/state/initial.ts";
import type { Switches } from "../../../battle/state/switches.ts";
import { isRefusal, refusal, type Refusal, type Result } from "../../../rules/words.ts";
import { numberCopies } from "../../documents/ships/namesakes.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { showRefusal } from "../../platform/relay/this-tab.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { launchBattle } from "../../session/battle/launch.ts";
import { worldRules } from "../../session/out-of-battle/world-rules.ts";
import { makeAssignmentsFinal, assignCrews } from "./crew-assignments.ts";
import { sidesInUse, type Lineup, type LineupShip, type LineupSide } from "./lineup.ts";

/** The GM's choices over the preset's, with the world's house rules that no preset speaks of. */
export function rulesOf({ preset, switches }: { preset: Preset; switches: Partial<Switches> }): Switches {
  const { readiness, mirrorDms, confirmDamage } = worldRules();
  return switchesOf(preset, { readiness, mirrorDms, confirmDamage, ...switches });
}

export function takingPart({ ships, sides }: Lineup): { ship: LineupShip; lineupSide: LineupSide }[] {
  return ships.flatMap((ship) =>
    sides.filter(({ id }) => id === ship.side).map((lineupSide) => ({ ship, lineupSide })),
  );
}

export function lineupPositions(lineup: Lineup): StartingPositions {
  const { grid, sun, noMap, range } = lineup;
  const ships = takingPart(lineup).map(({ ship, lineupSide }): PlacedShip => {
    const {
      id,
      actor,
      side,
      cell,
      facing,
      vector,
      reserve,
      arrives,
      standing = {},
      known,
      stance = AUTOPILOT_OFF.stance,
    } = ship;
    const given = lineupSide.opening === "given";
    return {
      ...{
        id,
        side,
        cell,
        standing,
        sheet: shipOf(actor),
        protected: isPlayersShip(actor),
        surprised: lineupSide.surprised,
      },
      autopilot: { ...AUTOPILOT_OFF, stance, stations: ship.autopilot ? "all" : [] },
      status: reserve ? "reserve" : "active",
      arrives: (reserve && arrives) || null,
      opening: lineupSide.opening === "given" ? (ship.opening ?? "rest") : lineupSide.opening,
      ...(known && { known }),
      ...(ship.effects && { effects: ship.effects }),
      ...(given && vector && { vector }),
      ...(facing !== undefined && { facing }),
    };
  });
  const positions = {
    switches: rulesOf(lineup),
    ...(lineup.tutorial && { tutorial: true }),
    ...(lineup.hunt && { hunt: lineup.hunt }),
    map: { grid, sun, planets: lineup.planets.map(({ img: _img, ...planet }) => planet) },
    sides: sidesInUse(lineup).map(({ id, name, team }) => ({ id, name, team })),
    ships,
  };
  return noMap || grid === "line" ? onTrack(positions, range ?? undefined) : positions;
}

export function lineupRefusal(lineup: Lineup): Refusal | null {
  const teams = new Set(takingPart(lineup).map(({ lineupSide }) => lineupSide.team));
  return teams.size < 2 ? refusal("needsTwoSides") : null;
}

/** The result is the battle's id. Unless told not to, it brings the players to its scene. */
export async function launchLineup(lineup: Lineup, { activate = true } = {}): Promise<Result<string>> {
  const refused = lineupRefusal(lineup);
  if (refused) return showRefusal(refused);
  await numberCopies(takingPart(lineup).flatMap(({ ship }) => ship.token ?? []));
  const assigned = await assignCrews(takingPart(lineup).map(({ ship }) => ship));
  const setup = underWay(lineupPositions(lineup));
  const scene = setup.map?.grid === "line" ? null : (lineup.scene?.id ?? null);
  const documents = takingPart(lineup).map(({ ship: { id, actor, token, name } }) => [
    id,
    { actor: actor.uuid, token: token?.uuid ?? null, name: token?.name ?? name },
  ]);
  const battle = await launchBattle(setup, { name: lineup.name, scene, ships: Object.fromEntries(documents) });
  if (isRefusal(battle)) return battle;
  await makeAssignmentsFinal(assigned);
  if (activate && scene && !lineup.scene?.active) await lineup.scene?.activate();
  return battle;
}
