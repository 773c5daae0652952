// The head of the tracker: whose go it is, and what has to be decided first.
import type { Decision } from "../../../battle/decision.ts";
import { nameOf, sheetOf } from "../../../battle/roster.ts";
import type { Wait } from "../../../battle/turn/waiting.ts";
import { autopilotNotices } from "../../features/autopilot/tracker.ts";
import { lockedRows } from "../../features/hunt/locked.ts";
import { eyesRows, scatterRows } from "../../features/hunt/panel.ts";
import { newcomerNotices } from "../../features/map-tools/newcomers.ts";
import { strayNotices } from "../../features/map-tools/strays.ts";
import { replayButton, replayRows } from "../../features/replay/replay.ts";
import { openReport } from "../../features/report/report.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { decisionText, optionText } from "../../platform/words/events.ts";
import { verdictText } from "../../platform/words/verdict.ts";
import { t } from "../../platform/words/words.ts";
import { holdersOf, isAutomatic, maySend } from "../../session/battle/authority.ts";
import { isWriterOnline } from "../../session/battle/client.ts";
import { dismissBattle } from "../../session/battle/send.ts";
import type { Row, TrackerContext } from "./context.ts";
import { absences, returns, userNames } from "./tabs/crew.ts";

const MOST_NAMED = 5;

function isOurs({ plays }: TrackerContext, { ship, stations }: Decision): boolean {
  return ship === null || stations.length === 0 ? game.user.isGM : stations.some((station) => plays(ship, station));
}

/** What this user is being waited for, in words; `null` when it is not their go. */
export function yourGo(tracker: TrackerContext): string | null {
  const { view, waits, plays } = tracker;
  if (view.ended) return null;
  if (view.pending.some((decision) => isOurs(tracker, decision))) return t("tracker.yourDecision");
  const isHeld = view.pending.some(({ kind, ship }) => ship === null || kind === "returnFire");
  const actions = waits
    .filter(({ ship, station }) => !isHeld && plays(ship, station))
    .map(({ action }) => t(`action.${action}`));
  return actions.length > 0 ? t("tracker.yourGo", { actions: [...new Set(actions)].join(", ") }) : null;
}

function waitText({ view, battle }: TrackerContext, { ship, station }: Wait): string {
  if (isAutomatic(ship, station, battle)) return t("autopilot.awaited");
  const users = holdersOf(ship, station, battle);
  if (users.length === 0) return nameOf(view, ship);
  return `${sheetOf(view, ship).crew[station]?.name ?? nameOf(view, ship)} (${userNames(users)})`;
}

function othersAwaited(tracker: TrackerContext): string | null {
  if (tracker.view.pending.length > 0) return null;
  const names = [
    ...new Set(
      tracker.waits.filter(({ ship, station }) => !tracker.plays(ship, station)).map((wait) => waitText(tracker, wait)),
    ),
  ];
  if (names.length > MOST_NAMED)
    names.splice(MOST_NAMED, Infinity, t("tracker.andMore", { count: names.length - MOST_NAMED }));
  return names.length > 0 ? t("tracker.waitingFor", { names: names.join(", ") }) : null;
}

export function statusOf(tracker: TrackerContext): { headline: string; detail: string | null; isYours: boolean } {
  const { view } = tracker;
  if (tracker.battle.isReplay) return { headline: t("hunt.replay.title"), detail: null, isYours: false };
  if (view.ended) return { headline: verdictText(view), detail: null, isYours: false };
  if (!isWriterOnline()) return { headline: t("tracker.noGm"), detail: othersAwaited(tracker), isYours: false };
  const [yours, others] = [yourGo(tracker), othersAwaited(tracker)];
  if (yours) return { headline: yours, detail: others, isYours: true };
  const unseen = view.hunt ? "hunt.waiting" : "tracker.waitingForOthers";
  return {
    headline: others ?? t(view.pending.length > 0 ? "tracker.waitingForDecision" : unseen),
    detail: null,
    isYours: false,
  };
}

function decisionRow(tracker: TrackerContext, decision: Decision): Row {
  const options = maySend({ type: "decide", decision: decision.id }, tracker.battle) ? decision.options : [];
  const controls = options.map((option, index): Button => ({
    key: `decide:${decision.id}:${option}`,
    label: optionText(decision, option),
    look: index === 0 ? "primary" : undefined,
    press: () => tracker.send({ type: "decide", decision: decision.id, option }),
  }));
  return { text: decisionText(decision), controls };
}

export function noticesOf(tracker: TrackerContext): Row[] {
  const { view, battle } = tracker;
  if (battle.isReplay) return replayRows(tracker);
  if (!view.ended)
    return [
      ...lockedRows(),
      ...eyesRows(tracker),
      ...scatterRows(tracker),
      ...view.pending.map((decision) => decisionRow(tracker, decision)),
      ...newcomerNotices(tracker),
      ...strayNotices(tracker),
      ...autopilotNotices(tracker),
      ...absences(tracker),
      ...returns(tracker),
    ];
  const report: Button = {
    key: "report",
    label: t("tracker.openReport"),
    icon: "fa-book-open",
    look: "primary",
    press: () => openReport(battle),
  };
  const dismiss: Button = {
    key: "dismiss",
    label: t("tracker.dismiss"),
    hint: t("tracker.dismissHint"),
    press: () => dismissBattle(battle.id),
  };
  return [...lockedRows(), { controls: [report, replayButton(battle), ...(game.user.isGM ? [dismiss] : [])] }];
}
