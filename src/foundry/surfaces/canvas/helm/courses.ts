// The course plotter. A destination is kept in this tab only: it is plotted afresh from each view, and never sent.
import { courseFor, type Destination } from "../../../../battle/flight/course.ts";
import { skyOf } from "../../../../battle/space/sky.ts";
import { findVessel, isActive, isPresent, nameOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import type { Cell } from "../../../../rules/flight/cell.ts";
import { planetAt, wellRadius } from "../../../../rules/flight/gravity.ts";
import type { Course } from "../../../../rules/flight/plotter.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import { plural, t } from "../../../platform/words/words.ts";
import { refresh, updateSelection } from "../selection.ts";

export type CourseKind = Destination["kind"];
type Place = { readonly ship: ShipId } | { readonly planet: string } | { readonly cell: Cell };

interface CourseChoice {
  readonly place: Place;
  readonly aim: CourseKind;
}

export interface Plot extends Course, CourseChoice {
  /** The aims that make sense for that place, the usual one first. */
  readonly aims: readonly CourseKind[];
  readonly summary: string;
}

/** Of a course that never gets there, only the start is worth drawing. */
const LEGS_OF_A_START = 6;

const choices = new Map<ShipId, CourseChoice>();
let last: { view: BattleView; choice: CourseChoice; plot: Plot | null } | undefined;

function aimsFor(view: BattleView, place: Place): [CourseKind, ...CourseKind[]] {
  if ("ship" in place) return ["stop", "reach", "match"];
  if ("cell" in place) return ["stop", "reach"];
  const planet = skyOf(view.map).planets.find(({ id }) => id === place.planet);
  return planet && wellRadius(planet) > 0 ? ["orbit", "reach"] : ["reach"];
}

/** `null` once the ship or planet is gone. */
function resolve(view: BattleView, { place, aim }: CourseChoice): { destination: Destination; name: string } | null {
  const kind = aim === "orbit" ? "reach" : aim;
  if ("cell" in place) return { destination: { kind, to: place.cell }, name: t("canvas.course.thatCell") };
  if ("ship" in place) {
    const vessel = findVessel(view, place.ship);
    return vessel && isPresent(vessel) ? { destination: { kind, to: vessel.id }, name: nameOf(view, vessel.id) } : null;
  }
  const planet = view.map.planets.find(({ id }) => id === place.planet);
  if (!planet) return null;
  const destination: Destination = aim === "orbit" ? { kind: aim, planet: planet.id } : { kind, to: planet.cell };
  return { destination, name: planet.name };
}

/** What the aim is called, which depends on the kind of place. */
export function aimKey({ place }: CourseChoice, aim: CourseKind): KeyUnder<"canvas.course.aim"> {
  if ("planet" in place && aim === "reach") return "land";
  return "ship" in place && aim === "stop" ? "alongside" : aim;
}

function plotted(view: BattleView, id: ShipId, choice: CourseChoice): Plot | null {
  const goal = resolve(view, choice);
  if (!goal) return null;
  const course = courseFor(view, id, goal.destination);
  const what = t(`canvas.course.goal.${aimKey(choice, choice.aim)}`, { place: goal.name });
  const summary = course.arrives
    ? plural("canvas.course.arrives", course.legs.length, { what })
    : t(course.legs.length > 0 ? "canvas.course.tooFar" : "canvas.course.doomed", { what });
  const legs = course.arrives ? course.legs : course.legs.slice(0, LEGS_OF_A_START);
  return { ...course, legs, ...choice, aims: aimsFor(view, choice.place), summary };
}

export function plotOf(view: BattleView, id: ShipId): Plot | null {
  const choice = choices.get(id);
  if (!choice || !isActive(view, id)) return null;
  if (last?.view !== view || last.choice !== choice) last = { view, choice, plot: plotted(view, id, choice) };
  return last.plot;
}

export function setAim(id: ShipId, aim: CourseKind): void {
  const choice = choices.get(id);
  if (choice) choices.set(id, { ...choice, aim });
  refresh();
}

/** With no ship named, every course. */
export function dropCourse(id?: ShipId): void {
  if (id === undefined) choices.clear();
  else choices.delete(id);
  refresh();
}

export function askForDestination(viewNow: () => BattleView | undefined, id: ShipId): void {
  const answer = (cell: Cell, ship: ShipId | null): void => {
    const view = viewNow();
    if (!view) return;
    const planet = planetAt(skyOf(view.map), cell);
    const place = planet ? { planet: planet.id } : ship && ship !== id ? { ship } : { cell };
    choices.set(id, { place, aim: aimsFor(view, place)[0] });
    updateSelection({ selected: id });
  };
  updateSelection({ prompt: { id: "course", text: t("canvas.course.prompt"), answer } });
}
