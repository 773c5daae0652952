// The Jump panel of the Port and Star map pages. Draw it with {{> (vbTemplate "voyage/travel/jump") jump}}.
import { tidy } from "../../../../rules/numbers.ts";
import type { Address } from "../../../../rules/worlds/world.ts";
import { dateWord, DAY } from "../../../../voyage/state/calendar.ts";
import { stopsMissed } from "../../../../voyage/trade/deliver.ts";
import { canRefuelAt } from "../../../../voyage/travel/fuel.ts";
import {
  groundedRefusal,
  planJump,
  reachOf,
  STARTS,
  type JumpPlan,
  type Start,
} from "../../../../voyage/travel/jump-plan.ts";
import { selectOf, type ControlView } from "../../../platform/windows/control-window.ts";
import { refusalWithRange } from "../../../platform/words/typed-numbers.ts";
import { listText, modifierText, numberText, percent, t, valueText } from "../../../platform/words/words.ts";
import { dealingRefusal } from "../../../session/dealings/carry-out.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { PageContext } from "../page.ts";
import { gmControls, stayControls, type GmControls } from "./stay-controls.ts";

interface Fact {
  readonly key: string;
  readonly label: string;
  readonly text: string;
  /** What it comes from. */
  readonly hint?: string;
}

export interface JumpPanelView {
  readonly controls: readonly ControlView[];
  readonly facts: readonly Fact[];
  readonly notes: readonly { readonly tone: "accent" | "warn" | "bad"; readonly text: string }[];
  readonly stay: readonly ControlView[];
  readonly gm: GmControls | null;
}

/** By ship. A choice holds for one departure, so that haste is never the default. */
const starts = new Map<string, { readonly from: string; readonly start: Start }>();

function departureOf({ books: { voyage } }: PageContext): string {
  return `${voyage.at} ${(voyage.clock ?? 0) - voyage.daysHere * DAY}`;
}

function startOf(context: PageContext): Start {
  const chosen = starts.get(context.books.ref);
  return chosen?.from === departureOf(context) ? chosen.start : "routine";
}

function destinationSelect({ campaign: { atlas }, books, show }: PageContext, to: Address): ControlView {
  const { at, jumpedOut } = books.voyage;
  const near = atlas.within(at, reachOf(books)).map(({ address }) => address);
  const options = [...new Set([...(to ? [to] : []), ...near, ...(jumpedOut ? [at] : [])])]
    .map((value) => ({ value, world: atlas.nameAt(value), parsecs: atlas.parsecs(at, value) ?? 0 }))
    .sort((a, b) => a.parsecs - b.parsecs || a.world.localeCompare(b.world))
    .map(({ value, ...values }) => ({ value, label: t("jump.destination", values) }));
  return show({
    key: "jump:to",
    label: t("jump.to"),
    options: [...(to ? [] : [{ value: "", label: t("jump.choose") }]), ...options],
    value: to,
    change: (stop: string) => sendDealing({ type: "plot", ship: books.ref, route: stop ? [stop] : [] }),
  });
}

function startSelect(context: PageContext, to: Address): ControlView[] {
  const { campaign, books, show } = context;
  if (books.voyage.jumpedOut || !campaign.atlas.worldAt(books.voyage.at)) return [];
  const labelOf = (start: Start): string => {
    const days = planJump(campaign, books, to, start).stayDays;
    return t(start === "routine" && days === 0 ? "jump.start.now" : `jump.start.${start}`, { days });
  };
  const change = (start: Start): unknown => starts.set(books.ref, { from: departureOf(context), start });
  return [
    show(selectOf({ key: "jump:start", label: t("jump.leave"), value: startOf(context), change }, STARTS, labelOf)),
  ];
}

/** Small chances are the usual ones here, so they keep their decimals. */
function misjumpText({ misjumpChance }: JumpPlan): string {
  return t("jump.percent", { value: misjumpChance * 100 });
}

function factsOf({ campaign }: PageContext, plan: JumpPlan): Fact[] {
  const fact = (key: "fuel" | "berth" | "arrives" | "misjump", text: string): Fact => ({
    key,
    label: t(`jump.${key}`),
    text,
  });
  const risks = [...plan.risks.map(modifierText), t("jump.eachFailure", { risk: campaign.rates.riskFailedRoll })];
  return [
    fact("fuel", numberText(plan.fuel)),
    ...(plan.berth > 0 ? [fact("berth", numberText(plan.berth))] : []),
    fact("arrives", valueText(dateWord(plan.arrives))),
    ...plan.checks.map(({ role, who, chance, modifiers }) => ({
      key: role,
      label: t(`jump.${role}`),
      text: t("jump.odds", { who, chance: percent(chance) }),
      hint: listText(modifiers.map(modifierText), "unit"),
    })),
    { ...fact("misjump", misjumpText(plan)), hint: t("jump.riskHint", { risks: listText(risks, "unit") }) },
  ];
}

function warningsOf({ campaign: { atlas }, books }: PageContext, to: Address, plan: JumpPlan): string[] {
  const { ship } = books;
  const missed = stopsMissed(books, to).map((stop) => atlas.nameAt(stop));
  const left = tidy(ship.stores.fuel - plan.fuel);
  const risks = listText(plan.risks.map(modifierText));
  return [
    plan.risks.length > 0 && t("jump.risky", { risks, chance: misjumpText(plan) }),
    !canRefuelAt(ship, atlas.worldAt(to)) &&
      left >= 0 &&
      t("jump.noFuelThere", { world: atlas.nameAt(to), tons: left }),
    missed.length > 0 && t("jump.offCourse", { worlds: listText(missed) }),
    plan.fuel > 0 && left === 0 && t("jump.arrivesDry"),
  ].filter((text) => text !== false);
}

/** `null` for a ship that is not on the star map. It jumps `to` the next stop of its route, unless told otherwise. */
export function jumpPanel(context: PageContext, to = context.books.voyage.route[0] ?? ""): JumpPanelView | null {
  const { campaign, books, show } = context;
  const { at: from, jumpedOut } = books.voyage;
  if (!campaign.atlas.hexAt(from)) return null;
  const start = startOf(context);
  const dealing = { type: "jump", ship: books.ref, from, to, start } as const;
  const refused = to ? dealingRefusal(campaign, dealing) : groundedRefusal(campaign, books);
  const whyNot = refused && refusalWithRange(refused);
  const plan = campaign.atlas.hexAt(to) && planJump(campaign, books, to, start);
  const jump = show({
    key: "jump",
    label: plan
      ? t(jumpedOut ? "jump.completeTo" : "jump.jumpTo", { world: campaign.atlas.nameAt(to) })
      : t("jump.title"),
    icon: "fa-forward-fast",
    variant: "primary",
    whyDisabled: whyNot ?? (to ? null : t("jump.chooseFirst")),
    press: () => sendDealing(dealing),
  });
  return {
    controls: [destinationSelect(context, to), ...startSelect(context, to), jump],
    facts: plan ? factsOf(context, plan) : [],
    notes: [
      ...(jumpedOut ? [{ tone: "accent", text: t("jump.jumpedOut", { ship: books.ship.name }) } as const] : []),
      ...(whyNot ? [{ tone: "bad", text: whyNot } as const] : []),
      ...(plan ? warningsOf(context, to, plan) : []).map((text) => ({ tone: "warn", text }) as const),
    ],
    stay: jumpedOut ? [] : stayControls(context),
    gm: gmControls(context),
  };
}
