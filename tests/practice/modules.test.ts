import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadModules } from "../../practice/server/modules.ts";
import { filesUnder } from "../../src/cli/files.ts";
import { compileAndRead } from "../../src/cli/packs/leveldb.ts";
import { scratchFolder } from "../support/scratch.ts";

const HOST = { coreVersion: "13.351", system: { id: "vector-broadside", version: "0.2.0" } };
const PACK = { name: "ships", label: "Ships", type: "Actor", system: "vector-broadside" };
const ID = "Ship000000000001";
const DART = { _id: ID, _key: `!actors!${ID}`, name: "Dart" };

async function moduleWith(manifest = {}, document = {}) {
  const text = JSON.stringify({ id: "navy", title: "Navy", packs: [PACK], ...manifest });
  const folder = join(scratchFolder({ "navy/module.json": text }), "navy");
  await compileAndRead([{ ...DART, ...document }], join(folder, "packs/ships"));
  return folder;
}

test("a module's pack is read, and its folder is left as it was", async () => {
  const folder = await moduleWith({ compatibility: { minimum: 12, maximum: "13" } });
  const contents = () => filesUnder(folder).map((file) => [file, readFileSync(file, "base64")]);
  const before = contents();
  const [{ packs }] = await loadModules([folder], HOST);
  expect(packs).toMatchObject([{ info: { id: "navy.ships", packageType: "module", locked: true }, documents: [DART] }]);
  expect(contents()).toEqual(before);
});

const needs = (id, minimum?) => ({ relationships: { systems: [{ id, compatibility: { minimum } }] } });
test.each([
  [{ id: "army" }, {}, "is not the name of its folder"],
  [{ title: "" }, {}, "title: may not be blank"],
  [needs("dnd5e"), {}, "requires the system dnd5e"],
  [needs("vector-broadside", "0.10.0"), {}, "needs vector-broadside 0.10.0"],
  [{ relationships: { requires: [{ id: "docks" }] } }, {}, "requires docks"],
  [{ compatibility: { minimum: "14" } }, {}, "needs Foundry 14"],
  [{ compatibility: { maximum: "12" } }, {}, "works up to Foundry 12"],
  [{ esmodules: ["navy.js"] }, {}, "esmodules: are not loaded"],
  [{ packs: [PACK, PACK] }, {}, "Two packs"],
  [{ packs: [{ ...PACK, name: "our.ships" }] }, {}, "packs.0.name"],
  [{ packs: [{ ...PACK, system: undefined }] }, {}, "names no system"],
  [{ packs: [{ ...PACK, system: "dnd5e" }] }, {}, 'is for the system "dnd5e"'],
  [{ packs: [{ ...PACK, path: "packs/boats" }] }, {}, "no LevelDB pack at packs/boats"],
  [{ packs: [{ ...PACK, type: "Item" }] }, {}, "does not belong"],
  [{}, { folder: "Folder0000000001" }, "names a folder that is not in"],
  [{}, { _stats: { coreVersion: "14.366" } }, "was made by Foundry 14.366"],
])("a module with %j and a ship with %j is refused", async (manifest, document, message) => {
  await expect(loadModules([await moduleWith(manifest, document)], HOST)).rejects.toThrow(message);
});

test("a folder that is no module, and a module named twice, are refused", async () => {
  await expect(loadModules([scratchFolder()], HOST)).rejects.toThrow("There is no module.json");
  const folder = await moduleWith();
  await expect(loadModules([folder, folder], HOST)).rejects.toThrow("Two modules");
});
