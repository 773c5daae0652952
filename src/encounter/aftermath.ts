import { CHARACTERISTICS, type Scores } from "../rules/character/characteristics.ts";
import { healthOf } from "../rules/character/wounds.ts";
import { sum } from "../rules/numbers.ts";
import { damageOf, type Part } from "../rules/ship/harm.ts";
import { repairableParts, repaired } from "../rules/ship/repair.ts";
import { checksOf, checkResultOf } from "./checks.ts";
import { BONUSES } from "./preparation.ts";
import { deltaVUsed, FULL_TANKS } from "./pursuit.ts";
import type { Encounter, CrewMember } from "./state.ts";

const HEALED_BY_A_SUCCESS = 3;
export const CASUALTIES = "treat:casualties";

export function repairKey(part: Part): string {
  return `repair:${part.system === "mount" ? `mount:${part.mount}` : part.system}`;
}

function healed(scores: Scores, points: number): Scores {
  const after = { ...scores };
  let left = points;
  for (const each of CHARACTERISTICS) {
    const share = Math.min(left, after[each].damage);
    after[each] = { ...after[each], damage: after[each].damage - share };
    left -= share;
  }
  return after;
}

function woundsOf(scores: Scores): number {
  return sum(CHARACTERISTICS.map((each) => scores[each].damage));
}

/**
 * The sheets as the encounter leaves them. Nothing of this is written before it closes, so all of it can be taken back.
 */
export function aftermath(state: Encounter): Pick<Encounter, "ship" | "crew" | "mended"> {
  const work = checksOf(state, "treat", "repair");
  const mended = Object.fromEntries(work.map(({ key }) => [key, 0]));
  const worth = (key: string): number => {
    const check = work.find((each) => each.key === key);
    return check ? Math.max(0, BONUSES[checkResultOf(state, check)]) : 0;
  };
  let { ship } = state;
  const mend = (key: string, part: Part): void => {
    for (let times = 1; times <= worth(key); times++) {
      const was = damageOf(ship, part);
      ship = repaired(ship, part);
      const { patched, rigged } = damageOf(ship, part);
      if (patched !== was.patched || rigged !== was.rigged) mended[key] = times;
    }
  };
  for (const part of repairableParts(ship)) mend(repairKey(part), part);
  mend(CASUALTIES, { system: "crew" });
  const crew = state.crew.map((member): CrewMember => {
    const key = `treat:${member.id}`;
    if (!member.scores || healthOf(member.scores) === "dead" || worth(key) === 0) return member;
    const scores = healed(member.scores, HEALED_BY_A_SUCCESS * worth(key));
    mended[key] = woundsOf(member.scores) - woundsOf(scores);
    return { ...member, scores };
  });
  const burned = (ship.capacity.fuel * deltaVUsed(state)) / FULL_TANKS;
  return { ship: { ...ship, stores: { ...ship.stores, fuel: Math.max(0, ship.stores.fuel - burned) } }, crew, mended };
}
