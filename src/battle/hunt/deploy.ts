// Everyone has seen where the tokens stood, so a hunt opens by letting each ship secretly choose another cell.
import * as v from "valibot";
import { pick } from "../../rules/dice/dice.ts";
import { cellsWithin, distance, plus, type Cell } from "../../rules/flight/cell.ts";
import { orbitVector, planetAt, wellAt, type Motion } from "../../rules/flight/gravity.ts";
import { refusal, type Result } from "../../rules/words.ts";
import { landedOn, skyOf } from "../space/sky.ts";
import { CELL, commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { isUnseen } from "../state/questions.ts";
import { orRefuse, refuse } from "../state/refused.ts";
import { isActive, nameOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { runningHunt } from "./knowledge.ts";

/** Nobody tracks it, but everybody can tell where it started. */
export function isUndeployed(battle: Battle, id: ShipId): boolean {
  const isFirstChance = battle.turn === 1 && !vesselOf(battle, id).thisTurn.spent.includes("deploy");
  const isFree = isActive(battle, id) && isUnseen(battle, id) && !landedOn(battle, id);
  return isFirstChance && isFree && !!runningHunt(battle)?.deployment;
}

export function mayDeploy(battle: Battle, id: ShipId): boolean {
  return isUndeployed(battle, id) && !vesselOf(battle, id).thisTurn.moved;
}

function isInZone(battle: Battle, id: ShipId, cell: Cell): boolean {
  const { hunt, map } = battle;
  if (!hunt || distance(map.grid, vesselOf(battle, id).cell, cell) > hunt.deployment) return false;
  return distance(map.grid, hunt.center, cell) <= hunt.radius && !planetAt(skyOf(map), cell);
}

/** It keeps its vector, but in a gravity well it takes up an orbit where there is one. */
function motionAt(battle: Battle, id: ShipId, cell: Cell): Motion {
  return { cell, vector: orbitVector(skyOf(battle.map), cell) ?? vesselOf(battle, id).vector };
}

export function planDeployment(battle: Battle, id: ShipId, cell: Cell): Result<Motion> {
  if (!mayDeploy(battle, id)) return refusal("cannotDeploy");
  if (!isInZone(battle, id, cell)) return refusal("outsideDeployment", { cells: battle.hunt?.deployment ?? 0 });
  return motionAt(battle, id, cell);
}

function putDown(draft: Draft, id: ShipId, motion: Motion): void {
  draft.vessel(id, { ...motion, trail: [] });
  draft.thisTurn(id, { spent: [...vesselOf(draft.battle, id).thisTurn.spent, "deploy"] });
  draft.tell(id, "deployed", { ship: nameOf(draft.battle, id) }, { quiet: true });
}

export const deploy = commandRule({
  schema: v.object({ ship: ID, cell: CELL }),
  authority: (_, { ship }) => ({ of: "anyStation", ship, stations: ["captain", "pilot"] }),
  run(draft, { ship, cell }) {
    const plan = orRefuse(planDeployment(draft.battle, ship, cell));
    putDown(draft, ship, plan);
  },
});

/** The GM lets the dice deploy a ship, clear of any gravity well. The autopilot may have moved it already. */
export const scatter = commandRule({
  schema: v.object({ ship: ID }),
  authority: () => GM_ONLY,
  run(draft, { ship }) {
    const { battle } = draft;
    if (!isUndeployed(battle, ship)) refuse("cannotDeploy");
    const { cell: from, vector } = vesselOf(battle, ship);
    const cells = cellsWithin(battle.map.grid, battle.hunt?.deployment ?? 0)
      .map((offset) => plus(from, offset))
      .filter((cell) => isInZone(battle, ship, cell) && !wellAt(skyOf(battle.map), cell));
    putDown(draft, ship, { cell: pick(draft.dice, cells) ?? from, vector });
  },
});
