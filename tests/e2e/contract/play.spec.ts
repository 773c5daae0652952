// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { BIN } from "../../contract/support.ts";
import { whenReady } from "../support/seat.ts";

function broadside(...args: string[]) {
  return spawn(process.execPath, [BIN, ...args]);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

test("broadside play", async ({ page }, testInfo) => {
  const [world, port] = [testInfo.outputPath("world"), await freePort()];
  mkdirSync(world);
  cpSync("tests/fixtures/world-format-1.json", join(world, "world.json"));
  const table = broadside(
    "play",
    "--port",
    port,
    "--world",
    world,
    "--profile",
    "13",
    "--reset",
    "--empty",
    "--no-open",
  );
  const stopped = once(table, "exit");
  try {
    let output = "";
    table.stdout.on("data", (text) => (output += text));
    await expect.poll(() => output).toContain("seat=gm");
    const [link] = /http\S+seat=gm\b/.exec(output)!;
    expect(new URL(link).port).toBe(port);
    await page.goto(link);
    await whenReady(page);
    expect(await page.evaluate(() => [game.release.generation, game.actors.size])).toEqual([13, 0]);
  } finally {
    table.kill("SIGINT");
  }
  expect(await stopped).toEqual([0, null]);
  expect(readdirSync(world)).toContainEqual(expect.stringMatching(/^world-.+\.json$/));
});

test("broadside play loads published modules, whose ships keep their UUIDs", async ({ page }, testInfo) => {
  const [world, out] = [testInfo.outputPath("world"), testInfo.outputPath("modules")];
  const [navy, reserve] = ["navy", "reserve"].map((id) => {
    execFileSync(process.execPath, [BIN, "publish", "tests/fixtures/fleet-format-1.json", "--id", id, "--out", out]);
    return join(out, id);
  });
  const table = broadside(
    "play",
    "--port",
    "0",
    "--world",
    world,
    "--module",
    navy,
    "--module",
    reserve,
    "--empty",
    "--no-open",
  );
  const stopped = once(table, "exit");
  try {
    let output = "";
    table.stdout.on("data", (text) => (output += text));
    await expect.poll(() => output).toContain("seat=gm");
    await page.goto(/http\S+seat=gm\b/.exec(output)![0]);
    await whenReady(page);
    expect(await page.evaluate(() => game.modules.map(({ id }) => id))).toEqual(["navy", "reserve"]);
    // Users' journals and macros link to published ships, so the same fleet must give the same ids in every release.
    const uuid = "Compendium.navy.ships.Actor.ecc054874131ee1b";
    expect(await page.evaluate(async (uuid) => (await fromUuid(uuid))?.name, uuid)).toBe("Curlew");
  } finally {
    table.kill("SIGINT");
  }
  await stopped;
});
