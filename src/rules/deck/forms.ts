// The shape that each configuration gives a deck.
import type { Configuration } from "../ship/hull.ts";

/** A place from the stern (0) to the front of the bridge (1), and the share of the greatest beam that the hull has there. */
type Station = readonly [along: number, beam: number];

export interface Form {
  /** Length over beam. */
  readonly slimness: number;
  readonly profile: readonly Station[];
  /** A hull of modules follows its rooms, with necks of this many squares between them. Any other is one smooth skin. */
  readonly neck?: number;
  /** Its two sides differ. */
  readonly lopsided?: boolean;
  readonly girders?: boolean;
}

function profile(along: readonly number[], beams: readonly number[]): Station[] {
  return along.map((at, index) => [at, beams[index] ?? 0]);
}

/** A circle, from that many 48ths of a turn past the stern. */
function round(from: number): Station[] {
  return Array.from({ length: 25 - from }, (_, step) => {
    const angle = ((step + from) * Math.PI) / 24;
    return [0.5 - 0.58 * Math.cos(angle), Math.sin(angle)];
  });
}

export const FORMS: Readonly<Record<Configuration, Form>> = {
  wedge: { slimness: 1.35, profile: profile([-0.03, 0.02, 0.12, 1.28], [0.8, 1, 1, 0.03]) },
  cone: {
    slimness: 2,
    profile: profile([-0.03, 0.03, 0.3, 0.6, 0.85, 1.05, 1.14, 1.17], [0.9, 1, 0.94, 0.76, 0.54, 0.28, 0.12, 0]),
  },
  needle: { slimness: 3.4, profile: profile([-0.03, 0.05, 0.25, 0.85, 1.4], [0.75, 1, 1, 0.68, 0]) },
  cylinder: {
    slimness: 2.7,
    profile: profile([-0.03, 0.01, 0.9, 0.98, 1.04, 1.08, 1.09], [0.8, 1, 1, 0.88, 0.62, 0.28, 0]),
  },
  box: { slimness: 1.9, profile: profile([-0.04, 0, 0.98, 1.05], [0.88, 1, 1, 0.8]) },
  sphere: { slimness: 0.86, profile: round(0) },
  disk: { slimness: 0.86, profile: round(4) },
  closeStructure: { slimness: 1.9, profile: profile([0, 0.25, 0.3, 0.75, 1], [0.7, 0.7, 1, 1, 0.45]), neck: 0 },
  irregular: { slimness: 1.6, profile: profile([0, 0.3, 0.7, 1], [0.75, 1, 1, 0.55]), neck: 0, lopsided: true },
  dispersed: { slimness: 2, profile: profile([0, 0.4, 0.8, 1], [0.6, 1, 1, 0.45]), neck: 3 },
  openFrame: { slimness: 2.8, profile: profile([0, 0.2, 0.85, 1], [0.8, 1, 1, 0.6]), neck: 2, girders: true },
};

/** The share of the greatest beam at that place. */
export function beamAt({ profile: stations }: Form, along: number): number {
  const next = stations.findIndex(([at]) => at >= along);
  const [before, after] = [stations[next - 1], stations.at(next)];
  if (!before || !after) return after?.[1] ?? 0;
  return before[1] + ((after[1] - before[1]) * (along - before[0])) / (after[0] - before[0]);
}
