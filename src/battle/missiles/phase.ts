import * as v from "valibot";
import { lengthOf, minus, ORIGIN, plus, sameCell } from "../../rules/flight/cell.ts";
import { planetAt } from "../../rules/flight/gravity.ts";
import { homingThrust } from "../../rules/missiles/homing.ts";
import { isUnmanned, mountStation } from "../../rules/ship/crew.ts";
import { targetRefusal } from "../fire/refusals.ts";
import { provoke } from "../sides/realign.ts";
import { skyOf } from "../space/sky.ts";
import { atStation, CELL, commandRule, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Phase } from "../state/phase.ts";
import { sideKnows } from "../state/questions.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { isActive, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Salvo } from "../state/salvo.ts";
import type { Battle } from "../state/state.ts";
import { driveOf, salvoDrift, salvoOf } from "./course.ts";
import { dropSalvos, hasTarget, strikeAll, tellOfLoss, type Loss } from "./impact.ts";

/** Missiles are guided by their side, so they coast while it has no track. */
function isGuided(battle: Battle, { side, target }: Salvo): boolean {
  return sideKnows(battle, side, target);
}

function flown(battle: Battle, salvo: Salvo): Salvo {
  const drift = salvoDrift(battle, salvo);
  const thrust =
    salvo.steered ??
    (isGuided(battle, salvo)
      ? homingThrust(skyOf(battle.map), drift, driveOf(salvo), vesselOf(battle, salvo.target))
      : ORIGIN);
  return {
    ...salvo,
    cell: plus(drift.cell, thrust),
    vector: plus(drift.vector, thrust),
    trail: [...salvo.trail.slice(-1), salvo.cell],
    flown: salvo.flown + 1,
    steered: null,
  };
}

function fateOf(battle: Battle, salvo: Salvo): Loss | "strikes" | "flies" {
  if (isGuided(battle, salvo) && sameCell(salvo.cell, vesselOf(battle, salvo.target).cell)) return "strikes";
  if (planetAt(skyOf(battle.map), salvo.cell)) return "planet";
  return driveOf(salvo).endurance > 0 ? "flies" : "burnedOut";
}

function moveSalvos(draft: Draft): void {
  const { battle } = draft;
  const salvos: Salvo[] = [];
  const striking: Salvo[] = [];
  for (const before of battle.salvos) {
    const salvo = !isGuided(battle, before) || hasTarget(battle, before) ? flown(battle, before) : null;
    const fate = salvo ? fateOf(battle, salvo) : "noTarget";
    if (fate !== "flies" && fate !== "strikes") tellOfLoss(draft, before, fate);
    else if (salvo) salvos.push(salvo);
    if (salvo && fate === "strikes") striking.push(salvo);
  }
  draft.set({ salvos });
  strikeAll(draft, striking);
}

function awaitsOrders({ manual, steered }: Salvo): boolean {
  return manual && steered === null;
}

/** Every salvo moves at once. Only a gunner who steers by hand is waited for, and if they pass it homes. */
export const missilePhase: Phase = {
  id: "missiles",

  groups: ({ salvos }) =>
    salvos.length > 0 ? [[...new Set(salvos.filter(awaitsOrders).map(({ ship }) => ship))]] : [],

  choices(battle, id) {
    const waiting = isActive(battle, id)
      ? battle.salvos.filter((salvo) => salvo.ship === id && awaitsOrders(salvo))
      : [];
    // A gunner may have left the mount since the launch, and then its missiles home.
    return [...new Set(waiting.map(({ mount }) => mountStation(mount)))]
      .filter((station) => !isUnmanned(sheetOf(battle, id), station))
      .map((station) => ({ station, action: "steer" }));
  },

  finish: moveSalvos,
};

/** Gives a salvo the cell for its next move, a new target, manual or homing flight, or the order to destroy itself. */
export const steer = commandRule({
  schema: v.object({
    salvo: v.pipe(v.string(), v.maxLength(200)),
    cell: v.optional(CELL),
    target: v.optional(ID),
    manual: v.optional(v.boolean()),
    abort: v.optional(v.boolean()),
  }),
  authority(battle, command) {
    const { ship, mount } = salvoOf(battle, command.salvo);
    return atStation(ship, mountStation(mount));
  },
  run(draft, { salvo: id, cell, target, manual, abort }) {
    const { battle } = draft;
    const salvo = salvoOf(battle, id);
    const ship = nameOf(battle, salvo.ship);
    if (!isActive(battle, salvo.ship)) refuse("outOfFight", { ship });
    if (battle.pending.some((decision) => "salvo" in decision && decision.salvo === id)) refuse("decisionPending");
    if (abort) {
      tellOfLoss(draft, salvo, "aborted");
      return dropSalvos(draft, new Set([id]));
    }
    if (target) refuseIf(targetRefusal(battle, salvo.ship, target));
    if (target) provoke(draft, salvo.ship, target);
    const steered = cell ? minus(cell, salvoDrift(battle, salvo).cell) : manual === false ? null : salvo.steered;
    if (steered) {
      const [needed, { thrust }] = [lengthOf(battle.map.grid, steered), driveOf(salvo)];
      if (battle.map.grid === "line" && steered.y !== 0) refuse("offTheTrack");
      if (needed > thrust) refuse("missileThrust", { needed, thrust });
    }
    const next = { ...salvo, steered, target: target ?? salvo.target, manual: manual ?? salvo.manual };
    draft.set({ salvos: battle.salvos.map((each) => (each === salvo ? next : each)) });
    draft.tell(salvo.ship, "steered", { ship }, { quiet: true });
  },
});
