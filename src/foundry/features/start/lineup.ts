// A battle about to start: the documents that take part, and what the GM has chosen so far.
import * as v from "valibot";
import type { Placing } from "../../../battle/conditions/placing.ts";
import { OPENINGS, type Opening } from "../../../battle/opening/opening.ts";
import { ScenarioOutline, StandingChanges } from "../../../battle/scenario/format.ts";
import { FIRST_SIGHTINGS, type FirstSighting } from "../../../battle/ship/add-vessels.ts";
import { STANCES, type Stance } from "../../../battle/ship/autopilot.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import { CELL, ID } from "../../../battle/state/command.ts";
import type { Effect, Goal, Planet, Standing } from "../../../battle/state/state.ts";
import { renamedGoal } from "../../../battle/state/teams.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { ORIGIN, type Cell, type GridKind } from "../../../rules/flight/cell.ts";
import { wellAt } from "../../../rules/flight/gravity.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { MORALE_LEVELS, type MoraleLevel } from "../../../rules/morale.ts";
import type { Preset } from "../../../rules/switches/presets.ts";
import type { Switches } from "../../../rules/switches/switches.ts";
import { cellOfToken, facingOfToken, latticeOf, storedPlace } from "../../documents/scenes/scene-grid.ts";
import { isShip } from "../../documents/ships/ship-of.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import { conditionsOfScenario } from "./conditions.ts";

export const LEFT_OUT = "";
export const DEFAULT_RANGE = 12;

export interface LineupShip {
  readonly id: string;
  readonly name: string;
  readonly actor: Actor.Implementation;
  readonly token: TokenDocument.Implementation | null;
  side: string;
  reserve: boolean;
  autopilot?: boolean | undefined;
  readonly morale?: MoraleLevel | undefined;
  readonly cell: Cell;
  readonly facing?: number | undefined;
  /** Its own opening or vector, in place of its side's. */
  readonly course?: Opening | Cell | null | undefined;
  /** The ship that it waits aboard, while it is in reserve. */
  readonly carrier?: string | undefined;
  /** Whether the craft that its sheet lists go into battle with it. */
  readonly takesCraft?: boolean | undefined;
  /** A craft that has no documents of its own yet: `actor` is the one that its carrier's sheet lists. */
  readonly isPlanned?: boolean;
  /** As a scenario gave them. */
  readonly place?: number | undefined;
  /** Its carrier's place, counting from 1. */
  readonly aboard?: number | undefined;
  readonly vector?: Cell | undefined;
  readonly opening?: Opening | undefined;
  readonly arrives?: number | undefined;
  readonly standing?: Partial<Standing> | undefined;
  /** From the preparations of an encounter. */
  readonly effects?: readonly Effect[];
  stance?: Stance | undefined;
  readonly known?: FirstSighting | undefined;
}

export interface LineupSide {
  readonly id: string;
  team: string;
  name: string;
  surprised: boolean;
  /** `given` leaves each ship as its scenario has it. */
  opening: Opening | "given";
  readonly bystander?: boolean | undefined;
  readonly goal?: Goal | null | undefined;
}

export interface Lineup {
  name: string;
  preset: Preset;
  switches: Partial<Switches>;
  /** `null` for ships that have no tokens. */
  readonly scene: Scene.Implementation | null;
  readonly grid: GridKind;
  readonly sun: number | null;
  readonly tutorial?: boolean;
  readonly hunt?: ScenarioOutline["hunt"];
  readonly conditions?: readonly Placing[];
  /** Fight on the range track, though the ships stand on a map. */
  noMap: boolean;
  /** On the range track; `null` keeps the ranges that the ships stand at. */
  range: number | null;
  readonly sides: LineupSide[];
  readonly ships: LineupShip[];
  readonly planets: readonly (Planet & { readonly img: string })[];
}

/** What a scenario leaves on each of its tokens, under the flag `entry`. */
const TokenEntry = v.object({
  side: ID,
  place: v.optional(v.number()),
  vector: v.optional(CELL),
  opening: v.optional(v.picklist(OPENINGS)),
  arrives: v.optional(v.number()),
  standing: v.optional(StandingChanges),
  stance: v.optional(v.picklist(STANCES)),
  known: v.optional(v.picklist(FIRST_SIGHTINGS)),
  autopilot: v.optional(v.boolean()),
  morale: v.optional(v.picklist(MORALE_LEVELS)),
  aboard: v.optional(v.number()),
});

/** The flag `craft`, on a token or an actor that was made for a craft: its carrier's id, and the UUID on that sheet. */
const CraftEntry = v.object({ carrier: ID, uuid: v.string() });
export type CraftEntry = v.InferOutput<typeof CraftEntry>;

function flagOf<Output>(
  document: { flags: object },
  name: string,
  schema: v.GenericSchema<unknown, Output>,
): Output | null {
  const parsed = v.safeParse(schema, foundry.utils.getProperty(document.flags, `${SYSTEM_ID}.${name}`));
  return parsed.success ? parsed.output : null;
}

/** The scenario that a scene was made from, without its ships and planets. */
export function outlineOf(scene: Scene.Implementation): ScenarioOutline | null {
  return flagOf(scene, "scenario", ScenarioOutline);
}

export function craftEntryOf(document: { flags: object }): CraftEntry | null {
  return flagOf(document, "craft", CraftEntry);
}

export function newSide(id: string, name: string): LineupSide {
  return { id, team: id, name, surprised: false, opening: "rest" };
}

export function sidesInUse({ sides, ships }: Lineup): LineupSide[] {
  return sides.filter(({ id }) => ships.some(({ side }) => side === id));
}

export function usualSides(): LineupSide[] {
  return (["friendly", "hostile", "neutral"] as const).map((id) => newSide(id, t(`start.side.${id}`)));
}

function sidesOf({ sides }: ScenarioOutline, idAt: (number: number) => string): LineupSide[] {
  return sides.map(({ id, name = id, team = id, surprised, bystander, goal }) => ({
    ...{ id, name, team, surprised, bystander },
    opening: "given",
    goal: goal && renamedGoal(goal, idAt),
  }));
}

function sideByDisposition({ disposition }: { disposition: number }): string {
  return disposition > 0 ? "friendly" : disposition === 0 ? "neutral" : "hostile";
}

/** Foundry makes every token hostile, so with no friend named it is the players' ships, or else the first. */
export function findFriends(ships: readonly LineupShip[]): void {
  if (ships.some(({ side }) => side !== "hostile")) return;
  const players = ships.filter(({ actor }) => isPlayersShip(actor));
  const friends = players.length > 0 && players.length < ships.length ? players : ships.slice(0, 1);
  for (const ship of friends) ship.side = "friendly";
}

function blank(name: string): Omit<Lineup, "ships"> {
  const rules = { preset: "skirmish", switches: {} } as const;
  return {
    name,
    ...rules,
    scene: null,
    grid: "line",
    sun: null,
    noMap: false,
    range: null,
    sides: usualSides(),
    planets: [],
  };
}

/** Not the craft that were made for a carrier, which go only with it. */
export function worldShips(): Actor.Implementation[] {
  return game.actors.filter((actor) => isShip(actor) && !craftEntryOf(actor));
}

/** The world's ships, for a battle with no scene. Those of the players start in it. */
export function lineupOfActors(actors: readonly Actor.Implementation[] = worldShips()): Lineup {
  const ships = actors.map((actor): LineupShip => {
    const side = isPlayersShip(actor) ? "friendly" : actors.length > 4 ? LEFT_OUT : "hostile";
    return { id: idOf(actor), name: actor.name, actor, token: null, side, reserve: false, cell: ORIGIN };
  });
  findFriends(ships);
  return { ...blank(t("start.defaultName")), range: DEFAULT_RANGE, ships };
}

/** With fewer than two ships among the chosen tokens, every ship on the scene takes part. */
export function lineupOfScene(scene: Scene.Implementation, chosen: readonly TokenDocument.Implementation[]): Lineup {
  const lattice = latticeOf(scene);
  const outline = outlineOf(scene);
  const cellOf = (token: TokenDocument.Implementation): Cell => (lattice ? cellOfToken(lattice, token) : ORIGIN);
  const picked = chosen.filter(({ actor }) => isShip(actor));
  const ships = (picked.length > 1 ? picked : scene.tokens.contents).flatMap((token): LineupShip[] => {
    const { actor, name, hidden: reserve } = token;
    if (!actor || !isShip(actor) || (reserve && craftEntryOf(token))) return [];
    const entry = outline && flagOf(token, "entry", TokenEntry);
    // A token that nobody has turned is left to face its enemy.
    const facing = lattice && (entry || storedPlace(token).rotation !== 0) ? facingOfToken(lattice, token) : undefined;
    return [
      {
        side: sideByDisposition(token),
        ...entry,
        id: idOf(token),
        name,
        actor,
        token,
        reserve,
        cell: cellOf(token),
        facing,
      },
    ];
  });
  const planets = scene.tokens.contents.flatMap((token) => {
    const source = lattice && sourceOf(token.actor, "planet");
    if (!source) return [];
    const { gravity, atmosphere, large } = source;
    return [
      {
        id: idOf(token),
        name: token.name,
        cell: cellOf(token),
        gravity,
        atmosphere,
        large,
        img: token.actor?.img ?? "",
      },
    ];
  });
  const grid = lattice?.kind ?? "line";
  const lineup = { ...blank(scene.name), scene, grid, range: lattice ? null : DEFAULT_RANGE, ships, planets } as const;
  if (outline) return fromOutline(lineup, outline);

  findFriends(ships);
  const sky = skyOf({ grid, planets, sun: null });
  for (const lineupSide of lineup.sides) {
    const own = ships.filter(({ side }) => side === lineupSide.id);
    // At rest in a gravity well is falling.
    if (own.some(({ cell }) => wellAt(sky, cell))) lineupSide.opening = "orbit";
  }
  return lineup;
}

/** Ships that were added to a scenario's scene join its players if friendly, and its other side if not. */
export function fromOutline(lineup: Lineup, outline: ScenarioOutline): Lineup {
  const { name, preset, switches, sun, sides, tutorial, hunt } = outline;
  for (const ship of lineup.ships.filter(({ side }) => !sides.some(({ id }) => id === side))) {
    const isFriend = ship.side === "friendly" || isPlayersShip(ship.actor);
    ship.side = (sides.find(({ players }) => players === isFriend) ?? sides[0])?.id ?? LEFT_OUT;
  }
  // The server keeps tokens in no order, and a scenario may tell its first ship from its second.
  const sorted = lineup.ships.toSorted(
    (a, b) => (a.place ?? LIMITS.shipsPerBattle) - (b.place ?? LIMITS.shipsPerBattle),
  );
  const idAt = (number: number): string => sorted.find(({ place }) => place === number - 1)?.id ?? "";
  const ships = sorted.map((ship) => (ship.aboard ? { ...ship, carrier: idAt(ship.aboard) } : ship));
  return {
    ...lineup,
    ships,
    name,
    preset,
    switches: { ...switches },
    sun,
    tutorial,
    hunt,
    sides: sidesOf(outline, idAt),
    conditions: conditionsOfScenario(outline.conditions ?? [], ships, idAt),
  };
}

export function currentLineup(): Lineup {
  const scene = game.scenes.viewed;
  const selected = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  const lineup =
    scene &&
    lineupOfScene(
      scene,
      selected.map(({ document }) => document),
    );
  return lineup && lineup.ships.length > 0 ? lineup : lineupOfActors();
}

export function isOnTrack({ noMap, grid }: Lineup): boolean {
  return noMap || grid === "line";
}
