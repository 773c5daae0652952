import { jackModifier, skillValues } from "../character/rating.ts";
import { modifier, type Applies, type Modifier } from "../modifier.ts";
import { isUnmanned, mountStation, skillAt, type Skill, type Station } from "../ship/crew.ts";
import { mannedMounts } from "../ship/manning.ts";
import { beamsOf, type Mount } from "../ship/mount.ts";
import type { Ship } from "../ship/ship.ts";
import type { KeyUnder } from "../text-keys.ts";
import { word, type Value } from "../words.ts";
import { efficiency } from "./readiness.ts";

/** Above this a ship checks readiness by section, not by gunner. */
export const SECTION_TONS = 1000;

/** Whoever makes one readiness check: the pilot, a gunner, or a section. */
export interface Post {
  readonly id: string;
  readonly name: Value;
}

function sectionOf(mount: Mount): KeyUnder<"section"> {
  const beams = beamsOf(mount);
  if (beams.length > 0) return beams.every(({ weapon }) => weapon.laser) ? "lasers" : "heavyBeams";
  return mount.weapons.missileRack > 0 ? "missiles" : "sand";
}

export function gunnerPost(ship: Ship, mount: Mount): Post {
  if (ship.tons > SECTION_TONS) return { id: sectionOf(mount), name: word(`section.${sectionOf(mount)}`) };
  const station = mountStation(mount.id);
  return { id: station, name: ship.crew[station]?.name ?? mount.name };
}

/** An unmanned station has nobody to be ready. */
export function postsOf(ship: Ship): Post[] {
  const posts = new Map(
    mannedMounts(ship)
      .map((mount) => gunnerPost(ship, mount))
      .map((post) => [post.id, post]),
  );
  const pilot = { id: "pilot", name: ship.crew.pilot?.name ?? word("station.pilot") };
  return [...(isUnmanned(ship, "pilot") ? [] : [pilot]), ...posts.values()];
}

export function readinessAt(ship: Ship, post: string): number {
  return ship.readiness[post] ?? 0;
}

/** Outside a battle, a crew that has none rolls it with its first shot. */
export function hasReadiness({ readiness, readinessRolled }: Ship): boolean {
  return readinessRolled || Object.values(readiness).some((value) => value !== 0);
}

function rating(ship: Ship, station: Station, post: string, skill: Skill, applies: Applies): Modifier[] {
  const level = skillAt(ship, station, skill);
  const values = skillValues(ship, station, skill);
  return [
    // Listed even at 0, so that a skilled gunner can see that the skill was counted.
    { source: level === null ? "untrained" : "efficiency", applies, value: efficiency(level), values },
    ...(level === null ? jackModifier(ship.crew[station], applies, efficiency(null) - efficiency(0)) : []),
    ...modifier("readiness", applies, isUnmanned(ship, station) ? 0 : readinessAt(ship, post)),
  ];
}

/** Efficiency and readiness, which together replace the skill DM. */
export function gunnerRating(ship: Ship, mount: Mount, applies: Applies = "attack"): Modifier[] {
  return rating(ship, mountStation(mount.id), gunnerPost(ship, mount).id, "gunnery", applies);
}

export function pilotRating(ship: Ship): Modifier[] {
  return rating(ship, "pilot", "pilot", "pilot", "pilot");
}
