import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type * as Practice from "../../practice/server/table.ts";
import { SYSTEM_ID } from "../exchange/system-id.ts";
import type { Subcommand } from "./subcommand.ts";

const DEFAULT_PORT = 30013;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened. Open the Gamemaster's link yourself."))
    .unref();
}

export const play: Subcommand = {
  usage: "[--port N] [--world DIR] [--profile 13|14] [--module DIR]... [--reset] [--empty] [--no-open]",
  summary: "Open the practice table, a small stand-in for Foundry, on this computer only.",
  async run(args) {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: "string" },
        world: { type: "string", default: join(homedir(), `.${SYSTEM_ID}`, "world") },
        profile: { type: "string", default: "14" },
        module: { type: "string", multiple: true },
        reset: { type: "boolean", default: false },
        empty: { type: "boolean", default: false },
        "no-open": { type: "boolean", default: false },
      },
    });
    const port = Number(values.port ?? DEFAULT_PORT);
    if (!Number.isInteger(port) || port < 0 || port > 65535) throw new Error("--port takes a number up to 65535.");
    const generation = Number(values.profile.replace(/^v/, ""));
    if (generation !== 13 && generation !== 14) throw new Error("--profile takes 13 or 14.");

    const { startTable } = (await import(new URL("../practice/server.js", import.meta.url).href)) as typeof Practice;
    const start = (on: number): Promise<Practice.Table> =>
      startTable({
        dist: fileURLToPath(new URL("..", import.meta.url)),
        world: resolve(values.world),
        port: on,
        generation,
        modules: values.module,
        reset: values.reset,
        scenario: values.empty ? undefined : "duel",
      });
    const table = await start(port).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EADDRINUSE") throw error;
      if (values.port === undefined) return start(0);
      throw new Error(`Port ${port} is in use. Choose another with --port.`);
    });

    console.log(`The practice table is open at ${table.url}\nIts world is kept in ${resolve(values.world)}\n`);
    for (const { name, url } of table.seats) console.log(`  ${name.padEnd(14)}${url}`);
    console.log("\nOpen each seat in its own tab. Ctrl+C closes the table.");
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
    if (!values["no-open"]) openBrowser(table.url);
  },
};
