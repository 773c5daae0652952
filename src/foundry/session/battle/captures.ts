// A battle's last step marks its prizes on their own actors, where the marks outlive it and go with its undo.
import { refuse } from "../../../battle/state/refused.ts";
import { areAllies } from "../../../battle/state/roster.ts";
import type { Battle } from "../../../battle/state/state.ts";
import { capturesIn } from "../../../voyage/prizes/captures.ts";
import { retaken, type Prize } from "../../../voyage/state/prize.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { systemWrites } from "../../documents/writes/ship-writes.ts";
import type { Write } from "../../documents/writes/write.ts";
import { sourceOf } from "../../platform/casts.ts";
import { prizeRecordOf } from "./prizes.ts";
import { actorIn, shipActorAt, type Stage } from "./stage.ts";

const CLAIM = "system.voyage.prize.";

/** An earlier prize that has sailed against her captors, or without them, is theirs no longer. */
function hasSlippedAway(battle: Battle, stage: Stage, ship: string): boolean {
  const prize = prizeRecordOf(actorIn(stage, ship));
  const side = battle.vessels[ship]?.side;
  if (prize?.fate !== "open" || side === undefined) return false;
  const captors = prize.by.map(shipActorAt);
  return !Object.values(battle.vessels).some(
    (other) => areAllies(battle, side, other.side) && captors.includes(actorIn(stage, other.id)),
  );
}

export function captureWrites(battleId: string, before: Battle | null, after: Battle, stage: Stage): Write[] {
  if (!after.ended || before?.ended) return [];
  const captures = new Map(capturesIn(after).map((each) => [each.ship, each]));
  return after.order.flatMap((ship) => {
    const [actor, captured] = [actorIn(stage, ship), captures.get(ship)];
    const was = sourceOf(actor, "ship")?.voyage.prize;
    if (!actor || !was) return [];
    const writes = (prize: Prize): Write[] =>
      systemWrites(actor.uuid, { voyage: { prize: was } }, { voyage: { prize } });
    if (!captured) return hasSlippedAway(after, stage, ship) ? writes({ ...was, of: "" }) : [];
    const captors = captured.by.flatMap((id) => actorIn(stage, id) ?? []);
    const at = captors.map((captor) => sourceOf(captor, "ship")?.voyage.at).find(Boolean) ?? "";
    const by = captors.map(({ uuid }) => uuid);
    return writes(retaken(was, { of: actor.uuid, by, battle: battleId, how: captured.how, at }));
  });
}

/** Undoing the capture alone would leave her cargo or her price with ships that have not beaten her. */
export function refuseIfPlundered(writes: readonly Write[]): void {
  for (const { uuid } of writes.filter(({ path }) => path === `${CLAIM}battle`)) {
    const actor = shipActorAt(uuid);
    if (actor && prizeRecordOf(actor)?.isDealtWith) refuse("prize.undoFirst", { prize: shipOf(actor).name });
  }
}
