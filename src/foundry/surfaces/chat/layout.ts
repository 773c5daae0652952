// What a card shows at once and what it folds away, so that it stays short whatever the command did.
import { isEnding, isWait, type BattleEvent } from "../../../battle/state/event.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Card } from "../../documents/cards/card.ts";
import { eventText, isWreck, presentEvent, type EventView } from "../../platform/words/events.ts";
import { plural, t } from "../../platform/words/words.ts";

/** An event that is not shown in full is one line that unfolds. */
const EVENTS_IN_FULL = 2;
const EVENTS_LISTED = 5;
const DEALING_EVENTS_LISTED = 12;
const LINES_IN_SIGHT = 12;
const MODIFIER_LINES = 5;
const THROWS_LISTED = 300;
export const HEADLINES = 4;

export interface EventBlock extends EventView {
  readonly brief: boolean;
  /** Its results are the items of a receipt, one to a line. */
  readonly isItemized: boolean;
  /** The label of the fold that hides its dice and modifiers, if they are many. */
  readonly fold: string | null;
  readonly unlisted: string | null;
}

export interface CardLayout {
  readonly headlines: readonly string[];
  readonly listed: readonly EventBlock[];
  readonly more: { readonly label: string; readonly events: readonly EventBlock[] } | null;
  readonly omitted: string | null;
}

/** The buttons for its decision are at the foot of the card, so such an event must not be folded away. */
function raisesDecision({ results = [] }: BattleEvent): boolean {
  return results.some(isWait);
}

export function blockOf(event: BattleEvent, brief: boolean, isLong: boolean, digestLines = LINES_IN_SIGHT): EventBlock {
  const { throws, ...view } = presentEvent(event);
  const unlisted = throws.length - THROWS_LISTED;
  const isUntold = brief && !view.verdict && view.results.length === 0;
  return {
    ...view,
    ...(isUntold && {
      results: throws
        .slice(0, digestLines)
        .map((each) => t("card.digest", { label: each.label, outcome: each.outcome })),
    }),
    brief: brief && throws.length + view.results.length + view.modifiers.length > 0,
    isItemized: event.results?.some(({ code }) => /^(books|yard|prize)\./.test(code)) ?? false,
    throws: throws.slice(0, THROWS_LISTED),
    fold: !brief && isLong && throws.length > 0 ? plural("card.throws", throws.length) : null,
    unlisted: unlisted > 0 ? plural("card.more", unlisted) : null,
  };
}

/** The readiness roll that came with a first shot outside a battle. */
function firstReadiness({ events: [first, second], battle }: Card): BattleEvent | undefined {
  return !battle && second && first?.code === "readiness" ? first : undefined;
}

/** The card is about the shot, so such a roll goes last. */
export function mainFirst(card: Card): readonly BattleEvent[] {
  const readiness = firstReadiness(card);
  return readiness ? [...card.events.slice(1), readiness] : card.events;
}

function doesHarm({ results = [] }: BattleEvent): boolean {
  return results.some(({ code }) => code.startsWith("harm."));
}

/** What the command did, and then the damage that followed, before such routine as a fleet's launches. */
export function listedOf(events: readonly BattleEvent[], inFull: readonly BattleEvent[]): BattleEvent[] {
  if (events.length <= EVENTS_LISTED + 1) return [...events];
  const first = [...new Set([...events.slice(0, 1), ...inFull, ...events.filter(doesHarm), ...events])];
  const listed = first.slice(0, EVENTS_LISTED);
  return events.filter((event) => listed.includes(event));
}

export function layoutOf(card: Card): CardLayout {
  const [all, omitted] = [mainFirst(card), card.omitted ?? 0];
  const events = all.filter((event) => !isEnding(event));
  // The first events are what the command did. The others followed as the turn ran on.
  const leading = events.filter(({ code }) => code === events[0]?.code);
  const inFull = leading.length <= EVENTS_IN_FULL ? leading : [];
  // Dice alone take a line each. With their modifiers, those of two events would fill the chat log.
  const lines = inFull.map(
    ({ throws = [], modifiers = [] }) => throws.length + (modifiers.length > 0 ? MODIFIER_LINES : 0),
  );
  const block = (event: BattleEvent): EventBlock =>
    blockOf(
      event,
      !inFull.includes(event),
      sum(lines) > LINES_IN_SIGHT,
      event === firstReadiness(card) ? 0 : LINES_IN_SIGHT,
    );
  // A jump's last events are its arrival and what it earns.
  const listed = card.writes ? events.slice(0, DEALING_EVENTS_LISTED) : listedOf(events, inFull);
  const later = events.filter((event) => !listed.includes(event));
  const asking = later.filter(raisesDecision).slice(0, EVENTS_IN_FULL);
  const folded = later.filter((event) => !asking.includes(event));
  const wrecks = folded.flatMap(({ results = [] }) => results.filter(isWreck));
  return {
    headlines: [...all.filter(isEnding), ...wrecks].slice(0, HEADLINES).map(eventText),
    listed: [...listed, ...asking].map(block),
    more: folded.length > 0 ? { label: plural("card.more", folded.length), events: folded.map(block) } : null,
    omitted: omitted > 0 ? plural("card.omitted", omitted) : null,
  };
}
