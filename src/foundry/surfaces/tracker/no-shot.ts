// Why a phase went by with no shot. The note stays until the ship's next move, since the turn may have passed at once.
import { isNoShot } from "../../../battle/fire/no-shot.ts";
import type { BattleEvent } from "../../../battle/state/event.ts";
import { sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { GM } from "../../../battle/view.ts";
import { stationsOf } from "../../../rules/ship/crew.ts";
import { listText, t, valueText } from "../../platform/words/words.ts";
import { battleLog } from "../../session/battle/client.ts";
import type { Row, TrackerContext } from "./context.ts";

const MOST_SHIPS = 3;

/** Phases that were skipped for one reason share a sentence. */
function rowsOf(events: readonly BattleEvent[]): Row[] {
  const rows = new Map<string, Row>();
  for (const { code, values, turn } of events) {
    const phases = events.filter((other) => other.code === code).map((other) => valueText(other.values.phase ?? ""));
    const phase = listText(phases);
    rows.set(code, { text: t("tracker.inTurn", { turn, what: t(`event.${code}`, { ...values, phase }) }) });
  }
  return [...rows.values()];
}

export function noShotNotices({ battle, view, own, plays }: TrackerContext): Row[] {
  if (view.ended || battle.isReplay) return [];
  // A GM who sees every ship needs no reminder, turn after turn, of who has found nobody yet.
  const isNews = ({ code }: BattleEvent): boolean => view.viewer !== GM || code !== "noShot.untracked";
  const recent = battleLog(battle).filter((event) => event.turn >= view.turn - 1 && isNoShot(event) && isNews(event));
  const byShip = new Map<ShipId | undefined, BattleEvent[]>();
  for (const event of recent) byShip.set(event.ship, [...(byShip.get(event.ship) ?? []), event]);
  const sinceMove = (ship: ShipId): BattleEvent[] => {
    const turn = vesselOf(view, ship).thisTurn.moved ? view.turn : view.turn - 1;
    return (byShip.get(ship) ?? []).filter((event) => event.turn === turn);
  };
  return own
    .filter((ship) => sinceMove(ship).length > 0)
    .filter((ship) => stationsOf(sheetOf(view, ship)).some((station) => plays(ship, station)))
    .slice(0, MOST_SHIPS)
    .flatMap((ship) => rowsOf(sinceMove(ship)));
}
