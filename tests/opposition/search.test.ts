// The search against made-up odds, which its first guess knows nothing of.
import { expect, test } from "vitest";
import { forcesOf, squadronsFor } from "../../src/opposition/forces.ts";
import { hullsFor } from "../../src/opposition/hulls.ts";
import { search } from "../../src/opposition/search.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";

const dice = seededDice(1);
const hulls = hullsFor(dice, { kind: "patrol", candidates: [], catalog: true, designs: true, techLevel: 12 });
const forces = squadronsFor(dice, "patrol", hulls, 400, 4).flatMap((squadron) => forcesOf(squadron, true));

/** By the square law, on guns and skill alone. */
function chanceAgainst(party, { squadron, crews }) {
  const guns = (sheet) => sheet.mounts.flatMap(({ weapons }) => Object.values(weapons)).reduce((a, b) => a + b);
  const power = squadron.hulls.reduce((total, { sheet }, at) => total + guns(sheet) * 1.2 ** crews[at].crewSkill, 0);
  return party ** 2 / (party ** 2 + power ** 2);
}

function run(chance, outcomeOf) {
  const rolls = seededDice(2);
  const uniform = () => [1, 2, 3, 4].reduce((total, place) => total + (rolls() - 1) / 6 ** place, 0);
  let battles = 0;
  function* fight(force) {
    battles++;
    yield;
    return { winner: outcomeOf(force, uniform()) };
  }
  const quest = search({ forces, team: "party", chance, fight });
  let step = quest.next();
  while (!step.done) step = quest.next();
  return { ...step.value, battles };
}

test.each([4, 12, 40].flatMap((party) => [0.8, 0.5, 0.3, 0.1].map((chance) => [party, chance])))(
  "for a party of %i guns it finds odds of %f, within three forecasts",
  (party, chance) => {
    const found = run(chance, (force, roll) => (roll < chanceAgainst(party, force) ? "party" : "foe"));
    expect(Math.abs(chanceAgainst(party, found.force) - chance)).toBeLessThan(0.1);
    expect(found.results).toHaveLength(300);
    expect(found.battles).toBeLessThanOrEqual(900);
  },
);

test("when nothing fits it still ends with one whole forecast, within the three", () => {
  const found = run(0.5, () => "party");
  expect(found.results).toHaveLength(300);
  expect(found.battles).toBeLessThanOrEqual(900);
});

test("it passes over forces whose fights are often drawn", () => {
  const lost = ({ squadron }) => (squadron.hulls.length === 1 ? null : "foe");
  const found = run(0.5, (force, roll) => (roll < chanceAgainst(12, force) ? "party" : lost(force)));
  expect(found.force.squadron.hulls.length).toBeGreaterThan(1);
});
