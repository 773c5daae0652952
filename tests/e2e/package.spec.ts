import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { whenReady } from "./support/seat.ts";

// The package as a user gets it: packed, and installed far from the checkout with no other package beside it.
let home: string;
const run = (command: string, args: string[], cwd = home) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const bin = () => join(home, "node_modules/.bin/broadside");

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "broadside-package-"));
  run("npm", ["pack", "--pack-destination", home], ".");
  const [tarball] = readdirSync(home);
  writeFileSync(join(home, "package.json"), '{"private": true, "type": "module"}');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`]);
});
test.afterAll(() => rmSync(home, { recursive: true, force: true }));

test("the rules import, with types that stand alone", () => {
  const use = 'import { rangeBand } from "vector-broadside/rules";\n';
  const call = 'rangeBand(1000, { computer: 1, powerPlant: "A", sensorClass: 1 })';
  writeFileSync(join(home, "use.js"), `${use}console.log(${call});`);
  expect(run(process.execPath, ["use.js"])).toBe("beyond\n");

  writeFileSync(join(home, "use.ts"), `${use}${call};\n// @ts-expect-error\nrangeBand("far");`);
  const tsc = resolve("node_modules/typescript-native/bin/tsc");
  expect(run(process.execPath, [tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts"])).toBe("");
});

test("the zip holds what the manifest names, the scripts that those import, and nothing else", () => {
  const zip = unzipSync(readFileSync("dist/vector-broadside.zip"));
  const { esmodules, styles, languages, packs } = JSON.parse(strFromU8(zip["system.json"]));
  const named = [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)];
  const imported = new Set<string>();
  for (const script of Object.keys(zip).filter((path) => path.endsWith(".js")))
    for (const [, path] of strFromU8(zip[script]).matchAll(/["`](\.\.?\/[\w/-]+\.js)["`]/g))
      imported.add(posix.join(script, "..", path));
  expect(imported).toContain("chunks/importers.js");
  const rest = Object.keys(zip).filter((path) => !/^(templates\/.*\.hbs|assets\/.*\.svg|packs\/.*)$/.test(path));
  expect(rest.sort()).toEqual([...named, ...imported, "LICENSE", "THIRD-PARTY.md", "system.json"].sort());
  for (const { path } of packs) expect(Object.keys(zip)).toContain(`${path}/CURRENT`);
});

test("broadside install fills a Foundry data folder", () => {
  mkdirSync(join(home, "foundry/Data"), { recursive: true });
  run(bin(), ["install", "foundry"]);
  for (const file of ["system.json", "vector-broadside.js", "chunks/importers.js", "packs/ships/CURRENT"]) {
    expect(existsSync(join(home, "foundry/Data/systems/vector-broadside", file)), file).toBe(true);
  }
  expect(() => run(bin(), ["install", "node_modules"])).toThrow("is not a Foundry data folder");
});

test("broadside import reads a fleet file", () => {
  const fleet = resolve("tests/fixtures/fleet-format-1.json");
  const ships = JSON.parse(run(bin(), ["import", fleet, "--json"]));
  expect(ships.length).toBeGreaterThan(0);
  for (const { name } of ships) expect(readFileSync(fleet, "utf8")).toContain(JSON.stringify(name));
});

test("broadside simulate fights the mirror match", () => {
  const { battles, wins, draws } = JSON.parse(run(bin(), ["simulate", "mirror", "--battles", "5", "--json"]));
  expect([battles, wins.a + wins.b + draws]).toEqual([5, 5]);
});

test("broadside play opens a table with a duel ready, and saves it when stopped", async ({ page }) => {
  const table = spawn(bin(), ["play", "--port", "0", "--world", "world", "--no-open"], { cwd: home });
  const stopped = once(table, "exit");
  try {
    let output = "";
    table.stdout.on("data", (text) => (output += text));
    await expect.poll(() => output).toContain("seat=player4");
    await page.goto(/http\S+seat=gm\b/.exec(output)![0]);
    await whenReady(page);
    expect(await page.evaluate(() => game.packs.get("vector-broadside.ships").index.size)).toBeGreaterThan(0);
    expect(await page.evaluate(() => game.scenes.active.tokens.size), "the duel's tokens").toBeGreaterThan(1);
    await page.evaluate(async () => void (await Actor.create({ name: "Last aboard", type: "character" })));
  } finally {
    table.kill("SIGINT");
  }
  expect(await stopped).toEqual([0, null]);
  expect(readFileSync(join(home, "world/world.json"), "utf8")).toContain("Last aboard");
});
