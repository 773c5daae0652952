import { describe, expect, test } from "vitest";
import { fleetText } from "../../src/exchange/fleet.ts";
import { fixture, read, shipsOf } from "./support.ts";

const json = JSON.stringify;
const causesOf = (actor: unknown) => read(json(actor)).problems.map(({ cause }) => cause.code);

describe("MGT2", () => {
  const { ships, problems } = read(fixture("mgt2.json"));
  const [{ entry, remarks }] = ships;

  test("a ship's figures and mounts", () => {
    expect(problems).toEqual([]);
    expect(shipsOf(fixture("mgt2.json"))[0]).toMatchObject({
      ...{ name: "Godwit", tons: 600, thrust: 3, jump: 2, armor: "C", material: "bondedSuperdense", sensorClass: 4 },
      ...{ computer: { model: 4, bis: true }, capacity: { fuel: 126, cargo: 58 }, crewSkill: 3 },
      arms: ["1 x turret (2 beam lasers)", "1 x bay (12 missile racks)", "1 x turret (3 sandcasters)"],
      components: [{ name: "Fuel processor ×2", tons: 6 }],
    });
    expect(entry.mounts[0].name).toBe("Dorsal");
    expect(remarks.assumed.map(({ code }) => code)).toEqual(expect.arrayContaining(["emptyMount", "weaponsFromLabel"]));
    expect(remarks.unplaced).toEqual(expect.arrayContaining(["Spare Pulse Laser", "nuclear damper ×2"]));
  });

  test("its particulars, and craft by name if they came with it", () => {
    expect(entry.particulars).toMatchObject({ techLevel: 13, price: 245_500_000, staterooms: 10, lowBerths: 4 });
    expect(entry.craft).toMatchObject([
      { name: "Gig", quantity: 2 },
      { name: "4-ton craft", quantity: 1 },
    ]);
  });

  test("a character joins the ship that lists them", () => {
    expect(entry.crew).toMatchObject([
      {
        characteristics: { str: 5, dex: 11, end: 8, int: 9, edu: 7, soc: 4 },
        wounds: { end: 2 },
        skills: [{ name: "Gunner (Turret)", kind: "gunnery", level: 2, characteristic: "dex" }],
        gear: [{ name: "Carbine", weapon: { dice: 3, bonus: -1 } }],
        credits: 1250,
      },
    ]);
  });

  test("a character of its first releases has a maximum, and what is left of it", () => {
    const characteristics = { strength: { value: 4, max: 9 }, intellect: { value: 10, max: 0 } };
    const [character] = read(json({ name: "Old Hand", type: "character", system: { characteristics } })).characters;
    expect(character.entry).toMatchObject({ characteristics: { str: 9, int: 10 }, wounds: { str: 5, int: 0 } });
  });

  test("a profile string stands in for blank scores", () => {
    const system = { characteristics: { intellect: { base: 0 } }, personal: { ucp: "58B9A4" } };
    const [character] = read(json({ name: "Clerk", type: "npc", system })).characters;
    expect(character.entry.characteristics).toEqual({ str: 5, dex: 8, end: 11, int: 9, edu: 10, soc: 4 });
  });
});

test("a Twodsix skill keeps its characteristic", () => {
  const skill = (name: string, characteristic: string) => ({
    name,
    type: "skills",
    system: { value: 3, characteristic },
  });
  const system = { characteristics: { strength: { value: 7 }, dexterity: { value: 9 } } };
  const items = [skill("Piloting", "DEX"), skill("Admin", "NONE"), skill("Telepathy", "PSI")];
  const [{ entry }] = read(json({ name: "Ace", type: "traveller", system, items })).characters;
  expect(entry.skills.map(({ characteristic }) => characteristic)).toEqual(["dex", "", ""]);
});

test.each([
  ["animal", { characteristics: { strength: { value: 12 } } }],
  ["robot", { characteristics: { strength: { value: 12 } } }],
  ["creature", { characteristics: { STR: { value: 12 } } }],
  ["npc", { subType: "creature", characteristics: { intellect: { base: 1 } } }],
])("an actor of type %s that is no person is refused", (type, system) => {
  expect(causesOf({ name: "Grazer", type, system })).toEqual(["notACharacter"]);
});

test("a Twodsix ship's particulars and craft", () => {
  const part = (name: string, subtype: string, quantity: number) => ({
    name,
    type: "component",
    system: { subtype, quantity },
  });
  const system = {
    shipStats: { mass: { max: 400 } },
    techLevel: "12",
    shipValue: "87.25",
    docReference: ["Yard 14", ""],
  };
  const items = [
    part("Staterooms", "accomodations", 7),
    part("Low Berths", "accomodations", 3),
    part("Launch", "vehicle", 2),
  ];
  expect(read(json({ name: "Knot", type: "ship", system, items })).ships[0].entry).toMatchObject({
    particulars: { techLevel: 12, source: "Yard 14", price: 87_250_000, staterooms: 7, lowBerths: 3 },
    craft: [{ name: "Launch", quantity: 2 }],
  });
});

test.each([36.5, 36_500_000])("an mgt2e ship's particulars, with a cost of %d", (cost) => {
  const system = { spacecraft: { dtons: 100, tl: 11, cost } };
  const items = [{ name: "Stateroom", type: "hardware", system: { quantity: 4, hardware: { system: "stateroom" } } }];
  const [{ entry }] = read(json({ name: "Stint", type: "spacecraft", system, items })).ships;
  expect(entry.particulars).toMatchObject({ techLevel: 11, price: 36_500_000, staterooms: 4, lowBerths: 0 });
});

describe("the length of a name", () => {
  const ship = (name: string) => ({ name, type: "spacecraft", system: { hull: { tons: 100 } } });

  test("is up to 200 letters in a foreign format", () => {
    expect(causesOf(ship("𝔞".repeat(200)))).toEqual([]);
    expect(causesOf(ship("a".repeat(201)))).toEqual(["longName"]);
    expect(read(`${"N".repeat(201)}  777A87 Pilot-1`).problems).toMatchObject([{ cause: { code: "longName" } }]);
    expect(read(`Name,Tons\n${"a".repeat(201)},100`).problems).toMatchObject([{ cause: { code: "longName" } }]);
  });

  test("has no limit in a fleet file", () => {
    const name = "a".repeat(900);
    expect(shipsOf(fleetText([{ name, tons: 100, powerPlant: "A" }]))).toMatchObject([{ name }]);
  });
});
