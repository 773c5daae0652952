import { JOB_IDS } from "../../../../battle/jobs/catalog.ts";
import { vesselOf } from "../../../../battle/state/roster.ts";
import type { Effect, ShipId } from "../../../../battle/state/state.ts";
import { listText, modifierName, modifierText, t } from "../../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../context.ts";

/** Treating a casualty leaves no modifier behind. */
const LASTING_JOBS = JOB_IDS.filter((job) => job !== "treat");

function isHelp({ on, value }: Effect): boolean {
  return on === "own" ? value > 0 : value < 0;
}

function badgeOf(text: string, effects: readonly Effect[]): Badge {
  const hint = listText(new Set(effects.map(modifierText)), "unit");
  return { text, tone: effects.every(isHelp) ? "good" : "warn", hint };
}

/** A badge for each job that is in effect on the ship, and one for its other modifiers. Their tooltips give the DMs. */
export function effectBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  if (view.ended) return [];
  const { effects } = vesselOf(view, ship);
  const jobs = LASTING_JOBS.flatMap((job) => {
    const granted = effects.filter(({ source }) => source === `job.${job}`);
    return granted.length > 0 ? [badgeOf(t(`job.${job}.badge`), granted)] : [];
  });
  const others = effects.filter(({ source }) => !source.startsWith("job."));
  const [first, ...more] = new Set(others.map(modifierName));
  if (first === undefined) return jobs;
  return [...jobs, badgeOf(more.length > 0 ? t("tracker.effects", { count: more.length + 1 }) : first, others)];
}
