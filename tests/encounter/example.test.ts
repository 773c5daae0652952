import { expect, it } from "vitest";
import { openingOf } from "../../src/encounter/opening.ts";
import { contact, FACES, member, playing, Voyage } from "../support/encounter.ts";

const [VERY_EASY, DIFFICULT, VERY_DIFFICULT, IMPOSSIBLE] = [0, 3, 4, 5];

it("plays the rule text's running example from the first sweep to combat range", () => {
  const gunner = member("gunner", ["captain", "sensors", "mount:turret"]);
  const voyage = new Voyage({
    crew: [
      { ...gunner, pools: { ...gunner.pools, sensors: { dice: 3, pips: 0 } } },
      member("pilot", ["pilot"]),
      member("engineer", ["engineer"]),
      member("medic", ["medic"], { credits: 950, points: 2 }),
    ],
    contacts: [
      contact("Transport", false),
      contact("Hunter", true, { secrecy: IMPOSSIBLE, bargain: DIFFICULT, opposing: VERY_DIFFICULT, tanks: 500 }),
      contact("Red herring", false),
    ],
  }).do({ type: "set", change: { level: DIFFICULT, needed: 72, advice: "Discretion." } });
  const names = () => voyage.view(playing("pilot")).sightings.map(({ name }) => name);

  // Two avionics dice make 14 with a wild bonus.
  voyage.to("detection").roll("gunner", "detect", [6, 3, 5]);
  expect(voyage.last).toMatchObject({ pool: { dice: 2, pips: 0 }, level: VERY_EASY, total: 14 });
  expect(names()).toEqual([undefined, undefined, undefined]);

  // Moderate falls to Very Easy, and Impossible to Difficult, which 22 misses by three.
  voyage.to("determination").roll("pilot", "search:0", [2, 1, 1, 1, 1]);
  expect(voyage.last).toMatchObject({ level: VERY_EASY, result: "success" });
  voyage.roll("gunner", "hack:1", [4, 4, 4, 5, 5]);
  expect(voyage.last).toMatchObject({ level: DIFFICULT, total: 22, target: 25, result: "failure" });
  voyage.roll("engineer", "search:2", FACES.success);
  expect(names()).toEqual(["Transport", undefined, "Red herring"]);

  // 950 credits make a Difficult bargain Impossible. A point before and a point after, +1D+1, just reach it.
  voyage.roll("medic", "bribe:1", [5, 6, 6, 6, 6, 5], { offer: 950, point: true });
  expect(voyage.last).toMatchObject({ level: IMPOSSIBLE, total: 34, result: "failure" });
  voyage.do({ type: "spend", key: "bribe:1" }, [], playing("medic"));
  expect(voyage.last).toMatchObject({ total: 35, result: "success" });
  expect(voyage.member("medic")).toMatchObject({ credits: 0, points: 0 });
  expect(names()).toEqual(["Transport", "Hunter", "Red herring"]);

  expect(voyage.to("decision").view(playing("pilot")).advice).toBeNull();
  voyage.roll("engineer", "advice:engineering", FACES.success);
  voyage.roll("pilot", "advice:operations", FACES.success).roll("gunner", "advice:strategy", FACES.success);
  expect(voyage.view(playing("pilot")).advice).toBe("Discretion.");
  voyage.do({ type: "choose", choice: "flight" }, [], playing("gunner"));

  expect(voyage.to("preparation").view().threshold).toBe(4);
  voyage.roll("pilot", "astrogation", FACES.success).roll("pilot", "operations", FACES.success);
  voyage.roll("gunner", "gunnery", FACES.autoSuccess).roll("gunner", "telepresence", FACES.failure);
  voyage.roll("engineer", "nuclear", FACES.success).roll("engineer", "hull", FACES.success);
  voyage.roll("engineer", "avionics", FACES.autoFailure, { secret: true });
  expect(voyage.last).toMatchObject({ level: DIFFICULT, result: "autoFailure" });
  expect(voyage.view(playing("gunner")).log.at(-1).outcome).toBeNull();
  voyage.roll("medic", "damageControl", FACES.success).roll("medic", "medicine", FACES.success);
  voyage.do({ type: "award", to: "engineer" }).do({ type: "award", to: "medic" });
  expect(voyage.state.crew.map(({ points }) => points)).toEqual([0, 0, 1, 1, 0]);
  expect(voyage.view().threshold).toBe(5);

  // The program runs at Difficult. Then all take turns with the computer's 5D, at Very Difficult less one.
  voyage.to("engagement").roll("pilot", "round:1", FACES.success);
  expect(voyage.last).toMatchObject({ level: DIFFICULT, result: "success" });
  for (const [at, by] of ["engineer", "medic", "gunner", "pilot"].entries()) {
    const key = `round:${at + 2}`;
    expect(voyage.view().tasks).toMatchObject([{ key, by, pool: { dice: 5, pips: 0 }, level: DIFFICULT }]);
    voyage.roll(by, key, FACES.success);
  }
  expect(voyage.view().pursuit).toEqual({ won: 5, failed: 0, spent: 5, ending: "spent" });

  expect(voyage.do({ type: "next" }).state.phase).toBe("battle");
  const { effects, enemies } = openingOf(voyage.state);
  expect(enemies).toEqual([{ contact: 1, known: "spotted" }]);
  expect(effects.map(({ source, on, applies, value }) => `${source} ${on} ${applies} ${value}`)).toEqual([
    "prepared.astrogation own pilot 1",
    "prepared.operations incoming attack -1",
    "prepared.gunnery own damage 2",
    "prepared.avionics own attack -2",
    "prepared.hull incoming damage -1",
    "prepared.damageControl incoming damage -1",
    "prepared.medicine own job 1",
  ]);
  expect(voyage.to("resolution").view()).toMatchObject({ left: 72, needed: 72 });
});
