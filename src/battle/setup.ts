import type { Dice } from "../rules/dice/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { switchesWith, type Switches } from "../rules/switches/switches.ts";
import type { Result } from "../rules/words.ts";
import type { Applied } from "./apply.ts";
import { putOn } from "./conditions/commands.ts";
import { renamedPlacings, type Placing } from "./conditions/placing.ts";
import type { HuntTerms } from "./hunt/hunt.ts";
import { OPTIONAL_RULES } from "./optional-rules.ts";
import { addVessels, type ShipSetup } from "./ship/add-vessels.ts";
import { checkReadiness } from "./ship/readiness.ts";
import { goalRefusal } from "./sides/goals.ts";
import { Draft } from "./state/draft.ts";
import { attempt, refuse, refuseIf } from "./state/refused.ts";
import { BATTLE_FORMAT, type Battle, type BattleMap, type ShipId, type Side } from "./state/state.ts";
import { renamedGoal } from "./state/teams.ts";
import { advance, beginTurn } from "./turn/advance.ts";
import { GM } from "./view.ts";

export interface BattleSetup {
  readonly switches?: Partial<Switches>;
  readonly map?: Partial<BattleMap>;
  readonly hunt?: Partial<HuntTerms>;
  readonly sides: readonly (Pick<Side, "id"> & Partial<Side>)[];
  readonly ships: readonly ShipSetup[];
  readonly conditions?: readonly Placing[];
  /** The first ship must escape the second, by the tutorial's rules. */
  readonly tutorial?: boolean;
}

/** A bystander is nobody's ally. */
function newSide({ id, name = id, team = id, bystander, goal }: BattleSetup["sides"][number]): Side {
  return { id, name, team: bystander ? id : team, ...(bystander && { bystander }), ...(goal && { goal }) };
}

/** The same setup, with its ships under other ids. */
export function renamedShips(setup: BattleSetup, rename: (id: ShipId) => ShipId): BattleSetup {
  return {
    ...setup,
    ...(setup.conditions && { conditions: renamedPlacings(setup.conditions, rename) }),
    sides: setup.sides.map((side) => (side.goal ? { ...side, goal: renamedGoal(side.goal, rename) } : side)),
    ships: setup.ships.map((ship) => ({
      ...ship,
      id: rename(ship.id),
      target: ship.target ? rename(ship.target) : null,
      ...(ship.carrier !== undefined && { carrier: rename(ship.carrier) }),
    })),
  };
}

/** The ships in their places, before any die is rolled. */
export function layOut(setup: BattleSetup, dice: Dice): Draft {
  const sideIds = setup.sides.map(({ id }) => id);
  if (sideIds.includes(GM) || new Set(sideIds).size < sideIds.length) refuse("badSides");
  const empty: Battle = {
    format: BATTLE_FORMAT,
    switches: switchesWith(setup.switches),
    map: { grid: "square", planets: [], sun: null, ...setup.map },
    sides: setup.sides.map(newSide),
    vessels: {},
    sheets: {},
    salvos: [],
    conditions: [],
    turn: 0,
    phase: "upkeep",
    order: [],
    queue: [],
    pending: [],
    held: [],
    hunt: null,
    lastAction: 0,
    declined: null,
    ended: null,
    loose: false,
    tutorial: null,
  };
  const draft = new Draft(empty, dice, OPTIONAL_RULES);
  addVessels(draft, setup.ships);
  setup.conditions?.forEach((placing, index) => putOn(draft, `c${index + 1}`, placing));
  for (const { id, goal } of empty.sides) refuseIf(goal ? goalRefusal(draft.battle, id, goal) : null);
  return draft;
}

export function startBattle(setup: BattleSetup, dice: Dice): Result<Applied> {
  return attempt(() => {
    if (setup.ships.length === 0) refuse("noShips");
    const most = LIMITS.planetsPerBattle;
    if ((setup.map?.planets?.length ?? 0) > most) refuse("tooManyPlanets", { most });
    const draft = layOut(setup, dice);
    // Before any roll, so that how ready a hidden crew is stays its secret.
    draft.callHooks("start", setup);
    const opening = { ...draft.battle, sheets: { ...draft.battle.sheets } };
    if (draft.battle.switches.readiness) {
      for (const { id, alertness, surprised } of setup.ships)
        checkReadiness(draft, id, alertness ?? (surprised ? "lax" : undefined));
    }
    beginTurn(draft);
    advance(draft);
    draft.callHooks("commandEnd", opening);
    return { state: draft.battle, events: draft.events };
  });
}
