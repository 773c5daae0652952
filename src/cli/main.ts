#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { importFiles } from "./import.ts";
import { install } from "./install.ts";
import { play } from "./play.ts";
import { publish } from "./publish.ts";
import { simulate } from "./simulate.ts";
import type { Subcommand } from "./subcommand.ts";

const COMMANDS: Record<string, Subcommand> = {
  play,
  install,
  import: importFiles,
  publish,
  simulate,
};

function help(commands: [string, Subcommand][]): string {
  return commands.map(([name, { usage, summary }]) => `broadside ${name} ${usage}\n    ${summary}`).join("\n\n");
}

async function main([name = "--help", ...args]: string[]): Promise<void> {
  const commands = Object.entries(COMMANDS);
  const asksForHelp = (word: string): boolean => ["--help", "-h"].includes(word);
  if (name === "help" || asksForHelp(name)) return console.log(help(commands));
  if (name === "--version") return console.log(manifest.version);
  const found = commands.find(([known]) => known === name);
  if (!found) throw new Error(`There is no command "${name}".\n\n${help(commands)}`);
  if (args.some(asksForHelp)) return console.log(help([found]));
  try {
    await found[1].run(args);
  } catch (error) {
    const isBadFlag = error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    // Node goes on to advise about positional arguments and dashes, which only confuses.
    throw isBadFlag ? new Error(`${error.message.split(/\.\s/)[0]}.\n\n${help([found])}`, { cause: error }) : error;
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`broadside: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
