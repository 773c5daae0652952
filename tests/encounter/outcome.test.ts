import { describe, expect, it } from "vitest";
import { inStepWith } from "../../src/encounter/apply.ts";
import { battleStatusOf } from "../../src/encounter/battle-status.ts";
import { openingOf, placed } from "../../src/encounter/opening.ts";
import { duel } from "../support/battle.ts";
import { contact, FACES, member, playing, Voyage } from "../support/encounter.ts";

const ON = { over: false, fate: null, verdict: null };
const OVER = { ...ON, over: true };
const DOVE = contact("Dove", false);
const join = (voyage) => voyage.to("battle").do({ type: "joined", battle: "fight" });
const choose = (choice, options) => new Voyage(options).detected().to("decision").do({ type: "choose", choice });
const fuelAfter = (voyage) => voyage.do({ type: "close" }).state.ship.stores.fuel;
const notes = (voyage) => voyage.view().log.map(({ outcome }) => outcome.notes);

function told(voyage, status) {
  voyage.state = inStepWith(voyage.state, status);
  return voyage;
}

function fought(change = () => {}, fate = null, options = {}) {
  const voyage = told(join(new Voyage(options)), { ...OVER, fate });
  change(voyage.state.ship, voyage);
  return voyage;
}

describe("the arrival", () => {
  it.each([
    ["arrives", () => {}],
    ["arrives", () => {}, "brokeOff"],
    ["surrendered", () => {}, "surrendered"],
    ["jumped", () => {}, "jumped"],
    ["defeated", () => {}, "defeated"],
    ["destroyed", (ship) => (ship.damage.hull.level = "destroyed"), "defeated"],
    ["derelict", (ship) => (ship.damage.structure.hits = 1000)],
    ["crewLost", (ship) => (ship.damage.crew.hits = 3)],
    ["crippled", (ship) => (ship.crippled = true)],
    ["adrift", (ship) => (ship.damage.maneuver.hits = 9)],
    ["dry", (ship) => (ship.stores.fuel = 0)],
    ["stranded", (ship) => (ship.stores.fuel = 20)],
  ])("is %s, before the encounter closes and after (%#)", (arrival, change, fate = null) => {
    const voyage = fought(change, fate);
    expect([voyage.view().arrival, voyage.do({ type: "close" }).view().arrival]).toEqual([arrival, arrival]);
  });

  it("counts a repair that is not on the sheet yet", () => {
    const voyage = fought((ship) => (ship.damage.maneuver.level = "severe"));
    expect(voyage.view().arrival).toBe("adrift");
    expect(voyage.roll("bo", "repair:maneuver", FACES.success).view().arrival).toBe("arrives");
  });

  it("is not told before Resolution, or while the battle is on", () => {
    const voyage = join(new Voyage());
    expect([voyage.view().arrival, voyage.to("resolution").view().arrival]).toEqual([null, "inBattle"]);
  });
});

describe("the battle", () => {
  it.each([
    [[], null, null],
    [[{ type: "surrender", ship: "a" }], "surrendered", null],
    [[{ type: "breakOff", ship: "a", allowed: true }, { type: "end" }], "brokeOff", "won"],
    [[{ type: "end", winner: "b" }], "defeated", "won"],
    [[{ type: "end", winner: "a" }], null, "won"],
    [[{ type: "end" }], null, "drawn"],
  ])("after %j gives the fate %s", (commands, fate, code) => {
    const { state } = commands.reduce((table, command) => table.do(command), duel());
    const status = battleStatusOf(state, "a", () => false);
    expect([status.over, status.fate, status.verdict?.code ?? null]).toEqual([code !== null, fate, code]);
  });

  it("is returned to from a Resolution that began early, and is not said to be on once it is over", () => {
    const voyage = join(new Voyage()).to("resolution").do({ type: "back" });
    expect(voyage.view()).toMatchObject({ phase: "battle", isBattleOn: true });
    expect(told(voyage, OVER).state.phase).toBe("resolution");
    expect(voyage.do({ type: "back" }).view()).toMatchObject({ phase: "battle", isBattleOn: false });
    expect(told(voyage, ON).view()).toMatchObject({ phase: "battle", isBattleOn: true });
  });

  it("takes Resolution back, with its points, when its end is undone", () => {
    const voyage = fought((ship) => (ship.damage.computer.hits = 1)).do({ type: "award", to: "bo" });
    voyage.roll("bo", "repair:computer", [...FACES.success, 1], { point: true });
    expect(told(voyage, ON).state).toMatchObject({ phase: "battle", battle: "fight", checks: [] });
    expect(voyage.member("bo").points).toBe(1);
  });

  it("stays in the story when an overruling would have let the ship escape", () => {
    const voyage = choose("flight", { contacts: [contact("Shrike", true, { tanks: 4 })] }).to("engagement");
    for (const round of [1, 2, 3]) voyage.roll("bo", `round:${round}`, FACES.failure);
    told(join(voyage), OVER);
    for (const key of ["round:1", "round:2"]) voyage.do({ type: "overrule", key, result: "success" });
    expect(voyage.view()).toMatchObject({ route: expect.arrayContaining(["battle"]), pursuit: { ending: null } });
    expect(notes(voyage).slice(-2)).toMatchObject([[{ code: "burned" }], [{ code: "afterTheChase" }]]);
  });
});

// Two points of the eighty in forty tons are one ton.
describe("fuel", () => {
  it.each([
    ["holding course past a harmless ship", () => choose("hold", { contacts: [DOVE] }).to("resolution"), 40],
    ["no choice, and a harmless ship", () => new Voyage({ contacts: [DOVE] }).to("resolution"), 40],
    ["running from a harmless ship", () => choose("flight", { contacts: [DOVE] }).to("resolution"), 40],
    ["standing to fight a harmless ship", () => choose("fight", { contacts: [DOVE] }).to("resolution"), 39],
    ["a choice to fight that was not acted on", () => choose("fight"), 40],
    ["holding course into a battle", () => told(join(choose("hold")), OVER), 39],
    ["a battle before any round of the chase", () => told(join(choose("flight")), OVER), 39],
    ["a short ambush with a battle", () => told(join(new Voyage({ short: true })), OVER), 39],
    ["a short ambush with none", () => new Voyage({ short: true }).to("resolution"), 40],
  ])("after %s", (_, voyage, tons) => {
    expect(fuelAfter(voyage())).toBe(tons);
  });
});

describe("holding course", () => {
  it("is what a crew with no enemy does unless it chooses, and Back leaves the choice open again", () => {
    const voyage = new Voyage({ contacts: [DOVE] }).to("preparation");
    expect(voyage.view()).toMatchObject({ choice: "hold", undecided: true });
    expect(voyage.do({ type: "back" }).view()).toMatchObject({ choice: null, undecided: false });
    expect(choose("hold").to("preparation").do({ type: "back" }).view().choice).toBe("hold");
  });

  it("leads to no battle, which the crew cannot tell beforehand", () => {
    const voyage = choose("hold", { contacts: [DOVE] }).to("preparation");
    const hasBattle = (by) => voyage.view(by).route.includes("battle");
    expect([hasBattle(), hasBattle(playing("ana"))]).toEqual([false, true]);
    expect([voyage.do({ type: "next" }).state.phase, hasBattle(playing("ana"))]).toEqual(["resolution", false]);
  });

  it("lets an enemy come closer than standing to fight does", () => {
    expect(["hold", "fight"].map((choice) => openingOf(choose(choice).state))).toMatchObject([
      { range: 8, speed: 0, known: "spotted" },
      { range: 12, speed: 1, known: "detected" },
    ]);
  });
});

describe("an ally", () => {
  const convoy = () => new Voyage({ contacts: [contact("Escort", false, { allied: true }), contact("Shrike", true)] });

  it("is known from the start, and is no contact to look into", () => {
    expect(convoy().to("detection").view(playing("ana")).allies).toEqual([{ name: "Escort", tons: 200, thrust: 2 }]);
    const { sightings, tasks } = convoy().detected().to("determination").view(playing("ana"));
    expect([sightings.map(({ number }) => number), [...new Set(tasks.map(({ contact }) => contact))]]).toEqual([
      [1],
      [1],
    ]);
  });

  it("joins the battle, and keeps station on the ship", () => {
    const opening = openingOf(convoy().detected().state);
    expect(opening).toMatchObject({ allies: [0], enemies: [{ contact: 1 }] });
    const space = { grid: "square", planets: [] };
    const [own, , ally] = placed(space, opening, { x: 0, y: 0 }, [{ x: 30, y: 0 }], [{ x: 1, y: 1 }]);
    expect([own.vector, ally]).toEqual([
      { x: 1, y: 0 },
      { cell: { x: 1, y: 1 }, vector: { x: 1, y: 0 } },
    ]);
  });

  it("is never hostile too", () => {
    const mark = (contact, change) => ({ type: "setContact", contact, change });
    const voyage = convoy()
      .do(mark(0, { hostile: true }))
      .do(mark(1, { allied: true }));
    expect(openingOf(voyage.state)).toMatchObject({ allies: [1], enemies: [{ contact: 0 }] });
    expect(voyage.refusal(mark(0, { allied: true, hostile: true }))).toBe("hostileAlly");
  });
});

describe("the work of Resolution", () => {
  it("is promised until the encounter closes, and then told as it was done", () => {
    const voyage = fought(({ damage }, { state }) => {
      [damage.computer.hits, damage.sensors.hits, damage.crew.hits, state.crew[0].scores.end.damage] = [1, 1, 2, 2];
    });
    voyage.roll("bo", "repair:computer", FACES.autoSuccess).roll("bo", "repair:sensors", FACES.success);
    voyage.roll("bo", "treat:casualties", FACES.autoSuccess).roll("bo", "treat:ana", FACES.success);
    // The GM mends the sensors by hand.
    voyage.state.ship.damage.sensors.hits = 0;
    const said = () => notes(voyage).map(([{ code, values }]) => `${code} ${values.count}`);
    expect(said()).toEqual(["atClose 1", "nothingMended 0", "atClose 2", "atClose 2"]);
    voyage.do({ type: "close" });
    expect(said()).toEqual(["repaired 1", "nothingMended 0", "casualties 2", "healed 2"]);
  });

  it("is not done by a crew that is lost", () => {
    const tasksWith = (hits) =>
      fought((ship) => (ship.damage.crew.hits = hits), null, { crew: [member("ana", ["captain"])] }).view().tasks;
    expect([tasksWith(2), tasksWith(3)]).toMatchObject([[{ key: "treat:casualties", by: "crew" }], []]);
  });
});
