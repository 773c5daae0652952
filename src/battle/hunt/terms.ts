// How a hunt is set up and bounded, and the GM's commands that change it.
import * as v from "valibot";
import { distance, ORIGIN, type GridKind } from "../../rules/flight/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { USUAL_SUN_FACTOR } from "../../rules/sensors/signal.ts";
import { withdraw } from "../endings/leave.ts";
import type { BattleSetup } from "../setup.ts";
import { CELL, commandRule, GM_ONLY, ID, wholeNumber } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Frame } from "../state/optional-rule.ts";
import { leavesBattleAt } from "../state/questions.ts";
import { refuse } from "../state/refused.ts";
import { areAllies, isActive, vesselOf } from "../state/roster.ts";
import type { ShipId } from "../state/state.ts";
import type { Hunt, Intel } from "./hunt.ts";
import { intelOf, runningHunt } from "./knowledge.ts";
import { changeHunt, changeIntel, lose, spot } from "./tracks.ts";

const USUAL_RADIUS = 30;
const USUAL_TURNS = 30;
const USUAL_DEPLOYMENT = 8;

export const HUNT_TERMS = {
  center: v.optional(CELL),
  radius: v.optional(wholeNumber(1, LIMITS.coordinate)),
  lastTurn: v.optional(wholeNumber(1, 10_000)),
  sunFactor: v.optional(wholeNumber(0, 20)),
  deployment: v.optional(wholeNumber(0, 100)),
};

export function openHunt(draft: Draft, { hunt: terms = {}, ships }: BattleSetup): void {
  const { battle } = draft;
  if (!battle.switches.hiddenMovement || battle.map.grid === "line") return;
  const {
    center = ORIGIN,
    lastTurn = USUAL_TURNS,
    sunFactor = USUAL_SUN_FACTOR,
    deployment = USUAL_DEPLOYMENT,
  } = terms;
  const farthest = Math.max(...ships.map(({ id }) => distance(battle.map.grid, center, vesselOf(battle, id).cell)));
  // In coarse steps, so that the boundary says little of where anyone starts.
  const radius = terms.radius ?? USUAL_RADIUS * Math.ceil((farthest + 1) / USUAL_RADIUS);
  draft.set({ hunt: { center, radius, lastTurn, sunFactor, deployment, intel: {}, scansLeft: {} } });

  for (const { id, known } of ships) {
    const { side: own, cell, status } = vesselOf(battle, id);
    if (!known || status === "reserve") continue;
    for (const { id: side } of battle.sides.filter((other) => !areAllies(battle, own, other.id))) {
      if (known === "spotted") spot(draft, side, id);
      else
        changeIntel(draft, side, {
          contacts: [...intelOf(battle, side).contacts, { kind: "detected", cell, turn: 0 }],
        });
    }
  }
}

export function slipAwayIfOutside(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  if (isActive(battle, id) && leavesBattleAt(battle, id, vesselOf(battle, id).cell))
    withdraw(draft, id, "gone", "slippedAway");
}

function reframedHunt(hunt: Hunt, frame: Frame): Hunt {
  const carried = (intel: Intel): Intel => ({
    ...intel,
    scans: intel.scans.map((scan) => ({ ...scan, center: frame.cell(scan.center), from: frame.cell(scan.from) })),
    contacts: intel.contacts.map((contact) => ({
      ...contact,
      cell: frame.cell(contact.cell),
      ...("vector" in contact && { vector: frame.vector(contact.vector) }),
    })),
  });
  const intel = Object.fromEntries(Object.entries(hunt.intel).map(([team, known]) => [team, carried(known)]));
  return { ...hunt, center: frame.cell(hunt.center), intel };
}

/** Gives the hunt the map's new coordinates. Nobody can hide on the range track, so a move to it ends the hunt. */
export function reframeHunt(draft: Draft, frame: Frame, grid: GridKind): void {
  const { hunt, order } = draft.battle;
  if (!hunt) return;
  if (grid !== "line") return draft.set({ hunt: reframedHunt(hunt, frame) });
  draft.set({ hunt: null });
  for (const id of order) draft.vessel(id, { silent: false });
}

export const setHunt = commandRule({
  schema: v.object(HUNT_TERMS),
  authority: () => GM_ONLY,
  run(draft, given) {
    const hunt = runningHunt(draft.battle) ?? refuse("noHunt");
    const { center = hunt.center, radius = hunt.radius, lastTurn = hunt.lastTurn, sunFactor = hunt.sunFactor } = given;
    changeHunt(draft, { center, radius, lastTurn, sunFactor, deployment: given.deployment ?? hunt.deployment });
    draft.emit("huntSet", { radius, lastTurn }, { quiet: true });
  },
});

/** The GM shows a ship to one side, or to all, or hides it again. */
export const setSpotted = commandRule({
  schema: v.object({ ship: ID, spotted: v.boolean(), by: v.optional(ID) }),
  authority: () => GM_ONLY,
  run(draft, { ship, spotted, by }) {
    const { battle } = draft;
    if (!runningHunt(battle)) refuse("noHunt");
    if (vesselOf(battle, ship).status === "reserve") refuse("noSuchTarget");
    const sides = battle.sides.filter(({ id }) => id === (by ?? id));
    if (sides.length === 0) refuse("noSuchSide");
    for (const { id } of sides) (spotted ? spot : lose)(draft, id, ship);
  },
});
