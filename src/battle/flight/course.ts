import type { Cell } from "../../rules/flight/cell.ts";
import { planetAt } from "../../rules/flight/gravity.ts";
import { plotCourse, type Course, type CourseGoal, type Mark, type PlotBounds } from "../../rules/flight/plotter.ts";
import { driftOf, skyOf } from "../space/sky.ts";
import { refuse } from "../state/refused.ts";
import { vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { moveLimits, nextMoveTurn, safeLandingSpeed } from "./limits.ts";

/** What a pilot asks of the course plotter. Another ship is taken to coast. */
export type Destination =
  | { readonly kind: "reach" | "stop" | "match"; readonly to: Cell | ShipId; readonly within?: number }
  | { readonly kind: "orbit"; readonly planet: string };

/** Another ship, as the next move of this one will find it. */
function markOf(battle: Battle, id: ShipId, other: ShipId): Mark {
  const { cell, vector, thisTurn } = vesselOf(battle, other);
  if (!vesselOf(battle, id).thisTurn.moved) return { cell, vector, moved: thisTurn.moved };
  return thisTurn.moved ? { cell, vector } : driftOf(battle, other);
}

function courseGoalOf(battle: Battle, id: ShipId, destination: Destination): CourseGoal {
  if (destination.kind === "orbit") {
    const planet = skyOf(battle.map).planets.find((each) => each.id === destination.planet);
    return { kind: "orbit", planet: planet ?? refuse("noSuchPlanet") };
  }
  const { kind, to, within = 0 } = destination;
  return { kind, within, mark: typeof to === "string" ? markOf(battle, id, to) : { cell: to } };
}

/** The quickest course from a ship's next move on. Its first leg's `cell` and `facing` make a legal `move`. */
export function courseFor(battle: Battle, id: ShipId, destination: Destination, bounds?: PlotBounds): Course {
  const { cell, vector, facing } = vesselOf(battle, id);
  const sky = skyOf(battle.map);
  const goal = courseGoalOf(battle, id, destination);
  const ground = goal.kind === "orbit" ? undefined : planetAt(sky, goal.mark.cell);
  const first = nextMoveTurn(battle, id);
  const flyer = {
    cell,
    vector,
    facing,
    limits: (move: number) => moveLimits(battle, id, first + move),
    landingSpeed: ground ? safeLandingSpeed(battle, id, ground) : 0,
  };
  return plotCourse(sky, flyer, goal, bounds);
}
