// A quick boarding in the tracker: how it stands, and the odds of each choice.
import { namesOf } from "../../../battle/boarding/outcome.ts";
import {
  fightersOf,
  forcesOf,
  newFight,
  oddsAfter,
  oddsFor,
  roleOf,
  roundOf,
  shipIn,
  throwModifiers,
} from "../../../battle/boarding/standing.ts";
import type { Decision, DecisionOf } from "../../../battle/state/decision.ts";
import type { Fight } from "../../../battle/state/fight.ts";
import { nameOf } from "../../../battle/state/roster.ts";
import type { Battle } from "../../../battle/state/state.ts";
import { ACT_RULES, actModifiers, ACTS } from "../../../rules/boarding/acts.ts";
import type { BoardingOdds } from "../../../rules/boarding/odds.ts";
import { ROLES, type Role } from "../../../rules/boarding/round.ts";
import { totalOf, type Modifier } from "../../../rules/modifier.ts";
import type { Values } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { handsText } from "../../platform/words/hands.ts";
import { modifierText, percent, semicolonListText, signedText, t } from "../../platform/words/words.ts";
import type { Row, TrackerContext } from "../../surfaces/tracker/context.ts";

function oddsValues({ round, ship }: BoardingOdds): Values {
  return { chance: percent(round), overall: percent(ship) };
}

function dmsText(modifiers: readonly Modifier[]): string {
  return semicolonListText(modifiers.map(modifierText)) || t("boarding.noDms");
}

function sideText(view: Battle, fight: Fight, role: Role): string {
  const { hands, characters } = forcesOf(view, fight)[role];
  return t("boarding.side", {
    ship: nameOf(view, shipIn(fight, role)),
    force: handsText(hands, hands, characters),
    dm: signedText(totalOf(throwModifiers(view, fight, role), role)),
  });
}

/** One line for the score and the odds, which unfolds to the two sides and their DMs. */
export function fightNotices({ view }: TrackerContext): Row[] {
  const fight = view.pending.find((each) => each.kind === "boardingAct" || each.kind === "boardingRound");
  if (!fight) return [];
  const text = t("boarding.score", {
    ...namesOf(view, fight),
    ...oddsValues(oddsFor(view, fight, "boarders")),
    round: roundOf(fight),
    boarders: fight.boarders.won,
    defenders: fight.defenders.won,
  });
  const details = ROLES.flatMap((role) => [sideText(view, fight, role), dmsText(throwModifiers(view, fight, role))]);
  return [{ text, details: [...details, t("boarding.how")], pinned: true }];
}

/** A line for each choice, since a player weighs them against each other. */
function actRow(row: Row, decision: DecisionOf<"boardingAct">, { view, plays }: TrackerContext): Row {
  const role = roleOf(decision, decision.ship);
  const who = fightersOf(view, decision, role).find(({ ref }) => ref === decision.who);
  if (!who || !row.controls?.length) return row;
  const choices = ACTS.filter((act) => decision.options.includes(act)).map((act) => {
    const values = { ...oddsValues(oddsAfter(view, decision, role, who, act)), stakes: t(`boarding.stakes.${act}`) };
    const roll = { target: ACT_RULES[act].target, dms: dmsText(actModifiers(who, act)) };
    return {
      key: `decide:${decision.id}:${act}`,
      note: t("boarding.choice", { ...values, act: t(`option.${act}`) }),
      hint: t("boarding.choiceHint", { ...values, ...roll }),
    };
  });
  const isOurs = ({ ship, stations }: Decision): boolean => ship !== null && stations.some((at) => plays(ship, at));
  const hinted = (control: Button): Button => ({
    ...control,
    hint: choices.find(({ key }) => key === control.key)?.hint,
  });
  return {
    ...row,
    // Only the question that the user is to answer next has room for them.
    ...(view.pending.find(isOurs) === decision && { notes: choices.map(({ note }) => note) }),
    controls: row.controls.map((control) => ("press" in control ? hinted(control) : control)),
  };
}

export function withOdds(row: Row, decision: Decision, tracker: TrackerContext): Row {
  const { view } = tracker;
  if (decision.kind === "boardingAct") return actRow(row, decision, tracker);
  if (decision.kind === "boardingRound") {
    const role = roleOf(decision, decision.ship);
    const odds = t(`boarding.odds.${role}`, oddsValues(oddsFor(view, decision, role)));
    return { ...row, notes: [...ROLES.map((each) => sideText(view, decision, each)), odds] };
  }
  if (decision.kind !== "boarding") return row;
  const fight = newFight(view, decision);
  const odds = t("boarding.prospect", oddsValues(oddsFor(view, fight, "boarders")));
  return { ...row, notes: [...ROLES.map((role) => sideText(view, fight, role)), odds] };
}
