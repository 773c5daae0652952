import type { Applied } from "../battle/apply.ts";
import { recapOf } from "../battle/reports/recap.ts";
import { isEnding, type BattleEvent, type Line } from "../battle/state/event.ts";
import { eventsFor } from "../battle/view.ts";
import type { EventCode, KeyUnder } from "../rules/text-keys.ts";

const MOST_TOLD = 100;
/** Each is counted as `VB.event.tally.<name>`. */
const TALLIES: readonly (readonly [name: KeyUnder<"event.tally">, codes: readonly EventCode[]])[] = [
  ["burns", ["thrust"]],
  ["launches", ["launch"]],
  ["attacks", ["attack", "returnFire", "missileStrike"]],
];

/**
 * All that the autopilot has just played, for one card: a tally of what was public, then what changed the battle, then
 * the rest.
 */
export function summaryOf({ state, events }: Applied): BattleEvent[] {
  const told = events.filter(({ quiet, code }) => !quiet && code !== "turn");
  const open = eventsFor(state, null, told);
  const [first, second] = open;
  if (!first || !second) return told;
  const heard = eventsFor(state, null, events);
  const results = TALLIES.flatMap(([name, codes]): Line[] => {
    const count = heard.filter(({ code }) => codes.includes(code)).length;
    return count > 0 ? [{ code: `tally.${name}`, values: { count } }] : [];
  });
  const { turn } = heard[0] ?? first;
  const last = open.at(-1)?.turn ?? turn;
  const code = last === turn ? "autopilot.turn" : "autopilot.turns";
  const endings = open.filter(isEnding);
  const byWeight = new Set([...endings, ...recapOf(state, open).highlights, ...open]);
  return [
    { code, values: { turn, last }, turn, audience: "all", results },
    ...[...byWeight].slice(0, MOST_TOLD),
    ...told.filter((event) => !byWeight.has(event)),
  ];
}
