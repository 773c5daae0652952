// Dogfighting, a rule of our own: what a pilot's move is worth in the fire that follows.
import type { Facing } from "../ship/protection.ts";

/** Beyond this a burn only buys position, so a fast ship has G to spare for getting astern. */
export const MOST_JINK = 4;

/** To hit a ship with beams, by the side that they strike. */
export const ASPECT_DMS: Readonly<Record<Facing, number>> = { fore: 0, port: 1, starboard: 1, aft: 3 };

/** To hit a ship that has burned so many G this turn. A gunner can lead a drift, but not a burn. */
export function jinkDm(g: number): number {
  return 0 - Math.min(g, MOST_JINK);
}

/** What a firer that burns `g` wins back of its target's jink. Without it, two fast ships could never hit each other. */
export function trackingDm(g: number, targetG: number): number {
  return Math.min(Math.floor(g / 2), targetG, MOST_JINK);
}
