import type { Dice } from "../dice/dice.ts";
import { scriptedDice } from "../dice/sources.ts";
import type { SkillLevel } from "../ship/crew.ts";
import type { Alertness, StationQuality } from "../ship/ship.ts";

export interface Readiness {
  readonly total: number;
  readonly modifier: number;
}

export function efficiency(skill: SkillLevel): number {
  if (skill === null) return -4;
  return skill <= 1 ? skill - 2 : Math.min(4, Math.floor(skill / 2) - 1);
}

/** The open-ended roll. A lax crew cannot climb on sixes, and an alert one cannot fall on ones. */
export function rollOpenEnded(dice: Dice, alertness: Alertness = "normal"): Readiness & { faces: number[] } {
  const first = dice();
  const faces = [first];
  const step = (first === 6 && alertness !== "lax" ? 5 : 0) - (first === 1 && alertness !== "alert" ? 5 : 0);
  let last = first;
  while (step !== 0 && last === first) faces.push((last = dice()));
  const total = last + step * (faces.length - 1);
  return { faces, total, modifier: Math.floor((total - 3) / 2) };
}

/** Reads the dice of one whole open-ended roll. A lone 6 or 1 is a lax or an alert crew's roll. */
export function readinessFrom(faces: readonly number[]): Readiness {
  if (faces.length === 0 || !faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 6)) {
    throw new RangeError(`A readiness roll is one or more faces from 1 to 6, not [${faces.join(", ")}].`);
  }
  const closed = faces[0] === 6 ? "lax" : "alert";
  const { total, modifier, faces: used } = rollOpenEnded(scriptedDice(faces), faces.length === 1 ? closed : "normal");
  if (used.length < faces.length) {
    throw new RangeError(`The readiness roll [${faces.join(", ")}] was over after ${used.length} of its dice.`);
  }
  return { total, modifier };
}

const HUD_DM = { none: -1, standard: 0, holo: 1 } as const;

export function stationDm({ hud, cramped }: StationQuality): number {
  return HUD_DM[hud] - (cramped ? 1 : 0);
}

/** One turn's drift toward base, on 1D + the station's DM: a penalty eases on 5+, a bonus fades on 2 or less. */
export function driftedReadiness(readiness: number, total: number): number {
  if (readiness < 0 && total >= 5) return readiness + 1;
  if (readiness > 0 && total <= 2) return readiness - 1;
  return readiness;
}
