// The head of the tracker: whose go it is, and what has to be decided first.
import { holdsEveryone, type Decision } from "../../../battle/state/decision.ts";
import { isAnythingHidden } from "../../../battle/state/questions.ts";
import { nameOf, sheetOf } from "../../../battle/state/roster.ts";
import type { Wait } from "../../../battle/turn/waiting.ts";
import { idOf } from "../../platform/casts.ts";
import { isWriterOnline } from "../../platform/relay/this-tab.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { chanceText, decisionText, optionText } from "../../platform/words/events.ts";
import { verdictText } from "../../platform/words/verdict.ts";
import { listText, t } from "../../platform/words/words.ts";
import { isAutomatic, maySend } from "../../session/battle/authority.ts";
import { battleById } from "../../session/battle/client.ts";
import { offersFor } from "../../session/battle/offers.ts";
import { dismissBattle } from "../../session/battle/send.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import type { Row, TrackerContext } from "./context.ts";
import {
  AFTER_BATTLE_BUTTONS,
  DECISION_ROWS,
  NO_BATTLE_BUTTONS,
  REPLAY_NOTICES,
  TRACKER_NOTICES,
  UNREADABLE_NOTICES,
} from "./slots.ts";
import { userNames } from "./tabs/crew.ts";

const MOST_NAMED = 5;
const MOST_DECISIONS = 4;

function isOurs({ plays }: TrackerContext, { ship, stations }: Decision): boolean {
  return ship === null || stations.length === 0 ? game.user.isGM : stations.some((station) => plays(ship, station));
}

/** What this user is being waited for, in words; `null` when it is not their go. */
export function yourGo(tracker: TrackerContext): string | null {
  const { view, waits, plays } = tracker;
  if (view.ended) return null;
  if (view.pending.some((decision) => isOurs(tracker, decision))) return t("tracker.yourDecision");
  const isHeld = view.pending.some(holdsEveryone);
  const actions = waits
    .filter(({ ship, station }) => !isHeld && plays(ship, station))
    .map(({ action }) => t(`action.${action}`));
  return actions.length > 0 ? t("tracker.yourGo", { actions: listText(new Set(actions), "unit") }) : null;
}

function waitText({ view, battle, holders }: TrackerContext, { ship, station }: Wait): string {
  if (isAutomatic(ship, station, battle)) return t("autopilot.awaited");
  const users = holders(ship, station);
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
  return names.length > 0 ? t("tracker.waitingFor", { names: listText(names, "unit") }) : null;
}

export function statusOf(tracker: TrackerContext): { headline: string; detail: string | null; isYours: boolean } {
  const { view } = tracker;
  if (tracker.battle.isReplay) return { headline: t("replay.title"), detail: null, isYours: false };
  if (view.ended) return { headline: verdictText(view), detail: null, isYours: false };
  if (!isWriterOnline()) return { headline: t("tracker.noGm"), detail: othersAwaited(tracker), isYours: false };
  const [yours, others] = [yourGo(tracker), othersAwaited(tracker)];
  if (yours) return { headline: yours, detail: others, isYours: true };
  const unseen = isAnythingHidden(view) ? "tracker.waitingForUnseen" : "tracker.waitingForOthers";
  return {
    headline: others ?? t(view.pending.length > 0 ? "tracker.waitingForDecision" : unseen),
    detail: null,
    isYours: false,
  };
}

function decisionRow(tracker: TrackerContext, decision: Decision): Row {
  const options = maySend({ type: "decide", decision: decision.id }, tracker.battle) ? decision.options : [];
  const offers = offersFor(tracker.battle, decision);
  const controls = options.map((option, index): Button => ({
    key: `decide:${decision.id}:${option}`,
    label: optionText(decision, option),
    figure: chanceText(decision, option),
    variant: index === 0 ? "primary" : undefined,
    press: () =>
      offers.find(({ id }) => id === option)?.press() ??
      tracker.send({ type: "decide", decision: decision.id, option }),
  }));
  const plain: Row = { text: decisionText(decision), controls };
  const row = DECISION_ROWS.parts.reduce((shown, extend) => extend(shown, decision, tracker), plain);
  const offered = offers.flatMap((offer) =>
    decision.options.includes(offer.id) ? [] : { ...offer, key: `offer:${offer.id}` },
  );
  return { ...row, controls: (row.controls ?? []).toSpliced(1, 0, ...offered) };
}

/** This user's own come first. The rest come up as those are answered. */
export function decisionRows(tracker: TrackerContext): Row[] {
  const pending = tracker.view.pending.toSorted((a, b) => Number(isOurs(tracker, b)) - Number(isOurs(tracker, a)));
  const count = pending.length - MOST_DECISIONS;
  return [
    ...pending.slice(0, MOST_DECISIONS).map((decision) => decisionRow(tracker, decision)),
    ...(count > 0 ? [{ text: t("tracker.moreDecisions", { count }) }] : []),
  ];
}

export function dismissButtons({ battle }: TrackerContext): Button[] {
  const [label, hint] = [t("tracker.dismiss"), t("tracker.dismissHint")];
  return game.user.isGM ? [{ key: "dismiss", label, hint, press: () => dismissBattle(battle.id) }] : [];
}

export function onlookerRows({ view }: TrackerContext): Row[] {
  return view.viewer === null ? [{ text: t("tracker.onlooker") }] : [];
}

export function withheldRows(): Row[] {
  return isBattleWithheld() ? [{ text: t(isWriterOnline() ? "tracker.notSentYet" : "tracker.noGmToSend") }] : [];
}

/** With no battle to show, `tracker` is `null`. */
export function noticesOf(tracker: TrackerContext | null): Row[] {
  if (tracker?.battle.isReplay) return REPLAY_NOTICES.parts.flatMap((provide) => provide(tracker));
  const unreadable = UNREADABLE_NOTICES.parts.flatMap((provide) => provide());
  if (!tracker) {
    const controls = NO_BATTLE_BUTTONS.parts.flatMap((provide) => provide());
    return unreadable.length > 0 ? unreadable : [{ text: t("tracker.noBattle"), controls }];
  }
  if (tracker.view.ended)
    return [...unreadable, { controls: AFTER_BATTLE_BUTTONS.parts.flatMap((provide) => provide(tracker)) }];
  return [...unreadable, ...TRACKER_NOTICES.parts.flatMap((provide) => provide(tracker))];
}

/** A player knows a battle only as a GM's tab sends it, and forgets it on a reload. */
export function isBattleWithheld(): boolean {
  const running = game.user.isGM ? [] : BATTLES.all().filter((combat) => BATTLES.summary(combat).actors.length > 0);
  return running.length > 0 && !running.some((combat) => battleById(idOf(combat)));
}
