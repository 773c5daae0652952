// The forces that a search chooses among: a few ships of one or two classes, with better or worse crews.
import type { Dice } from "../rules/dice/dice.ts";
import { clamp, sum } from "../rules/numbers.ts";
import { combatRating } from "../rules/orders/combat-rating.ts";
import { ALERTNESS, CREW_QUALITIES, type Ship } from "../rules/ship/ship.ts";
import { oneOf, wobble } from "./chance.ts";
import type { Hull, Kind } from "./hulls.ts";

export type Crew = Pick<Ship, "crewSkill" | "crewQuality" | "alertness">;

/** Ships that would sail together, strongest first. */
export interface Squadron {
  readonly hulls: readonly Hull[];
  /** The logarithm of its rough strength against the party's. */
  readonly edge: number;
  /** Each class's share of that strength. */
  readonly shares: ReadonlyMap<Hull, number>;
  /** How much less a GM would want it than another that is as fair. */
  readonly dislike: number;
}

export interface Force {
  readonly squadron: Squadron;
  readonly crews: readonly Crew[];
  /** Levels of skill by which its crews are better than their sheets say, on average. */
  readonly drill: number;
}

const MOST_SQUADRONS = 120;
const DRAWS = 1500;
/** The rough strength is seldom out by more than this factor. */
const WIDEST_EDGE = Math.log(8);
const MOST_SKILL = 6;
/** In levels of skill. A half is a more alert crew, and a quarter is that in half of the ships. */
const DRILLS = Array.from({ length: 21 }, (_, index) => index / 4 - 2);
const SOURCE_DISLIKE = { candidate: 0, catalog: 0.1, design: 0.7 } as const;

/** Only a first guess, which the battles correct. */
export function strengthOf(ship: Ship): number {
  return combatRating(ship) * 1.1 ** (ship.crewSkill + ship.computer.model / 2);
}

function squadronOf(dice: Dice, ships: readonly Hull[], party: number): Squadron {
  const hulls = ships.toSorted((a, b) => strengthOf(b.sheet) - strengthOf(a.sheet));
  const strength = sum(hulls.map(({ sheet }) => strengthOf(sheet)));
  const shares = new Map<Hull, number>();
  for (const hull of hulls) shares.set(hull, (shares.get(hull) ?? 0) + strengthOf(hull.sheet) / strength);
  const sources = sum(hulls.map(({ source }) => SOURCE_DISLIKE[source.from])) / hulls.length;
  // Fewer ships are quicker to play, and the seed's part makes one proposal differ from the next.
  const dislike = sources + 0.6 * Math.log(hulls.length) + 0.5 * wobble(dice);
  return { hulls, edge: Math.log(strength / party), shares, dislike };
}

function sailTogether(kind: Kind, ships: readonly Hull[]): boolean {
  // A convoy's escort may be of any size, but there must be something to escort.
  if (kind === "merchants") return ships.some(({ stance }) => stance !== "escort");
  const strengths = ships.map(({ sheet }) => strengthOf(sheet));
  return Math.max(...strengths) <= 8 * Math.min(...strengths);
}

/** A spread of squadrons round the party's strength, or the nearest that there are. */
export function squadronsFor(dice: Dice, kind: Kind, hulls: readonly Hull[], party: number, most: number): Squadron[] {
  const offBy = ({ sheet }: Hull): number => {
    const edge = Math.log(strengthOf(sheet) / party);
    return Math.max(0, edge - WIDEST_EDGE, -edge - WIDEST_EDGE - Math.log(most));
  };
  const least = Math.min(...hulls.map(offBy));
  const near = hulls.filter((hull) => offBy(hull) <= least);
  const consorts = kind === "merchants" ? hulls.filter((hull) => near.includes(hull) || hull.sheet.tons <= 4000) : near;
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  const found = new Map<string, Squadron>();
  const offer = (ships: readonly Hull[]): void => {
    const key = String(ships.map((hull) => hulls.indexOf(hull)).sort((a, b) => a - b));
    if (!found.has(key) && sailTogether(kind, ships)) found.set(key, squadronOf(dice, ships, party));
  };
  for (const hull of near) offer([hull]);
  for (let draw = 0; draw < DRAWS && near.length > 0; draw++) {
    const [first, second, count] = [oneOf(dice, near), oneOf(dice, consorts), oneOf(dice, counts)];
    const firsts = dice() <= 2 ? count : oneOf(dice, counts.slice(0, count));
    offer(counts.slice(0, count).map((number) => (number <= firsts ? first : second)));
  }
  // The best liked at each strength, so that the search has somewhere to go however wrong the first guess is.
  const taken = new Map<number, number>();
  const ranked = [...found.values()]
    .sort((a, b) => a.dislike - b.dislike)
    .map((squadron) => {
      const band = Math.round(squadron.edge * 4);
      const place = taken.get(band) ?? 0;
      taken.set(band, place + 1);
      return { squadron, rank: place + 2 * Math.abs(squadron.edge) };
    });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SQUADRONS)
    .map(({ squadron }) => squadron);
}

function crewOf(ship: Ship, drill: number, readiness: boolean): Crew {
  const crewSkill = clamp(ship.crewSkill + Math.trunc(drill), 0, Math.max(MOST_SKILL, ship.crewSkill));
  const shifted = <Grade>(grades: readonly Grade[], grade: Grade, by: number): Grade =>
    grades[clamp(grades.indexOf(grade) + by, 0, grades.length - 1)] ?? grade;
  return {
    crewSkill,
    crewQuality: shifted(CREW_QUALITIES, ship.crewQuality, crewSkill - ship.crewSkill),
    alertness: shifted(ALERTNESS, ship.alertness, readiness ? Math.sign(drill % 1) : 0),
  };
}

/** One squadron with each of the crews that it may have. Alertness counts only under readiness. */
export function forcesOf(squadron: Squadron, readiness: boolean): Force[] {
  const { hulls } = squadron;
  const forces = new Map<string, Force>();
  for (const wanted of DRILLS) {
    const rounded = (index: number): number => (index % 2 === 0 ? Math.ceil(wanted * 2) : Math.floor(wanted * 2)) / 2;
    const crews = hulls.map(({ sheet }, index) => crewOf(sheet, rounded(index), readiness));
    const gains = hulls.map(({ sheet }, index) => levelOf(crews[index] ?? sheet) - levelOf(sheet));
    forces.set(JSON.stringify(crews), { squadron, crews, drill: sum(gains) / gains.length });
  }
  return [...forces.values()];
}

function levelOf({ crewSkill, alertness }: Crew): number {
  return crewSkill + ALERTNESS.indexOf(alertness) / 2;
}
