import { describe, expect, it } from "vitest";
import { openingOf, placed } from "../../src/encounter/opening.ts";
import { distance } from "../../src/rules/flight/cell.ts";
import { contact, FACES, member, playing, Voyage } from "../support/encounter.ts";

const LOW = [2, 1, 1, 1, 1];
const asking = (options) => new Voyage(options).detected().to("determination");
const chase = (options) => new Voyage(options).detected().running().to("engagement");
const notes = (voyage) => voyage.last.notes.map(({ code }) => code);
const roll = (by, key, more = {}) => ({ type: "roll", by, key, ...more });

describe("detection", () => {
  const contacts = [
    contact("Lurker", true, { hidden: true }),
    contact("Burner", true, { dossier: "Pirate" }),
    contact("Coaster", false, { coasting: true, origin: "the inner moon" }),
  ];

  it("reads an exhaust, misses what is behind a body, and sends a player no identity", () => {
    const seen = new Voyage({ contacts }).detected().to("determination").view(playing("ana"));
    expect(seen.sightings).toEqual([
      { number: 1, coasting: false, tons: 200, thrust: 2 },
      { number: 2, coasting: true },
    ]);
    expect(JSON.stringify(seen)).not.toMatch(/Lurker|Burner|Coaster|Pirate|moon|hostile|pursuerLeft/);
  });

  it("backtracks a coasting ship to its origin", () => {
    const voyage = new Voyage({ contacts }).detected().roll("bo", "backtrack:2", FACES.success);
    expect(voyage.view(playing("ana")).sightings[1]).toEqual({
      number: 2,
      coasting: true,
      tons: 200,
      thrust: 2,
      origin: "the inner moon",
    });
  });

  it("eases searches, hacking and allies by each level passed, and never a bargain", () => {
    const voyage = new Voyage().to("detection").roll("ana", "detect", [3, 2]).do({ type: "spend", key: "detect" });
    const levels = ["search", "hack", "ally", "bribe", "stranger"].map(
      (kind) => voyage.to("determination").task(`${kind}:0`).level,
    );
    expect(levels).toEqual([1, 2, 2, 2, 4]);
  });

  it("leaves a crew that fails it ambushed", () => {
    const voyage = new Voyage().to("detection").roll("ana", "detect", [1, 6]);
    expect(voyage.view().sightings).toEqual([]);
    expect(openingOf(voyage.state)).toMatchObject({ surprised: true, range: 4, enemies: [{ known: null }] });
  });

  it("uses the gentle ladder when asked to", () => {
    expect(asking({ ladder: "gentle" }).roll("ana", "hack:0", LOW).last.target).toBe(16);
  });
});

describe("determination", () => {
  it("finds no name for a ship that filed no flight plan", () => {
    const voyage = asking().roll("ana", "search:0", FACES.success);
    expect([notes(voyage), voyage.view().sightings[0].name]).toEqual([["unfiled"], undefined]);
  });

  it("notes the favor that an ally is owed, and takes no point for the ally's roll", () => {
    const voyage = asking().roll("ana", "ally:0", FACES.success, { point: true });
    expect([notes(voyage), voyage.view().sightings[0].name, voyage.member("ana").points]).toEqual([
      ["favor"],
      "Shrike",
      2,
    ]);
  });

  it.each([
    ["autoSuccess", 1000, 500],
    ["autoSuccess", 400, 0],
    ["success", 1000, 1000],
    ["failure", 1000, 1000],
  ])("on an %s takes from an offer of %i credits %i", (result, offer, paid) => {
    expect(asking().roll("ana", "bribe:0", FACES[result], { offer }).member("ana").credits).toBe(5000 - paid);
  });

  it("makes a stranger Very Difficult at 4,000, and a level easier for 1,000 more", () => {
    expect([4000, 5000].map((offer) => asking().roll("ana", "stranger:0", LOW, { offer }).last.level)).toEqual([4, 3]);
  });

  it("warns the enemy on an automatic failure", () => {
    const voyage = asking().roll("ana", "bribe:0", FACES.autoFailure, { offer: 1000 });
    expect(notes(voyage)).toEqual(["paid", "betrayed"]);
    expect([openingOf(asking().state).known, openingOf(voyage.state).known]).toEqual(["detected", "spotted"]);
    expect(voyage.running().to("engagement").roll("bo", "round:1", FACES.success).task("round:2").level).toBe(4);
  });
});

describe("decision", () => {
  it("waits for advice until it is earned, and for the captain until the choice is made", () => {
    const voyage = new Voyage().to("decision");
    const awaited = () => voyage.view().hands.flatMap(({ id, awaited }) => (awaited ? id : []));
    expect(awaited()).toEqual(["ana", "bo"]);
    voyage.roll("bo", "advice:nuclear", FACES.success);
    expect(awaited()).toEqual(["ana"]);
    voyage.running();
    expect(awaited()).toEqual([]);
  });

  it("is to fight when the GM moves on without one", () => {
    expect(new Voyage().to("preparation").view()).toMatchObject({ choice: "fight", left: 78 });
  });
});

describe("preparation", () => {
  it("keeps a private result from the rest of the crew until it is told", () => {
    const voyage = new Voyage().to("preparation").roll("bo", "nuclear", FACES.autoFailure, { secret: true });
    const [other, own] = [voyage.view(playing("ana")), voyage.view(playing("bo"))];
    expect(JSON.stringify(other)).not.toMatch(/autoFailure|faces/);
    expect([other.threshold, other.left, own.threshold, voyage.view().threshold]).toEqual([10, 78, 8, 8]);
    expect(voyage.do({ type: "reveal", key: "nuclear" }, [], playing("bo")).view(playing("ana")).threshold).toBe(8);
  });

  it("gives a vacant station, or one whose holder is unconscious, to the ship's own crew", () => {
    const out = member("bo", ["pilot"]);
    for (const each of ["end", "str"]) out.scores[each].damage = 7;
    const voyage = new Voyage({ crew: [member("ana", ["captain"]), out] }).to("preparation");
    expect(["command", "operations", "hull"].map((key) => voyage.task(key).by)).toEqual(["ana", "crew", "crew"]);
    expect(voyage.view(playing("ana")).tasks.map(({ key }) => key)).toEqual(["strategy", "command"]);
  });

  it("is a level harder for the wounded", () => {
    const voyage = new Voyage();
    voyage.member("bo").scores.end.damage = 1;
    expect(voyage.to("preparation").task("hull").level).toBe(3);
  });

  it("is one roll each in the short form, and leads straight to battle", () => {
    const voyage = new Voyage({ short: true }).detected().do({ type: "next" }).roll("bo", "hull", FACES.success);
    expect(voyage.refusal(roll("bo", "nuclear"))).toBe("oneEach");
    expect(voyage.view().hands.map(({ awaited }) => awaited)).toEqual([true, false, false]);
    expect(voyage.view().route).toEqual(["setup", "detection", "preparation", "battle", "resolution"]);
  });
});

describe("the pursuit", () => {
  it("ends in escape, with no battle, when the pursuer's tanks are dry", () => {
    const voyage = chase({ contacts: [contact("Shrike", true, { tanks: 5 })] });
    voyage.roll("bo", "round:1", FACES.success).roll("ana", "round:2", LOW).roll("bo", "round:3", FACES.success);
    expect(voyage.view().pursuit).toEqual({ won: 2, failed: 1, spent: 3, ending: "escaped" });
    expect(voyage.do({ type: "next" }).view()).toMatchObject({ phase: "resolution", left: 74 });
  });

  it("ends at close range after three failed rounds, and the pilot retries a failed program", () => {
    const voyage = chase().roll("bo", "round:1", LOW).roll("bo", "round:2", LOW).roll("bo", "round:3", LOW);
    expect(voyage.view()).toMatchObject({ pursuit: { ending: "caught" }, tasks: [] });
    expect(openingOf(voyage.state)).toMatchObject({ range: 2, speed: -2, enemySpeed: 5, surprised: false });
  });

  it("is a level easier for each extra point, and over 5 g puts out those who fail Moderate", () => {
    const voyage = chase().roll("bo", "round:1", LOW, { burn: 3 });
    expect(voyage.last).toMatchObject({ level: 0, result: "success" });
    expect(voyage.view().tasks.map(({ kind, level }) => [kind, level])).toEqual([
      ["stamina", 2],
      ["stamina", 2],
    ]);
    voyage.roll("ana", "stamina:1:ana", [4, 4, 5]).roll("bo", "stamina:1:bo", [4, 5, 5]);
    expect(openingOf(voyage.state).effects).toContainEqual({
      source: "blackedOut",
      on: "own",
      applies: "attack",
      station: "mount:turret",
      value: -2,
      until: 1,
    });
    expect(voyage.task("round:2").by).toBe("bo");
    expect(voyage.roll("bo", "round:2", LOW, { burn: 2 }).task("round:3").by).toBe("ana");
    expect(openingOf(voyage.state).effects).toEqual([]);
  });

  it("derives delta-V from fuel, and dice from the computer", () => {
    const voyage = new Voyage({ ship: { stores: { fuel: 20 }, computer: { model: 4, bis: false } } }).to("detection");
    expect(voyage.view()).toMatchObject({ deltaV: 40, needed: 30, threshold: 5, tasks: [{ pool: { dice: 4 } }] });
  });

  it.each(["square", "hex", "line"])("places the enemy on its own bearing on a %s grid", (grid) => {
    const [own, enemy] = placed({ grid, planets: [] }, { range: 6, speed: -2, enemySpeed: 3 }, { x: 1, y: 0 }, [
      { x: -19, y: 0 },
    ]);
    expect(distance(grid, own.cell, enemy.cell)).toBe(6);
    expect([enemy.cell.x, own.vector.x, enemy.vector.x]).toEqual([-5, 2, 3]);
  });

  it("places an enemy beyond a cell that an ally or another enemy has taken", () => {
    const east = (x) => ({ x, y: 0 });
    const opening = { range: 4, speed: 0, enemySpeed: 1 };
    const ships = placed({ grid: "square", planets: [] }, opening, east(0), [east(9), east(20)], [east(5)]);
    expect(ships.map(({ cell }) => cell)).toEqual([east(0), east(4), east(6), east(5)]);
  });

  it("places no enemy inside a planet", () => {
    const space = { grid: "square", planets: [{ x: 4, y: 0, gravity: 1 }] };
    const [, enemy] = placed(space, { range: 4, speed: 0, enemySpeed: 1 }, { x: 0, y: 0 }, [{ x: 9, y: 0 }]);
    expect(enemy.cell).toEqual({ x: 5, y: 0 });
  });
});

describe("resolution", () => {
  it("heals, patches and burns fuel only when it is closed", () => {
    const voyage = new Voyage().to("decision").do({ type: "choose", choice: "fight" }).to("resolution");
    const { damage } = voyage.state.ship;
    [damage.crew.hits, damage.computer.hits, damage.sensors.hits, voyage.member("ana").scores.end.damage] = [
      1, 3, 1, 5,
    ];
    voyage.roll("bo", "treat:ana", FACES.success).roll("bo", "treat:casualties", FACES.success);
    voyage.roll("bo", "repair:computer", FACES.autoSuccess).roll("bo", "repair:sensors", FACES.failure);
    const figures = ({ state: { ship } }) => [
      ...["crew", "computer", "sensors"].map((system) => ship.damage[system].patched),
      ship.stores.fuel,
      voyage.member("ana").scores.end.damage,
      voyage.view().left,
    ];
    expect(figures(voyage)).toEqual([0, 0, 0, 40, 5, 78]);
    expect(figures(voyage.do({ type: "close" }))).toEqual([1, 2, 0, 39, 2, 78]);
    expect(voyage.refusal({ type: "back" })).toBe("none");
  });

  it("counts fuel lost in battle against the arrival", () => {
    const voyage = new Voyage().to("resolution");
    voyage.state.ship.stores.fuel = 20;
    expect(voyage.view()).toMatchObject({ left: 38, needed: 60 });
  });
});

describe("the GM", () => {
  const bribed = () => asking().roll("ana", "bribe:0", [...FACES.failure, 1], { offer: 1000, point: true });

  it.each([{ type: "back" }, { type: "strike", key: "bribe:0" }])("returns money and points by $type", (command) => {
    const voyage = bribed();
    expect(voyage.member("ana")).toMatchObject({ credits: 4000, points: 1 });
    expect(voyage.do(command).member("ana")).toMatchObject({ credits: 5000, points: 2 });
    expect(voyage.to("determination").task("bribe:0")).toBeDefined();
  });

  it("overrules a result with all that follows from it, and can take the ruling back", () => {
    const voyage = bribed();
    const ruled = (result) => [
      voyage.do({ type: "overrule", key: "bribe:0", result }).view().sightings[0].name,
      voyage.member("ana").credits,
    ];
    expect([ruled("autoSuccess"), ruled(null)]).toEqual([
      ["Shrike", 4500],
      [undefined, 4000],
    ]);
  });

  it("sees who has yet to try anything on the contacts", () => {
    const awaited = (voyage) => voyage.view().hands.flatMap(({ id, awaited }) => (awaited ? [id] : []));
    expect([awaited(asking()), awaited(bribed())]).toEqual([["ana", "bo"], ["bo"]]);
  });

  it("gives no contact away by its difficulties", () => {
    const voyage = asking({ contacts: [contact("Shrike", true), contact("Dove", false)] });
    const levels = (number) => voyage.view().tasks.flatMap(({ contact, level }) => (contact === number ? [level] : []));
    expect(levels(1)).toEqual(levels(2));
    expect(levels(1)).not.toEqual([]);
  });

  it("names the enemies that were fought, and keeps the battle on going back to it", () => {
    const voyage = new Voyage().to("battle").do({ type: "joined", battle: "fight" });
    expect(voyage.view(playing("ana")).sightings).toEqual([]);
    expect(voyage.to("resolution").view(playing("ana")).sightings).toMatchObject([{ name: "Shrike" }]);
    expect(voyage.do({ type: "back" }).state).toMatchObject({ phase: "battle", battle: "fight" });
  });

  it("takes back the later rounds along with a round", () => {
    const voyage = chase().roll("bo", "round:1", FACES.success).roll("ana", "round:2", LOW);
    expect(voyage.do({ type: "strike", key: "round:1" }).view().pursuit).toMatchObject({ won: 0, failed: 0, spent: 0 });
  });
});

describe("a refusal, for which no die is rolled", () => {
  const hacked = (result) => asking().roll("bo", "hack:0", FACES[result]);
  const fresh = () => new Voyage();
  it.each([
    ["rolledTwice", () => hacked("failure"), roll("ana", "hack:0")],
    ["noMoney", asking, roll("ana", "bribe:0", { offer: 5001 })],
    ["noPoints", asking, roll("bo", "hack:0", { point: true })],
    ["noPoints", () => hacked("failure"), { type: "spend", key: "hack:0" }],
    ["settled", () => hacked("success"), { type: "spend", key: "hack:0" }],
    ["settled", () => hacked("failure").to("decision"), { type: "spend", key: "hack:0" }],
    ["notRolled", asking, { type: "overrule", key: "hack:0", result: "success" }],
    ["notNow", asking, roll("bo", "hull")],
    ["notNow", asking, { type: "choose", choice: "fight" }],
    ["notNow", asking, { type: "joined", battle: "b" }],
    ["notTheirs", () => fresh().to("preparation"), roll("ana", "hull")],
    ["noSuchHand", asking, roll("cy", "hack:0")],
    ["noSuchHand", asking, { type: "award", to: "crew" }],
    ["noSuchContact", fresh, { type: "setContact", contact: 1, change: {} }],
    ["noDeltaV", chase, roll("bo", "round:1", { burn: 11 })],
    [
      "cannotRun",
      () => new Voyage({ ship: { maneuverDrive: "" } }).to("decision"),
      { type: "choose", choice: "flight" },
    ],
    ["pastPhase", asking, { type: "strike", key: "detect" }],
    ["noPhase", fresh, { type: "back" }],
    ["noPhase", () => fresh().to("resolution"), { type: "next" }],
    ["malformedCommand", asking, roll("ana", "bribe:0", { offer: -5 })],
    ["malformedCommand", fresh, { type: "set", change: { level: 6 } }],
    ["malformedCommand", fresh, { type: "set", change: { level: undefined } }],
    ["malformedCommand", fresh, { type: "set", change: { phase: "battle" } }],
    ["malformedCommand", fresh, null],
    ["gmOnly", asking, { type: "next" }, playing("ana")],
    ["gmOnly", asking, { type: "award", to: "ana" }, playing("ana")],
    ["notYourStation", asking, roll("ana", "hack:0"), playing("bo")],
    ["notYourStation", () => hacked("failure"), { type: "reveal", key: "hack:0" }, playing("ana")],
    ["notYourStation", () => fresh().to("decision"), { type: "choose", choice: "fight" }, playing("bo")],
  ])("is %s (%#)", (code, voyage, command, by = undefined) => {
    expect(voyage().refusal(command, by)).toBe(code);
  });
});
