import * as v from "valibot";
import { expect, test } from "vitest";
import { catalogCharacter, CREW_SLUGS } from "../../src/exchange/catalog.ts";
import { fleetText } from "../../src/exchange/fleet.ts";
import { fleetDocuments } from "../../src/exchange/foundry-data/fleet-documents.ts";
import { ShipEntry } from "../../src/exchange/schema.ts";
import { read } from "./support.ts";

const ship = (name: string, more: object = {}) => v.parse(ShipEntry, { name, tons: 100, powerPlant: "A", ...more });
const person = catalogCharacter(CREW_SLUGS[0]);
const documentsOf = (...ships: ShipEntry[]) =>
  fleetDocuments(ships, [], { idFor: (key) => key, uuidFor: (id) => `Actor.${id}`, folderDepth: 2 });
const characterCount = (...ships: ShipEntry[]) =>
  documentsOf(...ships).actors.filter(({ type }) => type === "character").length;

test("like entries on two ships are one character, unless their ids differ; on one ship they are two", () => {
  const [pilot, captain] = ["pilot", "captain"].map((station) => ({ ...person, stations: [station] }));
  expect(characterCount(ship("A", { crew: [pilot] }), ship("B", { crew: [captain] }))).toBe(1);
  expect(characterCount(...["a", "b"].map((id) => ship(id, { crew: [{ ...pilot, id }] })))).toBe(2);
  expect(characterCount(ship("A", { crew: [pilot, captain] }))).toBe(2);
});

test("craft find their ship by its id, or by its name if they give none", () => {
  const craft = [{ name: "Boat", ship: "g" }, { name: "gig" }, { name: "Gig", ship: "" }, { name: "Launch" }];
  const [carrier, gig] = documentsOf(ship("Carrier", { craft }), ship("Gig", { id: "g" })).actors;
  const uuid = `Actor.${gig._id}`;
  expect(carrier.system.craft).toMatchObject([{ uuid }, { uuid }, { uuid: "" }, { uuid: "" }]);
});

test("keys are unique, and stay when a ship is added in front", () => {
  const mounts = ["T", "T"].map((name) => ({ name, weapons: {} }));
  const twins = [ship("Lark", { mounts }), ship("Lark", { mounts })];
  const idsOf = (...ships: ShipEntry[]) =>
    documentsOf(...ships).actors.flatMap(({ _id, items }) => [_id, ...items.map((item) => item._id)]);
  const ids = idsOf(...twins);
  expect(new Set(ids).size).toBe(ids.length);
  expect(idsOf(ship("Wren"), ...twins).slice(-ids.length)).toEqual(ids);
});

test("what lies too deep goes into the last folder that fits", () => {
  const { folders, actors } = documentsOf(ship("Lark", { folder: ["A", "B", "C"] }));
  expect(folders).toMatchObject([
    { name: "A", folder: null },
    { name: "B", folder: folders[0]._id, _id: actors[0].folder },
  ]);
});

test("a web address is not taken as a portrait or as a character's token", () => {
  const address = "https://example.invalid/a.png";
  const file = fleetText([ship("Lark", { portrait: address, crew: [{ ...person, tokenArt: address, stations: [] }] })]);
  expect(read(file).ships).toMatchObject([{ entry: { portrait: "", crew: [{ tokenArt: "" }] } }]);
});
