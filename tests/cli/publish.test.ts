import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { filesUnder, pathWithin, writeFile } from "../../src/cli/files.ts";
import { compileAndRead, readPack } from "../../src/cli/packs/leveldb.ts";
import { stamped } from "../../src/cli/packs/stamp.ts";
import { publish } from "../../src/cli/publish.ts";
import { fleetText } from "../../src/exchange/fleet.ts";
import { ACE, GIF, HERON, NAVY, PNG, SHRIKE, SKIFF } from "../support/navy.ts";
import { scratchFolder } from "../support/scratch.ts";

const SYSTEM = JSON.parse(readFileSync("system.json", "utf8"));

async function published(fleet: string, out = scratchFolder(), ...flags: string[]) {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const file = join(scratchFolder({ "fleet.json": fleet }), "fleet.json");
  await publish.run([file, "--id", "navy", "--out", out, ...flags]);
  const pack = join(out, "navy/packs/ships");
  const documents = existsSync(pack) ? await readPack(pack) : [];
  return {
    out,
    documents,
    printed: log.mock.lastCall[0],
    named: Object.fromEntries(documents.map((document) => [document.name, document])),
    manifest: JSON.parse(readFileSync(join(out, "navy/module.json"), "utf8")),
  };
}

const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [pathWithin(folder, file), readFileSync(file, "base64")]));

describe("a module", () => {
  test("carries the file's house rules in its manifest, with or without ships", async () => {
    const set = { name: "Frontier", preset: "hunt", switches: { readiness: false } };
    const { manifest, printed } = await published(fleetText([], [], [set]));
    expect(manifest.flags["vector-broadside"].houseRules).toMatchObject([set]);
    expect(manifest.packs).toEqual([]);
    expect(printed).toContain('the house rules "Frontier"');
    expect((await published(NAVY)).manifest).not.toHaveProperty("flags");
  });

  test("requires this system, and declares its pack", async () => {
    const { manifest } = await published(NAVY);
    expect(manifest).toMatchObject({
      id: "navy",
      title: "Navy",
      version: "1.0.0",
      relationships: { systems: [{ id: "vector-broadside", compatibility: { minimum: SYSTEM.version } }] },
      packs: [{ name: "ships", path: "packs/ships", type: "Actor", system: "vector-broadside" }],
    });
    expect([manifest.manifest, manifest.download, manifest.compatibility.verified]).toEqual(Array(3).fill(undefined));
  });

  test.each(["", "/", "/module.json"])("gets its addresses from a URL that ends in '%s'", async (end) => {
    const { manifest } = await published(NAVY, undefined, "--url", `https://example.org/ships${end}`);
    expect(manifest).toMatchObject({
      manifest: "https://example.org/ships/module.json",
      download: "https://example.org/ships/navy.zip",
    });
  });

  test("has folders, and crew and craft that point into its pack", async () => {
    const { named, documents } = await published(NAVY);
    const uuid = (name) => `Compendium.navy.ships.Actor.${named[name]._id}`;
    const { Heron, Skiff, Shrike, Escorts, Navy } = named;
    expect([Heron, Escorts, Skiff, Navy, Shrike].map(({ folder }) => folder)).toEqual([
      Escorts._id,
      Navy._id,
      Navy._id,
      null,
      null,
    ]);
    expect(Heron.system).toMatchObject({
      stations: { pilot: uuid(ACE.name) },
      craft: [{ quantity: 2, uuid: uuid("Skiff") }],
    });
    expect(Heron.items.find(({ type }) => type === "mount").system.gunner).toBe(uuid(ACE.name));
    for (const { _stats } of [...documents, ...Heron.items])
      expect(_stats).toMatchObject({ coreVersion: SYSTEM.compatibility.minimum, systemId: "vector-broadside" });
  });

  test("has its pictures as files, and a zip of the same files", async () => {
    const { named, documents, out } = await published(NAVY);
    const files = contentsOf(join(out, "navy"));
    const at = (address) => files[address.replace(/^modules\/navy\//, "")];
    expect([at(named.Heron.prototypeToken.texture.src), at(named.Heron.img)]).toEqual([PNG, GIF]);
    expect(JSON.stringify(documents)).not.toContain("data:image");
    const zipped = Object.entries(unzipSync(readFileSync(join(out, "navy.zip"))));
    const { "packs/ships/LOCK": _lock, "packs/ships/LOG": _log, ...kept } = files;
    expect(Object.fromEntries(zipped.map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]))).toEqual(
      kept,
    );
  });

  test("points at no picture on the web", async () => {
    const [art, portrait, tokenArt] = ["a", "b", "c"].map((name) => `https://example.org/${name}.png`);
    const { documents } = await published(fleetText([{ ...SHRIKE, art, portrait }], [{ ...ACE, tokenArt }]));
    expect(JSON.stringify(documents)).not.toContain("example.org");
  });

  test("holds folders no deeper than a compendium allows", async () => {
    const { named } = await published(fleetText([{ ...SHRIKE, folder: ["A", "B", "C", "D"] }]));
    expect([named.Shrike.folder, named.D]).toEqual([named.C._id, undefined]);
  });

  test("is made with a warning of GM notes", async () => {
    const { printed } = await published(fleetText([{ ...SHRIKE, gmNotes: "A traitor is aboard." }]));
    expect(printed).toContain("! Shrike: Its GM notes");
  });
});

describe("ids", () => {
  const keysOf = ({ documents }) =>
    documents.flatMap((each) => [each, ...(each.items ?? [])]).map(({ _key, name }) => `${_key} ${name}`);
  const byTons = ({ documents }) => Object.fromEntries(documents.map(({ system, _id }) => [system.tons, _id]));
  const shrikes = (...tons) => fleetText(tons.map((each) => ({ ...SHRIKE, tons: each })));

  test("last when ships are added, reordered and refitted", async () => {
    const first = keysOf(await published(NAVY));
    const next = fleetText([{ ...SHRIKE, name: "Auk", folder: ["Allies"] }, SHRIKE, SKIFF, { ...HERON, armor: "D" }]);
    expect(keysOf(await published(next))).toEqual(expect.arrayContaining(first));
  });

  test("of namesakes last when they are reordered", async () => {
    const first = byTons(await published(shrikes(100, 200, 300)));
    expect(new Set(Object.values(first)).size).toBe(3);
    expect(byTons(await published(shrikes(300, 100, 200)))).toEqual(first);
  });

  test("of namesakes last over the earlier module, as others come and go", async () => {
    const first = await published(shrikes(200));
    const second = byTons(await published(shrikes(100, 300, 400, 200, 500, 600), first.out));
    expect(second).toMatchObject(byTons(first));
    rmSync(join(first.out, "navy"), { recursive: true });
    expect(byTons(await published(shrikes(600, 300), first.out))).toEqual({ 600: second[600], 300: second[300] });
  });
});

describe("publishing again", () => {
  test("replaces its own output, and leaves its neighbors", async () => {
    const { out } = await published(NAVY, scratchFolder({ "other/module.json": "{}" }));
    const { named, manifest } = await published(fleetText([SHRIKE]), out, "--version", "1.1", "--title", "Reserve");
    expect([Object.keys(named), manifest.version, manifest.title]).toEqual([["Shrike"], "1.1", "Reserve"]);
    expect(readdirSync(out).sort()).toEqual(["navy", "navy.zip", "other"]);
    expect(existsSync(join(out, "navy/art"))).toBe(false);
  });

  const addToPack = async (out) => {
    const pack = join(out, "navy/packs/ships");
    await compileAndRead([...(await readPack(pack)), stamped("actors", ["a".repeat(16)], { name: "Prize" })], pack);
  };
  test.each([
    ["a file of the user's", (out) => writeFile(join(out, "navy/art/mine.png"), "mine"), "holds art/mine.png"],
    ["a git checkout", (out) => writeFile(join(out, "navy/.git/HEAD"), "ref"), "holds .git/HEAD"],
    ["a ship added in Foundry", addToPack, 'has "Prize" in its compendium'],
    ["another module", (out) => rmSync(join(out, "navy/broadside.json")), "is not a module that this command"],
    ["another zip", (out) => writeFileSync(join(out, "navy.zip"), "letters"), "navy.zip exists"],
    [
      "a file",
      (out) => (rmSync(join(out, "navy"), { recursive: true }), cpSync("LICENSE", join(out, "navy"))),
      "is a file",
    ],
  ])("over %s is refused, and changes nothing", async (_what, change, message) => {
    const { out } = await published(NAVY);
    await change(out);
    const before = contentsOf(out);
    await expect(published(fleetText([SHRIKE]), out)).rejects.toThrow(message);
    expect(contentsOf(out)).toEqual(before);
  });
});

test.each([
  ...["My Navy", "../navy", "navy.ships", "", "n".repeat(65)].map((id) => [
    NAVY,
    ["--id", id],
    "cannot be a module's id",
  ]),
  [NAVY, ["--id", "world"], "is reserved"],
  [NAVY, ["--id", "vector-broadside"], "is reserved"],
  ...["example.org", "ftp://example.org", "https://example.org/?a", "https://example.org/navy.zip"].map((url) => [
    NAVY,
    ["--url", url],
    "--url takes",
  ]),
  [NAVY, ["--url", "https://me:word@example.org"], "password"],
  [NAVY, ["--version", "new"], "--version takes"],
  [NAVY, ["--title", " "], "--title may not be blank"],
  [NAVY, ["--out", "LICENSE"], "LICENSE is a file"],
  [NAVY.slice(0, 200), [], "Nothing was published"],
  [fleetText([]), [], "Nothing was published"],
  [fleetText([HERON, { ...SHRIKE, tons: -1 }]), [], /Shrike.*tons.*Nothing was published/s],
])("bad input %# is refused before anything is written", async (fleet, flags, message) => {
  const home = scratchFolder();
  await expect(published(fleet, join(home, "out"), ...flags)).rejects.toThrow(message);
  expect(readdirSync(home)).toEqual([]);
});
