// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
// `broadside play` needs a browser, and is in tests/e2e/contract.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { broadside } from "./support.ts";

const [NUMBER, STRING] = [expect.any(Number), expect.any(String)];
const FLEET = "tests/fixtures/fleet-format-1.json";

function printed({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  return stdout;
}

test("broadside install", () => {
  const foundry = scratchFolder({ "Data/systems/other/system.json": "{}" });
  printed(broadside("install", foundry));
  const manifest = JSON.parse(readFileSync(join(foundry, "Data/systems/vector-broadside/system.json"), "utf8"));
  expect(manifest.id).toBe("vector-broadside");
});

test("broadside import", () => {
  const out = join(scratchFolder(), "fleet.json");
  const ships = JSON.parse(
    printed(broadside("import", FLEET, "tests/fixtures/import/ships.csv", "--json", "--out", out)),
  );
  expect(ships.length).toBeGreaterThan(1);
  const summary = {
    name: STRING,
    tons: NUMBER,
    thrust: NUMBER,
    jump: NUMBER,
    mounts: NUMBER,
    warnings: expect.any(Array),
  };
  expect(ships).toMatchObject(ships.map(() => summary));
  const report = printed(broadside("import", out));
  for (const { name } of ships) expect(report).toContain(name);
});

test("broadside publish", () => {
  const out = scratchFolder();
  const url = "https://example.org/ships";
  printed(
    broadside(
      "publish",
      FLEET,
      "--id",
      "navy",
      "--out",
      out,
      "--url",
      url,
      "--title",
      "Our navy",
      "--version",
      "2.1.0",
    ),
  );
  expect(JSON.parse(readFileSync(join(out, "navy/module.json"), "utf8"))).toMatchObject({
    id: "navy",
    title: "Our navy",
    version: "2.1.0",
    manifest: `${url}/module.json`,
    download: `${url}/navy.zip`,
    relationships: { systems: [{ id: "vector-broadside" }] },
    packs: [{ name: "ships", type: "Actor", path: "packs/ships" }],
  });
  expect(existsSync(join(out, "navy.zip"))).toBe(true);
});

test("broadside simulate", () => {
  const fought = () =>
    JSON.parse(
      printed(
        broadside(
          "simulate",
          "mirror",
          "--battles",
          "3",
          "--seed",
          "7",
          "--fire",
          "salvo",
          "--copies",
          "2",
          "--random",
          "b",
          "--json",
        ),
      ),
    );
  const { seconds, ...result } = fought();
  expect({ ...result, seconds }).toMatchObject({
    battles: 3,
    wins: { a: NUMBER, b: NUMBER },
    draws: NUMBER,
    medianTurns: NUMBER,
    seconds: NUMBER,
  });
  expect(result.wins.a + result.wins.b + result.draws).toBe(3);
  expect(fought(), "the same seed").toMatchObject(result);
});

test("broadside simulate holds a side still", () => {
  const { wins } = JSON.parse(printed(broadside("simulate", "mirror", "--battles", "20", "--still", "b", "--json")));
  expect(wins.a).toBeGreaterThan(wins.b);
});

test.each(["gunnery", "margin"])("broadside simulate takes a file, under %s fire", (model) => {
  const ships = ["a", "b"].map((side, x) => ({ ship: "corsair", side, cell: { x: 4 * x, y: 0 } }));
  const scenario = {
    format: 1,
    name: "Pair of corsairs",
    sides: [
      { id: "a", name: "Blue" },
      { id: "b", name: "Red" },
    ],
    ships,
  };
  const file = join(scratchFolder({ "pair.json": JSON.stringify(scenario) }), "pair.json");
  expect(printed(broadside("simulate", file, "--battles", "1", "--fire", model))).toContain("Pair of corsairs");
});

test("broadside simulate --plain fights as a scenario with that switch does", () => {
  const ships = ["a", "b"].map((side, at) => ({ ship: "corsair", side, cell: { x: 6 * at, y: 0 } }));
  const scenario = (switches) =>
    JSON.stringify({ format: 1, name: "Pair", switches, sides: [{ id: "a" }, { id: "b" }], ships });
  const folder = scratchFolder({ "usual.json": scenario({}), "plain.json": scenario({ plainRolls: true }) });
  const outcome = (result) => ({ ...JSON.parse(printed(result)), seconds: 0 });
  const [usual, plain] = [join(folder, "usual.json"), join(folder, "plain.json")];
  const flagged = outcome(broadside("simulate", usual, "--battles", "12", "--plain", "--json"));
  expect(flagged).toEqual(outcome(broadside("simulate", plain, "--battles", "12", "--json")));
  expect(flagged).not.toEqual(outcome(broadside("simulate", usual, "--battles", "12", "--json")));
});

test.each(["install", "import", "publish", "simulate"])(
  "broadside %s exits with 1 and a message on an error",
  (command) => {
    const missing = join(scratchFolder(), "missing");
    expect(broadside(command, missing)).toMatchObject({ status: 1, stderr: expect.stringContaining("missing") });
    expect(existsSync(missing)).toBe(false);
  },
);
