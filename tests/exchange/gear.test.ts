import { describe, expect, test } from "vitest";
import { packDocuments } from "../../scripts/pack-documents.ts";
import { stableId } from "../../src/exchange/stable-id.ts";
import { catalogOpponent, OPPONENT_SLUGS } from "../../src/exchange/opponents.ts";
import { characterPieces } from "../../src/exchange/read/character.ts";
import { jsonPieces } from "../../src/exchange/read/json.ts";
import { rangeIn } from "../../src/exchange/read/other-systems.ts";
import { weaponSkill } from "../../src/rules/character/skills.ts";

const packs = packDocuments();
const read = (actor: object) => jsonPieces(JSON.stringify({ name: "Guard", ...actor })).pieces[0].read().entry;

describe("the compendia", () => {
  test("keep the gear that worlds link to", () => {
    const released = [
      "Pistol",
      "Carbine",
      "Shotgun",
      "Laser rifle",
      "Knife",
      "Cutlass",
      "Padded jacket",
      "Vacuum suit",
      "Boarding armor",
      "Tool kit",
      "Medical kit",
      "Communicator",
    ];
    expect(packs.gear.map(({ _id }) => _id)).toEqual(
      expect.arrayContaining(released.map((name) => stableId(`gear/${name}`))),
    );
  });

  test("give everything that can be bought a price, and every weapon a range", () => {
    expect(packs.gear.length).toBeGreaterThanOrEqual(40);
    expect(packs.gear.filter(({ system }) => system.price === 0).map(({ name }) => name)).toEqual(["Fists"]);
    expect(packs.gear.filter(({ system: { weapon } }) => weapon.dice > 0 && weapon.range === 0)).toEqual([]);
  });

  test("hold unlinked opponents, each with a picture of its own", () => {
    expect(packs.opponents.filter(({ prototypeToken }) => prototypeToken.actorLink)).toEqual([]);
    expect(new Set(packs.opponents.map(({ img }) => img)).size).toBe(OPPONENT_SLUGS.length);
  });

  test.each(OPPONENT_SLUGS)("arm the %s with weapons that it is trained in", (slug) => {
    const { gear, skills } = catalogOpponent(slug);
    const levels = gear.flatMap(
      ({ name, weapon }) => weaponSkill(skills, { name, ...weapon })?.level ?? (weapon.dice > 0 ? [null] : []),
    );
    expect(levels.length).toBeGreaterThan(0);
    expect(levels).not.toContain(null);
  });
});

describe("an imported character", () => {
  test.each([
    ["twodsix", "strength", { price: 200, damage: "3d6", range: "50/200", ammo: 15 }, null],
    ["mgt2e", "STR", { cost: 200, weapon: { damage: "3D", range: 50, magazine: 15, ammo: 4 } }, 4],
    ["mgt2", "intellect", { cost: 200, damage: "3D", range: { value: 50, unit: "meter" }, magazine: 15 }, null],
  ])("of %s has its gear's price, range and ammunition", (_, score, system, rounds) => {
    const actor = {
      system: { characteristics: { [score]: { value: 7 } } },
      items: [{ name: "Rifle", type: "weapon", system }],
    };
    expect(read(actor).gear).toMatchObject([{ price: 200, weapon: { dice: 3, range: 50, magazine: 15, rounds } }]);
  });

  test("has a range in meters, whatever its source calls it", () => {
    expect(["Melee", "melee.blade", "2 km", "1,200", "", "0", "rifle"].map(rangeIn)).toEqual([
      2, 2, 2000, 1200, 0, 0, 0,
    ]);
  });

  test.each([
    [{ type: "traveller" }, true],
    [{ type: "npc", prototypeToken: { actorLink: true } }, false],
    [{ type: "traveller", prototypeToken: { actorLink: false } }, false],
    [{ type: "traveller", flags: { core: { sheetClass: "twodsix.TwodsixNPCSheet" } } }, false],
  ])("of %j is linked: %s", (actor, linked) => {
    expect(read({ ...actor, system: { characteristics: { STR: { value: 7 } } } }).linked).toBe(linked);
  });

  test("from text is unlinked", () => {
    expect(characterPieces("Thug 877654 Melee-1").pieces[0].read().entry.linked).toBe(false);
  });
});
