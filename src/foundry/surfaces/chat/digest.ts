// An autopilot's card, told by ship. What lies behind a fold is put into words only when the fold is opened.
import { eventsBehind, othersOf, type Summary } from "../../../autopilot/summary.ts";
import {
  isHeadline,
  isToldUnder,
  storiesOf,
  type Few,
  type ListName,
  type ShipStory,
} from "../../../battle/reports/digest.ts";
import type { BattleEvent, Line } from "../../../battle/state/event.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Card } from "../../documents/cards/card.ts";
import { eventText, sentence } from "../../platform/words/events.ts";
import { listText, plural, t, valueText } from "../../platform/words/words.ts";
import { battleById, battleLog } from "../../session/battle/client.ts";
import { blockOf, HEADLINES, type EventBlock } from "./layout.ts";

const SHIPS_IN_SIGHT = 5;
/** A ship with more throws than this lists its events one line each. */
const THROWS_IN_FULL = 40;

interface StoryView {
  readonly id: string;
  readonly name: string;
  readonly losses: readonly string[];
  readonly attackers: string;
  readonly harm: string;
  readonly news: string;
  readonly aside: string;
}

export interface DigestView {
  readonly title?: string;
  readonly headlines?: readonly string[];
  readonly stories?: readonly StoryView[];
  readonly listed?: readonly EventBlock[];
  readonly note?: string | false;
  readonly folds?: readonly { readonly fold: "ships" | "others"; readonly label: string }[];
}

function fewText({ first, count }: Few): string {
  const others = count > first.length ? [plural("digest.others", count - first.length)] : [];
  return listText([...first.map(valueText), ...others]);
}

function storyView(story: ShipStory): StoryView {
  const { id, name, wreck, lost = [], figures = [], regained = [], news = [] } = story;
  const told = (...lists: ListName[]): string[] =>
    lists.flatMap((list) => {
      const few = story[list];
      return few ? [t(`digest.${list}`, { ships: fewText(few), parts: fewText(few) })] : [];
    });
  const sentences = (lines: readonly Line[]): string[] => lines.map((line) => sentence(eventText(line)));
  // What the hits have cost the ship says more than where they landed.
  const effects = [...told("knockedOut"), ...sentences(figures)];
  const harm = effects.length + lost.length > 0 ? effects : told("damaged");
  return {
    id,
    name: valueText(name),
    losses: wreck ? [t(`fate.${wreck}`)] : lost.map((loss) => t(`digest.lost.${loss}`)),
    attackers: told("hitBy").join(" "),
    harm: harm.join(" "),
    news: [...told("craftOut", "patched"), ...sentences([...regained, ...news])].join(" "),
    aside: story.hitBy ? "" : told("missedBy", "launchedBy").join(" "),
  };
}

export function digestLayout(summary: Summary, { events }: Card): DigestView {
  const { stories, ships, wrecks, others } = summary.digest;
  const shown = stories.slice(0, SHIPS_IN_SIGHT);
  const out = wrecks - shown.filter(({ wreck }) => wreck).length;
  const more = plural("digest.moreShips", ships - shown.length);
  return {
    title: eventText(summary),
    headlines: events.slice(1).filter(isHeadline).slice(-HEADLINES).map(eventText),
    stories: shown.map(storyView),

    folds: [
      ...(ships > shown.length
        ? [{ fold: "ships", label: out > 0 ? t("digest.moreShipsOut", { ships: more, out }) : more } as const]
        : []),
      ...(others > 0 ? [{ fold: "others", label: plural("digest.rest", others) } as const] : []),
    ],
  };
}

interface Known {
  readonly events: readonly BattleEvent[];
  readonly stories: readonly ShipStory[];
  readonly isWhole: boolean;
}

/** The whole step from the battle's log, or failing that as much of it as the card has kept. */
function knownOf(summary: Summary, card: Card): Known {
  const { digest } = summary;
  const kept = card.events.slice(1);
  const isWhole = kept.length === digest.events && digest.stories.length === digest.ships;
  const battle = !isWhole && card.battle && battleById(card.battle.id);
  const events = battle && eventsBehind(summary, battleLog(battle));
  if (!battle || !events) return { events: kept, stories: digest.stories, isWhole };
  // The stories on the card were told with the sheets as they then stood.
  const rest = storiesOf(events, (id) => (battle.view.sheets[id] ?? battle.stage.ships[id])?.name).filter(
    ({ id }) => !digest.stories.some((story) => story.id === id),
  );
  return { events, stories: [...digest.stories, ...rest], isWhole: true };
}

function blocksOf(events: readonly BattleEvent[]): EventBlock[] {
  const isLong = sum(events.map(({ throws = [] }) => throws.length)) > THROWS_IN_FULL;
  // Launches come first in a turn, and would push the throws out of sight.
  const isLaunch = ({ code }: BattleEvent): number => Number(code === "launch");
  return events.toSorted((a, b) => isLaunch(a) - isLaunch(b)).map((event) => blockOf(event, isLong, false));
}

/** What is behind the fold that has these `data-` values. */
export function foldLayout(summary: Summary, card: Card, { fold, ship }: DOMStringMap): DigestView {
  const { events, stories, isWhole } = knownOf(summary, card);
  const note = !isWhole && t("digest.notKept");
  const shown = summary.digest.stories.slice(0, SHIPS_IN_SIGHT).map(({ id }) => id);
  if (fold === "ships") return { stories: stories.filter(({ id }) => !shown.includes(id)).map(storyView), note };
  if (fold === "others") return { listed: blocksOf(othersOf(events, stories)), note };
  return {
    listed: blocksOf(events.filter((event) => isToldUnder(event, ship))),
    note,
  };
}
