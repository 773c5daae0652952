// How a battle stands for the crew's ship while no boarding is under way. It knows nothing of Foundry.
import { beatenBy, boardBeatenRefusal, holdsTheField } from "../../../battle/boarding/dock.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { wouldGetAway } from "../../../voyage/prizes/captures.ts";
import type { BattleStage } from "./steps.ts";

export function stageInSpace(view: Battle, ship: ShipId): BattleStage {
  const beaten = beatenBy(view, ship);
  const refusals = beaten.map((other) => boardBeatenRefusal(view, ship, other)?.code);
  if (refusals.includes(undefined)) return "board";
  const isWon = holdsTheField(view, ship);
  // A GM who has played on is not asked again, so the guide must say how the battle ends.
  if (!view.pending.some(({ kind }) => kind === "ending")) return isWon ? "chase" : "battle";
  if (!isWon) return "ending";
  if (!beaten.some((other) => wouldGetAway(view, ship, other))) return "won";
  return refusals.includes("justRepelled") ? "repelled" : "outrun";
}
