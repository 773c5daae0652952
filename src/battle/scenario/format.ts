// A scenario file. The defaults are part of format 1: changing one would change files that people have saved.
import * as v from "valibot";
import { GRID_KINDS } from "../../rules/flight/cell.ts";
import { facingCount } from "../../rules/flight/grid.ts";
import { LIMITS } from "../../rules/limits.ts";
import { MORALE_LEVELS } from "../../rules/morale.ts";
import { recordOf } from "../../rules/numbers.ts";
import { BRIDGE_STATIONS } from "../../rules/ship/crew.ts";
import { PRESET_IDS } from "../../rules/switches/presets.ts";
import { SwitchChanges } from "../../rules/switches/schema.ts";
import { refusal, word, type Refusal, type Result, type Value } from "../../rules/words.ts";
import { placingsSchema } from "../conditions/placing.ts";
import { HUNT_TERMS } from "../hunt/terms.ts";
import { OPENINGS } from "../opening/opening.ts";
import { FIRST_SIGHTINGS } from "../ship/add-vessels.ts";
import { STANCES } from "../ship/autopilot.ts";
import { goalSchema } from "../sides/goals.ts";
import { CELL, ID, wholeNumber } from "../state/command.ts";
import { STANDING_ANSWERS, STANDING_MATTERS } from "../state/state.ts";
import { shipOfGoal } from "../state/teams.ts";
import { GM } from "../view.ts";

export const SCENARIO_FORMAT = 1;

const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200));
const flag = v.optional(v.boolean(), false);

export const StandingChanges = v.strictObject(
  recordOf(STANDING_MATTERS, () => v.exactOptional(v.picklist(STANDING_ANSWERS))),
);

/** A ship of the file, counting from 1. */
const SHIP_NUMBER = wholeNumber(1, LIMITS.shipsPerBattle);

const ScenarioShip = v.strictObject({
  /** A slug of the catalog, or a ship as a fleet file writes it. */
  ship: v.union([ID, v.record(v.string(), v.unknown())]),
  name: v.optional(name),
  /** The UUID of an actor that serves in its place, in a world that has it. */
  actor: v.optional(v.string()),
  side: ID,
  cell: CELL,
  vector: v.optional(CELL),
  opening: v.optional(v.picklist(OPENINGS), "rest"),
  facing: v.optional(wholeNumber(0, 7)),
  standing: v.optional(StandingChanges, {}),
  /** Whether it starts on autopilot. One that does is not given to the players, whatever its side. */
  autopilot: v.optional(v.boolean()),
  /** What the autopilot does with it. An escort stays with its largest ally. */
  stance: v.optional(v.picklist(STANCES)),
  /** In a hunt, what the other teams know of it at the start. */
  known: v.optional(v.picklist(FIRST_SIGHTINGS)),
  reserve: flag,
  /** The turn in which a reserve comes in by itself. */
  arrives: v.optional(wholeNumber(2, 1000)),
  morale: v.optional(v.picklist(MORALE_LEVELS)),
  /** The carrier that it starts aboard. */
  aboard: v.optional(SHIP_NUMBER),
  /** Ready-made characters, by slug. A number stands for the gunner of that mount, counting from 1. */
  crew: v.optional(
    v.array(
      v.strictObject({
        character: ID,
        stations: v.array(v.union([v.picklist(BRIDGE_STATIONS), wholeNumber(1, LIMITS.mountsPerShip)])),
      }),
    ),
    [],
  ),
});

const ScenarioFile = v.strictObject({
  format: v.literal(SCENARIO_FORMAT),
  name,
  description: v.optional(v.string(), ""),
  preset: v.optional(v.picklist(PRESET_IDS), "skirmish"),
  switches: v.optional(SwitchChanges, {}),
  /** The first ship must escape the second, by the tutorial's rules. */
  tutorial: flag,
  hunt: v.optional(v.strictObject(HUNT_TERMS)),
  grid: v.optional(v.picklist(GRID_KINDS), "square"),
  sun: v.optional(v.nullable(wholeNumber(0, 7)), null),
  planets: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          name,
          /** The catalog planet whose picture it has. */
          look: v.optional(ID, "garden"),
          cell: CELL,
          gravity: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.gravity)), 1),
          atmosphere: v.optional(v.boolean(), true),
          large: flag,
        }),
      ),
      v.maxLength(LIMITS.planetsPerBattle),
    ),
    [],
  ),
  sides: v.pipe(
    v.array(
      v.strictObject({
        id: ID,
        name: v.optional(name),
        team: v.optional(ID),
        players: flag,
        surprised: flag,
        bystander: v.optional(v.boolean()),
        goal: v.optional(goalSchema(SHIP_NUMBER)),
      }),
    ),
    v.nonEmpty(),
  ),
  /** A mount's station is `mount:m1` for a ship's first, and so on. */
  conditions: v.optional(placingsSchema(SHIP_NUMBER)),
  ships: v.pipe(v.array(ScenarioShip), v.nonEmpty(), v.maxLength(LIMITS.shipsPerBattle)),
});

/** A scenario without its ships and planets. */
export const ScenarioOutline = v.omit(ScenarioFile, ["ships", "planets"]);
export type ScenarioOutline = v.InferOutput<typeof ScenarioOutline>;

/** As written, with defaults left out. */
export type ScenarioDraft = v.InferInput<typeof ScenarioFile>;
export type Scenario = v.InferOutput<typeof ScenarioFile>;
export type ScenarioShip = Scenario["ships"][number];

export function badScenario(field: string, problem: Value): Refusal {
  return refusal("badScenario", { field, problem });
}

function contradiction({ sides, ships, grid, sun, conditions = [] }: Scenario): Refusal | null {
  const ids = sides.map(({ id }) => id);
  if (ids.includes(GM) || new Set(ids).size < ids.length) return refusal("badSides");
  const facings = facingCount(grid);
  if ((sun ?? 0) >= facings) return refusal("scenarioFacing", { field: "sun", most: facings - 1 });
  for (const [index, { side, facing = 0, cell, vector }] of ships.entries()) {
    const field = `ships.${index}`;
    if (!ids.includes(side)) return refusal("scenarioSide", { field, side });
    if (facing >= facings) return refusal("scenarioFacing", { field, most: facings - 1 });
    if (grid === "line" && (cell.y !== 0 || vector?.y)) return refusal("scenarioOffTrack", { field });
  }
  const numbers = [
    ...ships.map(({ aboard }, index) => [`ships.${index}.aboard`, aboard] as const),
    ...sides.map(({ goal }, index) => [`sides.${index}.goal`, goal && shipOfGoal(goal)] as const),
    ...conditions.map(({ on }, index) => [`conditions.${index}.on`, on.kind === "ship" ? on.ship : undefined] as const),
  ];
  for (const [field, number = 1] of numbers) {
    if (number > ships.length) return refusal("scenarioShipNumber", { field, number, most: ships.length });
  }
  return null;
}

/** The schema's own words, except where they would puzzle a GM. */
function problemOf({ type, expected, received, message }: v.BaseIssue<unknown>): Value {
  if (expected === "never") return word("scenarioProblem.unknown");
  return received === "undefined" || type === "non_empty" ? word("scenarioProblem.missing") : message;
}

/** Checks a file's parsed JSON. */
export function readScenario(data: unknown): Result<Scenario> {
  const stamped = v.safeParse(v.object({ format: v.number() }), data);
  if (!stamped.success) return refusal("notAScenario");
  if (stamped.output.format > SCENARIO_FORMAT) return refusal("scenarioTooNew", stamped.output);
  const parsed = v.safeParse(ScenarioFile, data, { abortEarly: true });
  if (parsed.success) return contradiction(parsed.output) ?? parsed.output;
  return badScenario(v.getDotPath(parsed.issues[0]) ?? "format", problemOf(parsed.issues[0]));
}
