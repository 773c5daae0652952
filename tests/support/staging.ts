import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "./battle.ts";

export const at = (x, y = 0) => ({ x, y });
export const lost = (system, mount) => ({ system, level: "destroyed", ...(mount && { mount }) });
export const NO_GUN = lost("mount", "turret");
export const NO_DRIVE = lost("maneuver");

/** Turrets with one beam each. */
export const guns = (count) => ({ mounts: Array.from({ length: count }, (_, index) => newMount(`m${index}`)) });

/** A ship for a duel's `more`. */
export function extra(id, side, cell, { sheet, ...rest } = {}) {
  return { id, side, cell, sheet: newShip(id, sheet), ...rest };
}

/** A duel whose sides `a` and `b` have these goals, with any further sides. */
export function staged({ goals = {}, sides = [], ...rest } = {}) {
  const all = [{ id: "a" }, { id: "b" }, ...sides].map((side) => ({ ...side, goal: goals[side.id] }));
  return duel({ ...rest, sides: all });
}

export function hurt(table, id, ...harms) {
  const { sheets } = table.state;
  table.state = { ...table.state, sheets: { ...sheets, [id]: harms.reduce(harmed, sheets[id]) } };
  return table;
}

export const endingOf = ({ pending }) => pending.find(({ kind }) => kind === "ending");

/** Pushes on until the end is proposed or that turn is over. It returns what was proposed, and when. */
export function outcomeBy(table, lastTurn) {
  const { state } = table.until((now) => endingOf(now) || now.turn > lastTurn);
  const ending = endingOf(state);
  const why = ending?.values.goal ?? ending?.values.cause;
  return ending && { turn: state.turn, winner: ending.verdict.winner, ...(why && { why: why.word }) };
}
