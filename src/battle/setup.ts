import type { Dice } from "../rules/dice/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { attempt, type Outcome } from "./apply.ts";
import { Draft } from "./draft.ts";
import { enlist, type ShipSetup } from "./enlist.ts";
import type { HuntTerms } from "./hunt/hunt.ts";
import { openHunt } from "./hunt/terms.ts";
import { veil } from "./hunt/veil.ts";
import { refuse } from "./refused.ts";
import { BATTLE_FORMAT, type Battle, type BattleMap, type Side } from "./state.ts";
import { DEFAULT_SWITCHES, type Switches } from "./switches.ts";
import { beginTurn, settle } from "./turn/settle.ts";
import { newEscape } from "./tutorial/escape.ts";
import { checkReadiness } from "./upkeep/readiness.ts";
import { GM } from "./view.ts";

export interface BattleSetup {
  readonly switches?: Partial<Switches>;
  readonly map?: Partial<BattleMap>;
  readonly hunt?: Partial<HuntTerms>;
  readonly sides: readonly (Pick<Side, "id"> & Partial<Side>)[];
  readonly ships: readonly ShipSetup[];
  /** The first ship must escape the second, by the tutorial's rules. */
  readonly tutorial?: boolean;
}

/** The ships in their places, before any die is rolled. */
export function layOut(setup: BattleSetup, dice: Dice): Draft {
  const sideIds = setup.sides.map(({ id }) => id);
  if (sideIds.includes(GM) || new Set(sideIds).size < sideIds.length) refuse("badSides");
  const empty: Battle = {
    format: BATTLE_FORMAT,
    switches: { ...DEFAULT_SWITCHES, ...setup.switches },
    map: { grid: "square", planets: [], sun: null, ...setup.map },
    sides: setup.sides.map(({ id, name = id, team = id }) => ({ id, name, team })),
    vessels: {},
    sheets: {},
    salvos: [],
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
    tutorial: setup.tutorial ? newEscape(setup.ships.map(({ id }) => id)) : null,
  };
  const draft = new Draft(empty, dice);
  enlist(draft, setup.ships);
  return draft;
}

export function startBattle(setup: BattleSetup, dice: Dice): Outcome {
  return attempt(() => {
    if (setup.ships.length === 0) refuse("noShips");
    const most = LIMITS.planetsPerBattle;
    if ((setup.map?.planets?.length ?? 0) > most) refuse("tooManyPlanets", { most });
    const draft = layOut(setup, dice);
    // Before any roll, so that how ready a hidden crew is stays its secret.
    openHunt(draft, setup.hunt ?? {}, setup.ships);
    const opening = { ...draft.battle, sheets: { ...draft.battle.sheets } };
    if (draft.battle.switches.readiness) {
      for (const { id, alertness, surprised } of setup.ships)
        checkReadiness(draft, id, alertness ?? (surprised ? "lax" : undefined));
    }
    beginTurn(draft);
    settle(draft);
    veil(draft, opening);
    return { state: draft.battle, events: draft.events };
  });
}
