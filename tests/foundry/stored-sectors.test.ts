import { expect, test } from "vitest";
import { sectorsOf } from "../../src/foundry/documents/worlds/atlas.ts";
import { world } from "../support/campaign.ts";

const ODILE = world("Odile", "0102", "A867865-B");
const entry = (id, stored, created = 0) => ({ id, name: id, created, json: JSON.stringify(stored) });

test("a damaged sector or world is left out, and the others stay", () => {
  const worlds = [ODILE, null, { ...ODILE, hex: "9999" }, { ...ODILE, hex: "0103", uwp: 7 }];
  const torn = [{ ...entry("torn", {}), json: '{"x":' }, entry("null", null), entry("list", { worlds: 3 })];
  expect(sectorsOf([...torn, entry("good", { x: "far", y: 2, worlds })])).toEqual([
    { id: "good", name: "good", x: 0, y: 2, worlds: [ODILE] },
  ]);
});

test("a copy of a sector's entry goes to a free place, and leaves the others theirs", () => {
  const at = (x) => ({ x, y: 0, worlds: [] });
  const sectors = sectorsOf([entry("copy", at(0), 2), entry("first", at(0), 1), entry("next", at(1), 3)]);
  expect(Object.fromEntries(sectors.map(({ id, x }) => [id, x]))).toEqual({ first: 0, next: 1, copy: 2 });
});
