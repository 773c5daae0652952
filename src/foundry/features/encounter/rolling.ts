// The checks that this user can make.
import { MOST_CREDITS } from "../../../encounter/commands.ts";
import { diceOf } from "../../../encounter/dice.ts";
import { BLACKOUT_G } from "../../../encounter/pursuit.ts";
import { burnsFuel, takesPoints, checkTerms, type OpenCheck } from "../../../encounter/tasks.ts";
import { bribeCost } from "../../../rules/pools/bribe.ts";
import { IMPOSSIBLE } from "../../../rules/pools/ladder.ts";
import type { Control } from "../../platform/windows/control-window.ts";
import { notify, percent, t } from "../../platform/words/words.ts";
import { checkName, entryText, encounterText, termsText } from "./describe.ts";
import { isWhole, type EncounterContext, type EncounterRow, type Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

function mostBurn({ view }: EncounterContext): number {
  return Math.min(IMPOSSIBLE + 1, view.threshold - view.pursuit.spent);
}

function usualBribe({ price, kind }: OpenCheck): number | null {
  return price === undefined ? null : bribeCost(price, { stranger: kind === "stranger" });
}

function taskRow(context: EncounterContext, task: OpenCheck): EncounterRow {
  const { view, choices } = context;
  const { key, by, kind } = task;
  const member = view.hands.find(({ id }) => id === by);
  const points = member?.purse?.points ?? 0;
  const usual = usualBribe(task);
  const typed = (): string => choices.offers.get(key) ?? String(usual ?? 0);
  const credits = member?.purse?.credits ?? 0;
  const range = encounterText("badOffer", { most: Math.max(0, Math.floor(credits)) });
  const fault = (): string | null => (isWhole(typed(), MOST_CREDITS) ? null : range);
  const shortfall = (): string | null => {
    const cost = Number(typed());
    if (cost <= Math.max(0, credits)) return null;
    return `${t("refusal.encounter.noMoney", { name: member?.name ?? "", credits, cost })} ${range}`;
  };
  const offer = fault() ? (usual ?? 0) : Number(typed());
  const burn = Math.max(1, Math.min(choices.burn, mostBurn(context)));
  const stakes = { point: choices.point && points > 0 && takesPoints(task), offer, burn };
  const dice = diceOf(view);
  const terms = checkTerms(task, stakes, dice);
  const { pool, level } = terms;
  const press = (): void => {
    // The click itself may be what ends the typing of an offer.
    const refused = fault() ?? shortfall();
    if (refused) return notify("warn", refused);
    void send({ type: "roll", key, by, secret: choices.secret, ...stakes, offer: Number(typed()) });
    // Each of these is chosen for one roll at a time.
    Object.assign(choices, { point: false, secret: false, burn: 1 });
  };
  const change = (text: string): unknown => choices.offers.set(key, text);
  return {
    lead: {
      key: `roll:${key}`,
      label: checkName(task),
      figure: percent(dice.chance(pool, level)),
      whyDisabled: fault(),
      press,
    },
    lines: [
      `${member?.name}: ${termsText(terms, level, dice.target(level))}`,
      fault() ??
        encounterText(view.plainRolls && kind === "round" ? "plain.round" : `gain.${kind}`, { usual: usual ?? 0 }),
    ],
    controls:
      usual === null
        ? []
        : [{ key: `offer:${key}`, label: encounterText("offer"), type: "number", value: typed(), change }],
  };
}

/** A closed check keeps its row, or the next one, which may be a bribe, would slide under the pointer. */
function closedRow({ view }: EncounterContext, task: OpenCheck): EncounterRow {
  const entry = view.log.find(({ key }) => key === task.key);
  const reason = entry ? encounterText("madeBy", { name: entry.name }) : encounterText("notNeeded");
  const lead = { key: `roll:${task.key}`, label: checkName(task), whyDisabled: reason, press: () => undefined };
  const { verdict, tone } = entry ? entryText(entry) : { verdict: encounterText("closed"), tone: "dim" };
  return { lead, verdict, tone, lines: [reason] };
}

function likeliest({ view }: EncounterContext, ways: readonly OpenCheck[]): OpenCheck[] {
  const chance = (task: OpenCheck): number => {
    const { pool, level } = checkTerms(task, { offer: usualBribe(task) ?? 0 }, diceOf(view));
    return diceOf(view).chance(pool, level);
  };
  return ways.toSorted((a, b) => chance(b) - chance(a)).slice(0, 1);
}

function stakeControls(context: EncounterContext, shown: readonly OpenCheck[]): Control[] {
  const { view, choices } = context;
  const controls: Control[] = [];
  const shared = [...choices.listed.values()].filter((ways) => ways.length > 1).flat();
  const rivals = view.hands.filter(({ id }) => shared.some(({ by }) => by === id));
  if (rivals.length > 0) {
    const options = [{ id: "", name: encounterText("likeliest") }, ...rivals].map(({ id, name }) => ({
      value: id,
      label: name,
    }));
    const change = (roller: string): unknown => Object.assign(choices, { roller }).offers.clear();
    controls.push({ key: "roller", label: encounterText("rollAs"), options, value: choices.roller, change });
  }
  if (shown.some(burnsFuel)) {
    const options = Array.from({ length: mostBurn(context) }, (_, at) => {
      const g = (at + 1) * view.thrust;
      return {
        value: String(at + 1),
        label: encounterText(g > BLACKOUT_G ? "burnHard" : "burnAt", { burn: at + 1, g }),
      };
    });
    const value = String(Math.min(choices.burn, options.length));
    controls.push({
      key: "burn",
      label: encounterText("burn"),
      options,
      value,
      change: (burn) => (choices.burn = Number(burn)),
    });
  }
  const tick = (key: "point" | "secret"): unknown =>
    controls.push({
      key,
      label: encounterText(view.plainRolls && key === "point" ? "plain.point" : `stake.${key}`),
      checked: choices[key],
      toggle: (on) => (choices[key] = on),
    });
  if (view.hands.some(({ id, purse }) => purse?.points && shown.some(({ by }) => by === id))) tick("point");
  if (view.phase === "preparation") tick("secret");
  return controls;
}

export function taskSections(context: EncounterContext): Section[] {
  const { view, choices } = context;
  const open = new Set(view.tasks.map(({ key }) => key));
  // In the chase each round takes the place of the last.
  if (view.phase === "engagement") choices.listed.clear();
  for (const key of open)
    choices.listed.set(
      key,
      view.tasks.filter((task) => task.key === key),
    );
  const shown = [...choices.listed.values()].flatMap(
    (ways) => ways.find(({ by }) => by === choices.roller) ?? likeliest(context, ways),
  );
  return [...new Set(shown.map(({ contact }) => contact))].map((number, at) => ({
    title: encounterText(number ? "contact" : view.gm ? "openChecks" : "yourChecks", { number: number ?? 0 }),
    fields: at === 0 ? stakeControls(context, shown) : [],
    rows: shown
      .filter(({ contact }) => contact === number)
      .map((task) => (open.has(task.key) ? taskRow : closedRow)(context, task)),
  }));
}
