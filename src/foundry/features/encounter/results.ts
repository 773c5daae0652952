// The checks that have been made.
import type { Entry } from "../../../encounter/view.ts";
import { RESULTS } from "../../../rules/pools/pool.ts";
import { selectOf, type Button, type Control } from "../../platform/windows/control-window.ts";
import { entryText, encounterText, resultName } from "./describe.ts";
import type { EncounterContext, Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

const LONG_LIST = 4;
const RULINGS = ["dice", ...RESULTS, "again"] as const;

/** `place` keeps apart the buttons of a result that is shown twice. */
function rollersButtons({ view }: EncounterContext, { key, by, kind, outcome }: Entry, place: string): Button[] {
  if (!outcome?.mine) return [];
  const button = (type: "spend" | "reveal"): Button => ({
    key: `${place}:${type}:${key}`,
    label: encounterText(type),
    press: () => send({ type, key }),
  });
  const points = view.hands.find(({ id }) => id === by)?.purse?.points ?? 0;
  const short = outcome.target - outcome.total;
  const whyDisabled = kind !== "detect" && short > points ? encounterText("tooFewPoints", { short, points }) : null;
  return [
    ...(outcome.improvable && points > 0 ? [{ ...button("spend"), whyDisabled }] : []),
    ...(outcome.secret ? [button("reveal")] : []),
  ];
}

function rulingSelect({ view }: EncounterContext, { key, phase, outcome }: Entry, title: string): Control[] {
  if (!view.gm || !outcome) return [];
  const change = (ruling: (typeof RULINGS)[number]): unknown =>
    send(
      ruling === "again"
        ? { type: "strike", key }
        : { type: "overrule", key, result: ruling === "dice" ? null : ruling },
    );
  const select = { key: `rule:${key}`, label: encounterText("overrule", { title }), bare: true, change };
  const rulings = RULINGS.filter((ruling) => ruling !== "again" || phase === view.phase);
  const nameOf = (each: (typeof RULINGS)[number]): string =>
    each === "dice" || each === "again" ? encounterText(`result.${each}`) : resultName(each, view.plainRolls);
  return [selectOf({ ...select, value: outcome.ruled ?? "dice" }, rulings, nameOf)];
}

/** Beside a long list of checks, which pushes the results out of sight. */
export function latestSection(context: EncounterContext): Section[] {
  const latest = context.view.log.at(-1);
  if (context.choices.listed.size <= LONG_LIST || latest?.phase !== context.view.phase) return [];
  const buttons = rollersButtons(context, latest, "latest");
  return [{ title: encounterText("latest"), rows: [entryText(latest), ...buttons.map((lead) => ({ lead }))] }];
}

/** Newest first, so that a result appears where the eye is. */
export function logSection(context: EncounterContext): Section[] {
  const rows = context.view.log.toReversed().map((entry) => {
    const text = entryText(entry);
    return {
      ...text,
      controls: [...rollersButtons(context, entry, "log"), ...rulingSelect(context, entry, text.title)],
    };
  });
  return rows.length > 0 ? [{ title: encounterText("log"), rows }] : [];
}
