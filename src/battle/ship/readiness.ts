import * as v from "valibot";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { hasReadiness, postsOf, readinessAt } from "../../rules/readiness/posts.ts";
import { driftedReadiness, rollOpenEnded, stationDm } from "../../rules/readiness/readiness.ts";
import { ALERTNESS, type Alertness } from "../../rules/ship/ship.ts";
import { signed, word } from "../../rules/words.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { refuse } from "../state/refused.ts";
import { sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";

export function checkReadiness(draft: Draft, id: ShipId, given?: Alertness): void {
  const ship = sheetOf(draft.battle, id);
  const alertness = given ?? ship.alertness;
  const readiness = { ...ship.readiness };
  const throws = postsOf(ship).map((post): Throw => {
    const { faces, total, modifier } = rollOpenEnded(draft.dice, alertness);
    readiness[post.id] = modifier;
    const outcome = modifier === 0 ? "steady" : modifier > 0 ? "sharp" : "shaky";
    return {
      label: "readiness",
      faces,
      dm: 0,
      total,
      outcome,
      values: { post: post.name, modifier: signed(modifier) },
    };
  });
  draft.sheet(id, { ...ship, readiness, readinessRolled: isOutOfBattle(draft.battle) });
  if (throws.length === 0) return;
  const values = { ship: ship.name, alertness: word(`crewState.${alertness}`) };
  if (vesselOf(draft.battle, id).status === "reserve") draft.tell(id, "readiness", values, { throws });
  else draft.emit("readiness", values, { ship: id, throws });
}

/** Whether the ship's next shot brings a readiness roll with it. A battle makes that roll as it starts. */
export function owesReadiness(battle: Battle, id: ShipId): boolean {
  return isOutOfBattle(battle) && battle.switches.readiness && !hasReadiness(sheetOf(battle, id));
}

export function driftReadiness(draft: Draft, id: ShipId): void {
  const ship = sheetOf(draft.battle, id);
  if (Object.values(ship.readiness).every((modifier) => modifier === 0)) return;
  const readiness = { ...ship.readiness };
  const throws: Throw[] = [];
  for (const post of postsOf(ship)) {
    const before = readinessAt(ship, post.id);
    if (before === 0) continue;
    const rolled = roll(draft.dice, 1, stationDm(ship.stationQuality));
    const after = driftedReadiness(before, rolled.total);
    if (after === before) continue;
    readiness[post.id] = after;
    const values = { post: post.name, modifier: signed(after) };
    throws.push({ label: "readiness", ...rolled, outcome: after > before ? "settling" : "tiring", values });
  }
  if (throws.length === 0) return;
  draft.sheet(id, { ...ship, readiness });
  draft.tell(id, "readinessDrift", { ship: ship.name }, { throws });
}

/** A battle rolls readiness as it starts; after that, only the GM may roll it again. */
export const rollReadiness = commandRule({
  schema: v.object({ ship: ID, alertness: v.optional(v.picklist(ALERTNESS)) }),
  authority: (battle, { ship }) => (isOutOfBattle(battle) ? { of: "crew", ship } : GM_ONLY),
  run(draft, { ship, alertness }) {
    if (!draft.battle.switches.readiness) refuse("readinessOff");
    checkReadiness(draft, ship, alertness);
  },
});
