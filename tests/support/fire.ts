import { planFire } from "../../src/battle/fire/plan.ts";
import { goRefusal } from "../../src/battle/state/go.ts";
import { scriptedDice, seededDice } from "../../src/rules/dice/sources.ts";
import { FIRE_MODELS } from "../../src/rules/fire/models.ts";
import { totalOf } from "../../src/rules/modifier.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { STOCK_WEAPONS } from "../../src/rules/weapons/stock.ts";
import { isRefusal } from "../../src/rules/words.ts";

const BASICS = {
  firer: newShip("Firer"),
  target: newShip("Target"),
  mountKind: "turret",
  mounts: 1,
  count: 1,
  skill: 2,
  facing: "fore",
  sand: 0,
  drifting: { firer: false, target: false },
  options: { readiness: true, mirrorDms: false },
};

/** A weapon is a definition, or the key of one of ours. */
const defined = (weapon) => STOCK_WEAPONS[weapon] ?? weapon;

export const beam = ({ weapon = "beamLaser", ...change } = {}) => ({
  ...BASICS,
  ...{ weapon: defined(weapon), range: 12, band: "long", shots: 1, ...change },
});

export const missiles = ({ missile = "standard", ...change } = {}) => ({
  ...BASICS,
  ...{ mountKind: "tubes", weapon: defined(missile), relativeSpeed: 2, defenders: 0, ...change },
});

export const hull = (plan = {}, ...harms) => harms.reduce(harmed, newShip("Target", plan));

export const screens = (rating) => ({ fore: rating, aft: rating, port: rating, starboard: rating });

/** An attack under one model, with `aspects` standing in for whatever the battle would add. */
export function shoot(id, attack, aspects = {}) {
  const model = FIRE_MODELS[id];
  const given = Object.entries(aspects).map(([applies, value]) => ({ source: "free", applies, value }));
  const modifiers = [...given, ...model.modifiers(attack, given)];
  return {
    modifiers,
    dm: (applies) => totalOf(modifiers, applies),
    odds: () => model.odds(attack, modifiers),
    strike: (dice) => model.strike(attack, modifiers, Array.isArray(dice) ? scriptedDice(dice) : dice),
  };
}

/** Ships `a` and `b` lie still and trade beam fire until the battle is decided. */
export function fightOut(table, seed, lastTurn = 100) {
  table.seeded = seededDice(seed);
  while (!table.state.ended && table.state.turn < lastTurn) {
    const { state } = table;
    const order = [
      { type: "fire", ship: "a", target: "b" },
      { type: "fire", ship: "b", target: "a" },
    ].find((each) => !goRefusal(state, each.ship, "fire") && !isRefusal(planFire(state, each)));
    table.do(state.pending.length === 0 && order ? order : { type: "pushOn" });
  }
  return table;
}
