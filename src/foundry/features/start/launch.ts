import { onTrack, underWay, type PlacedShip, type StartingPositions } from "../../../battle/opening/opening.ts";
import { AUTOPILOT_OFF } from "../../../battle/state/initial.ts";
import type { Goal } from "../../../battle/state/state.ts";
import { shipOfGoal } from "../../../battle/state/teams.ts";
import { switchesOf, type Preset } from "../../../rules/switches/presets.ts";
import type { Switches } from "../../../rules/switches/switches.ts";
import { refusal, type Refusal, type Result } from "../../../rules/words.ts";
import { numberCopies } from "../../documents/ships/namesakes.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { showRefusal } from "../../platform/relay/this-tab.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { launchBattle } from "../../session/battle/launch.ts";
import type { Sequel } from "../../session/battle/writer.ts";
import { worldRules } from "../../session/out-of-battle/world-rules.ts";
import { conditionsInForce } from "./conditions.ts";
import { assignCrews, finalAssignmentWrite } from "./crew-assignments.ts";
import { isOnTrack, sidesInUse, type Lineup, type LineupShip, type LineupSide } from "./lineup.ts";

/** The GM's choices over the preset's, with the world's house rules that no preset speaks of. */
export function rulesOf({ preset, switches }: { preset: Preset; switches: Partial<Switches> }): Switches {
  const { plainRolls, readiness, mirrorDms, confirmDamage, hitTables } = worldRules();
  return switchesOf(preset, {
    ...(plainRolls && { plainRolls }),
    readiness,
    mirrorDms,
    confirmDamage,
    ...(hitTables && { hitTables }),
    ...switches,
  });
}

export function takingPart({ ships, sides }: Lineup): { ship: LineupShip; lineupSide: LineupSide }[] {
  return ships.flatMap((ship) =>
    sides.filter(({ id }) => id === ship.side).map((lineupSide) => ({ ship, lineupSide })),
  );
}

function motionOf(ship: LineupShip, { opening }: LineupSide): Pick<PlacedShip, "opening" | "vector"> {
  const { course, vector } = ship;
  if (course) return typeof course === "string" ? { opening: course } : { opening: "rest", vector: course };
  return opening === "given" ? { opening: ship.opening ?? "rest", ...(vector && { vector }) } : { opening };
}

/** The ship that it starts aboard. A craft whose carrier is not on its side waits like any reserve. */
export function carrierOf({ ships }: Lineup, { reserve, carrier, side }: LineupShip): LineupShip | undefined {
  return reserve && carrier ? ships.find((other) => other.id === carrier && other.side === side) : undefined;
}

/** Whether a side could have this goal, as the ships and sides now stand. */
export function canHaveGoal({ ships, sides }: Lineup, own: LineupSide, goal: Goal): boolean {
  const named = shipOfGoal(goal);
  if (own.bystander || named === undefined) return !own.bystander;
  const side = sides.find(({ id }) => id === ships.find((ship) => ship.id === named)?.side);
  if (!side || "reach" in goal) return side?.id === own.id;
  const isAlly = !side.bystander && side.team === own.team;
  return "take" in goal ? !isAlly : isAlly || !!side.bystander;
}

/** A goal lapses while the ship that it names is gone, or on the wrong side. */
export function goalInForce(lineup: Lineup, side: LineupSide): Goal | undefined {
  return side.goal && canHaveGoal(lineup, side, side.goal) ? side.goal : undefined;
}

export function lineupPositions(lineup: Lineup): StartingPositions {
  const { grid, sun, range } = lineup;
  const ships = takingPart(lineup).map(({ ship, lineupSide }): PlacedShip => {
    const { id, actor, side, cell, facing, reserve, arrives, standing = {}, known, morale } = ship;
    const { stance = AUTOPILOT_OFF.stance } = ship;
    const carrier = carrierOf(lineup, ship);
    return {
      ...{ id, side, cell, standing, surprised: lineupSide.surprised },
      sheet: ship.isPlanned ? { ...shipOf(actor), name: ship.name } : shipOf(actor),
      protected: isPlayersShip(ship.isPlanned && carrier ? carrier.actor : actor),
      autopilot: { ...AUTOPILOT_OFF, stance, stations: ship.autopilot ? "all" : [] },
      status: reserve ? "reserve" : "active",
      arrives: (reserve && arrives) || null,
      ...motionOf(ship, lineupSide),
      ...(known && { known }),
      ...(morale && { morale }),
      ...(carrier && { carrier: carrier.id }),
      ...(ship.effects && { effects: ship.effects }),
      ...(facing !== undefined && { facing }),
    };
  });
  const sides = sidesInUse(lineup).map((side) => {
    const { id, name, team, bystander } = side;
    const goal = goalInForce(lineup, side);
    return { id, name, team, ...(bystander && { bystander, team: id }), ...(goal && { goal }) };
  });
  const conditions = conditionsInForce(lineup);
  const positions = {
    switches: rulesOf(lineup),
    ...(lineup.tutorial && { tutorial: true }),
    ...(lineup.hunt && { hunt: lineup.hunt }),
    ...(conditions.length > 0 && { conditions }),
    map: { grid, sun, planets: lineup.planets.map(({ img: _img, ...planet }) => planet) },
    sides,
    ships,
  };
  return isOnTrack(lineup) ? onTrack(positions, range ?? undefined) : positions;
}

export function lineupRefusal(lineup: Lineup): Refusal | null {
  const fighting = sidesInUse(lineup).filter(({ bystander }) => !bystander);
  const teams = new Set(fighting.map(({ team }) => team));
  return teams.size < 2 && !fighting.some((side) => goalInForce(lineup, side)) ? refusal("needsTwoSides") : null;
}

/** The result is the battle's id. Unless told not to, it brings the players to its scene. */
export async function launchLineup(
  lineup: Lineup,
  { activate = true, writes = [] }: Partial<Sequel> = {},
): Promise<Result<string>> {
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
  const sequel = { activate, writes: [...writes, ...assigned.map(finalAssignmentWrite)] };
  return launchBattle(setup, { name: lineup.name, scene, ships: Object.fromEntries(documents) }, sequel);
}
