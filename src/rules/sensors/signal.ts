export const SENSORS = ["visual", "infrared", "radar"] as const;
export type Sensor = (typeof SENSORS)[number];

export type Sighting = "nothing" | "noticed" | "detected" | "spotted";

/** A wider area is searched less well. A radius between two of these counts as the larger. */
export const SCAN_AREAS = [
  { radius: 0, dm: 3 },
  { radius: 1, dm: 1 },
  { radius: 2, dm: -1 },
  { radius: 7, dm: -3 },
  { radius: 12, dm: -5 },
] as const;
export const MAX_SCAN_RADIUS = 12;
export const SCANS_PER_TURN = 2;
export const MAX_STARE_DM = 3;
/** In the life zone. It is one more for each orbit inward. */
export const USUAL_SUN_FACTOR = 6;

const THRUST_DM = 3;
const SILENT_DM = -3;
const SHADOW_DM = -6;
/** A salvo counts as a small craft with its drive lit. */
export const MISSILE_SIZE = 5;

export function areaDm(radius: number): number {
  const area = SCAN_AREAS.find((each) => radius <= each.radius);
  if (!area) throw new RangeError(`A scan's radius is at most ${MAX_SCAN_RADIUS} cells, not ${radius}.`);
  return area.dm;
}

/** From -1 for class I to +2 for class IV. */
export function sensorDm(sensorClass: number): number {
  return sensorClass - 2;
}

export interface Emitter {
  readonly size: number;
  readonly thrusting: boolean;
  readonly silent: boolean;
  readonly shadowed: boolean;
}

export function signature(sensor: Sensor, { size, thrusting, silent, shadowed }: Emitter, sunFactor: number): number {
  const flame = thrusting ? THRUST_DM : 0;
  switch (sensor) {
    case "visual":
      return size - 10 + sunFactor + (shadowed ? SHADOW_DM : 0) + flame;
    case "infrared":
      return size - 6 + (silent ? SILENT_DM : 0) + flame;
    case "radar":
      return size - 6;
  }
}

/** Radar Spots whatever it finds at all. */
export function sightingOf(sensor: Sensor, signal: number): Sighting {
  if (signal < 0) return "nothing";
  if (signal >= 6 || sensor === "radar") return "spotted";
  return signal >= 3 ? "detected" : "noticed";
}
