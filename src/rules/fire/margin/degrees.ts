import type { DamageLevel } from "../../ship/damage.ts";

/** Worst first. */
export const DEGREES = ["fair", "good", "veryGood"] as const;
export type Degree = (typeof DEGREES)[number];

export const MARGIN_TO_HIT = 8;
export const TO_DEFEND = 10;
/** What the die + PEN - ARM must reach. */
export const TO_PENETRATE = 4;

const MARGIN_PER_DEGREE = 3;

function rankOf(margin: number): number {
  return Math.min(DEGREES.length - 1, Math.floor(margin / MARGIN_PER_DEGREE));
}

/** `null` is a miss. */
export function degreeOf(margin: number): Degree | null {
  return margin < 0 ? null : (DEGREES[rankOf(margin)] ?? null);
}

/** An equal or better defense stops the attack. A lesser success takes its margin off, which leaves at least Fair. */
export function degreeAfterDefense(attackMargin: number, defenseMargin: number): Degree | null {
  if (attackMargin < 0 || defenseMargin < 0) return degreeOf(attackMargin);
  if (rankOf(defenseMargin) >= rankOf(attackMargin)) return null;
  return degreeOf(attackMargin - defenseMargin);
}

/** In 36ths, the chance that a hit's die shows a face: the lower of 2D, 1D, or the higher of 2D. */
export function faceWeight(degree: Degree, face: number): number {
  if (degree === "good") return 6;
  return degree === "fair" ? 13 - 2 * face : 2 * face - 1;
}

/** The level for the die + DAM - DAB. */
export function levelOf(total: number): DamageLevel {
  if (total >= 12) return "destroyed";
  if (total >= 9) return "critical";
  if (total >= 6) return "severe";
  return total >= 3 ? "light" : "none";
}
