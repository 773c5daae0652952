// Dogfighting, a rule of our own: what a pilot's move is worth in the fire that follows.

/** The least G burned for each -1 to be hit. */
const JINK_STEPS = [1, 3, 5];

/** To hit a ship with beams that strike its stern. */
export const ASTERN_DM = 2;

/** To hit a ship that has burned so many G this turn. A gunner leads a drifting target, and cannot lead a burn. */
export function jinkDm(g: number): number {
  return 0 - JINK_STEPS.filter((least) => g >= least).length;
}
