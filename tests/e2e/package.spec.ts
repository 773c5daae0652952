import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { whenReady } from "./support/seat.ts";

// The package as a user gets it: packed, and installed far from the checkout with only its own dependencies beside it.
let home: string;
const FLEET = resolve("tests/fixtures/fleet-format-1.json");
const run = (command: string, args: string[], cwd = home) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const bin = () => join(home, "node_modules/.bin/broadside");

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "broadside-package-"));
  run("npm", ["pack", "--pack-destination", home], ".");
  const [tarball] = readdirSync(home);
  writeFileSync(join(home, "package.json"), '{"private": true, "type": "module"}');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`]);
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
    for (const [, path] of strFromU8(zip[script]).matchAll(/["`](\.\.?\/[\w./-]+\.js)["`]/g))
      imported.add(posix.join(script, "..", path));
  expect(imported).toContain("chunks/importers.js");
  const rest = Object.keys(zip).filter(
    (path) => !/^(templates\/.*\.hbs|assets\/.*\.svg|sounds\/\w+\.wav|packs\/.*)$/.test(path),
  );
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
  const ships = JSON.parse(run(bin(), ["import", FLEET, "--json"]));
  expect(ships.length).toBeGreaterThan(0);
  for (const { name } of ships) expect(readFileSync(FLEET, "utf8")).toContain(JSON.stringify(name));
});

test("broadside publish makes a module, and no other command needs LevelDB", () => {
  const publish = () => run(bin(), ["publish", FLEET, "--id", "spare", "--out", "modules"]);
  const [driver, aside] = [join(home, "node_modules/classic-level"), join(home, "classic-level")];
  renameSync(driver, aside);
  try {
    expect(run(bin(), ["import", FLEET])).toContain("Curlew");
    run(process.execPath, ["node_modules/vector-broadside/dist/practice/server.js"]);
    expect(publish).toThrow("Packs need the package @foundryvtt/foundryvtt-cli");
  } finally {
    renameSync(aside, driver);
  }
  publish();
  const zip = unzipSync(readFileSync(join(home, "modules/spare.zip")));
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(["module.json", "packs/ships/CURRENT"]));
});

test("broadside simulate fights the mirror match", () => {
  const { battles, wins, draws } = JSON.parse(run(bin(), ["simulate", "mirror", "--battles", "5", "--json"]));
  expect([battles, wins.a + wins.b + draws]).toEqual([5, 5]);
});

test("broadside play opens a table with a duel and a module ready, and saves it when stopped", async ({ page }) => {
  run(bin(), ["publish", FLEET, "--id", "navy", "--out", "modules"]);
  const table = spawn(bin(), ["play", "--port", "0", "--world", "world", "--module", "modules/navy", "--no-open"], {
    cwd: home,
  });
  const stopped = once(table, "exit");
  try {
    let output = "";
    table.stdout.on("data", (text) => (output += text));
    await expect.poll(() => output).toContain("seat=player4");
    await page.goto(/http\S+seat=gm\b/.exec(output)![0]);
    await whenReady(page);
    expect(await page.evaluate(() => game.packs.get("vector-broadside.ships").index.size)).toBeGreaterThan(0);
    expect(await page.evaluate(() => game.packs.get("navy.ships").index.map(({ name }) => name))).toContain("Curlew");
    expect(await page.evaluate(() => game.scenes.active.tokens.size), "the duel's tokens").toBeGreaterThan(1);
    await page.evaluate(async () => void (await Actor.create({ name: "Last aboard", type: "character" })));
  } finally {
    table.kill("SIGINT");
  }
  expect(await stopped).toEqual([0, null]);
  expect(readFileSync(join(home, "world/world.json"), "utf8")).toContain("Last aboard");
});
