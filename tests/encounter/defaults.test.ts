import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { withDefaults } from "../../src/encounter/defaults.ts";
import { FACES, Voyage } from "../support/encounter.ts";

const { shelves } = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
const combat = shelves.Combat.find(({ type }) => type === "encounter");
const released = JSON.parse(combat.system.data).value.state.encounter;

/** Every path to a value, with all of a list's entries under one name. */
function paths(value, path = "") {
  if (value === null || typeof value !== "object") return [path];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    paths(each, `${path}.${Array.isArray(value) ? "*" : key}`),
  );
  return [...new Set([path, ...inner])].sort();
}

describe("an encounter as the first release stored it", () => {
  it("opens with every field, at any depth, that one played as far has today", () => {
    const { ship: _ship, crew: _crew, ...today } = new Voyage().detected().state;
    expect(paths(released)).not.toEqual(paths(today));
    expect(paths(withDefaults(released))).toEqual(paths(today));
  });

  it("keeps all that it held, and plays to its end", () => {
    expect(withDefaults(released)).toMatchObject(released);
    const voyage = new Voyage();
    voyage.state = { ...withDefaults(released), ship: voyage.state.ship, crew: voyage.state.crew };
    voyage.to("determination").roll("ana", "hack:1", FACES.success).to("resolution").do({ type: "close" });
    expect(voyage.view()).toMatchObject({
      sightings: [{}, { name: "Raider" }],
      allies: [],
      arrival: "arrives",
      left: 78,
    });
  });
});

it("a default never replaces what is stored", () => {
  const { state } = new Voyage().do({ type: "setContact", contact: 0, change: { allied: true } }).to("preparation");
  expect(withDefaults(state)).toEqual(state);
});
