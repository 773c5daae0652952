import * as v from "valibot";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { assumedRoll, stepsOnGrid, turnSteps } from "../../rules/flight/turn-steps.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import { pilotRating } from "../../rules/readiness/posts.ts";
import { isUnmanned, skillAt } from "../../rules/ship/crew.ts";
import { BRIDGES } from "../../rules/ship/ship.ts";
import { sizeOf } from "../../rules/ship/size.ts";
import type { KeyUnder, TextKey } from "../../rules/text-keys.ts";
import { word, type Values } from "../../rules/words.ts";
import { checkModifiers, skillModifiers } from "../ship/checks.ts";
import { atStation, commandRule, ID, wholeNumber } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { goRefusal } from "../state/go.ts";
import type { Phase } from "../state/phase.ts";
import { isUnseen } from "../state/questions.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { activeShips, findVessel, hasSpent, isActive, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";

const MOST_STEPS = 8;

export function pilotModifiers(battle: Battle, id: ShipId): Modifier[] {
  const ship = sheetOf(battle, id);
  const skill = battle.switches.readiness ? pilotRating(ship) : skillModifiers(battle, id, "pilot", "pilot", "pilot");
  return [...skill, ...checkModifiers(battle, id, "pilot", "pilot")];
}

function stepsFor(battle: Battle, id: ShipId, total: number, turn: number): number {
  return stepsOnGrid(battle.map.grid, turnSteps(total, sizeOf(sheetOf(battle, id)), turn));
}

/** The turn steps that the size table gives a ship on some turn. */
export function tableSteps(battle: Battle, id: ShipId, turn: number): number {
  return stepsFor(battle, id, assumedRoll(turn) + totalOf(pilotModifiers(battle, id), "pilot"), turn);
}

export function dealSteps(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  if (isUnmanned(sheetOf(battle, id), "pilot")) return draft.thisTurn(id, { steps: 0 });
  const { initiative } = battle.switches;
  const rolls = initiative === "pilotRoll" || (initiative === "npcSizeTable" && vesselOf(battle, id).protected);
  if (!rolls) return draft.thisTurn(id, { steps: tableSteps(battle, id, battle.turn) });

  const modifiers = pilotModifiers(battle, id);
  const rolled = roll(draft.dice, 2, totalOf(modifiers, "pilot"));
  const steps = stepsFor(battle, id, rolled.total, battle.turn);
  const values = { ship: nameOf(battle, id), steps, target: sizeOf(sheetOf(battle, id)) };
  draft.thisTurn(id, { steps });
  const throws: Throw[] = [{ label: "pilot", ...rolled, outcome: "turnSteps", values }];
  draft.tell(id, "pilotRoll", values, { quiet: true, modifiers, throws });
}

/** One comparison of the initiative order. The higher figure wins. */
interface Layer {
  /** A tie-breaker is shown as `VB.initiative.by.<id>`. */
  readonly id: "fighting" | "unspotted" | "steps" | "skipped" | KeyUnder<"initiative.by">;
  figure(battle: Battle, ship: ShipId): number;
}

function skipsSteps({ switches }: Battle): boolean {
  return switches.initiative === "skippedSteps";
}

function tactics(skill: "shipTactics" | "fleetTactics"): Layer {
  return { id: skill, figure: (battle, id) => skillAt(sheetOf(battle, id), "captain", skill) ?? -1 };
}

/** The first side wins on even turns and the second on odd; more sides take it in rotation. */
function sideFigure(battle: Battle, id: ShipId): number {
  const count = battle.sides.length;
  const place = battle.sides.findIndex((side) => side.id === vesselOf(battle, id).side);
  return count - ((place + count - (battle.turn % count)) % count);
}

/** Checked in order, until one tells two ships apart. */
const LAYERS: readonly Layer[] = [
  { id: "fighting", figure: (battle, id) => (isActive(battle, id) ? 1 : 0) },
  { id: "unspotted", figure: (battle, id) => (isUnseen(battle, id) ? 1 : 0) },
  { id: "steps", figure: (battle, id) => (skipsSteps(battle) ? 0 : vesselOf(battle, id).thisTurn.steps) },
  { id: "skipped", figure: (battle, id) => vesselOf(battle, id).thisTurn.skipped },
  tactics("shipTactics"),
  tactics("fleetTactics"),
  { id: "station", figure: (battle, id) => BRIDGES.indexOf(sheetOf(battle, id).bridge) },
  { id: "side", figure: sideFigure },
];

/** The first layer at which two ships' figures differ, or -1. */
function decidingLayer(a: readonly number[], b: readonly number[]): number {
  return a.findIndex((figure, layer) => figure !== b[layer]);
}

export function setOrder(draft: Draft): void {
  const { battle } = draft;
  const ranked = battle.order.map((id) => ({ id, rank: LAYERS.map((layer) => layer.figure(battle, id)) }));
  ranked.sort((a, b) => {
    const layer = decidingLayer(a.rank, b.rank);
    return layer < 0 ? (a.id < b.id ? -1 : 1) : (b.rank[layer] ?? 0) - (a.rank[layer] ?? 0);
  });
  for (const { id, rank } of ranked) draft.thisTurn(id, { rank });
  draft.set({ order: ranked.map(({ id }) => id) });
}

/**
 * Why a ship stands where it does, for the tracker: what puts it ahead of the next in the order or, for the last ship
 * in the fight, behind the one before. Shown as `VB.<code>`. It compares only ships that the view holds.
 */
export function initiativeReason(battle: Battle, id: ShipId): Line<TextKey> {
  const { rank, steps, skipped } = vesselOf(battle, id).thisTurn;
  const reason = (code: KeyUnder<"initiative">, values: Values = {}): Line<TextKey> => ({
    code: `initiative.${code}`,
    values: { steps, skipped, ...values },
  });
  if (!isActive(battle, id)) return reason("out");
  if (rank.length === 0) return reason("unranked");
  if (isUnseen(battle, id)) return reason("unspotted");

  const place = battle.order.indexOf(id);
  const own = skipsSteps(battle) ? "skipped" : "steps";
  for (const [neighbor, result] of [
    [place + 1, "wins"],
    [place - 1, "loses"],
  ] as const) {
    const other = findVessel(battle, battle.order[neighbor]);
    if (!other || other.thisTurn.rank.length === 0) continue;
    const layer = LAYERS[decidingLayer(rank, other.thisTurn.rank)]?.id;
    if (!layer || layer === "fighting" || layer === "unspotted" || layer === "steps" || layer === "skipped") continue;
    return reason(result, {
      figure: skipsSteps(battle) ? skipped : steps,
      unit: word(`initiative.${own}Unit`),
      by: word(`initiative.by.${layer}`),
    });
  }
  return reason(own);
}

export const initiativePhase: Phase = {
  id: "initiative",

  begin(draft) {
    for (const id of activeShips(draft.battle)) dealSteps(draft, id);
  },

  groups: (battle) => [activeShips(battle)],

  choices(battle, id) {
    const chooses = skipsSteps(battle) && vesselOf(battle, id).thisTurn.steps > 0 && !hasSpent(battle, id, "skipSteps");
    return chooses && isActive(battle, id) ? [{ station: "pilot", action: "skipSteps" }] : [];
  },

  finish: setOrder,
};

/** Gives up turn steps to win the initiative. Passing gives up none. */
export const skipSteps = commandRule({
  schema: v.object({ ship: ID, steps: wholeNumber(0, MOST_STEPS) }),
  authority: (_, { ship }) => atStation(ship, "pilot"),
  run(draft, { ship, steps: skipped }) {
    const { battle } = draft;
    if (!skipsSteps(battle) || isOutOfBattle(battle)) refuse("noSkipping");
    refuseIf(goRefusal(battle, ship, "initiative"));
    const { steps } = vesselOf(battle, ship).thisTurn;
    if (skipped > steps) refuse("tooManySteps", { needed: skipped, steps });
    draft.thisTurn(ship, { skipped });
    if (!hasSpent(battle, ship, "skipSteps")) draft.spend(ship, "skipSteps");
    draft.tell(ship, "skippedSteps", { ship: nameOf(battle, ship), skipped, steps }, { quiet: true });
  },
});
