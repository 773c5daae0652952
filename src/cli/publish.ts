import { parseArgs } from "node:util";
import { readAll, type Reading } from "../exchange/read/read.ts";
import { noticeText, problemText } from "../exchange/report.ts";
import { MANIFEST_FILE, moduleDetails, type ModuleDetails } from "./module/manifest.ts";
import { writeModule } from "./module/write.ts";
import { sourceAt } from "./source.ts";
import type { Subcommand } from "./subcommand.ts";
import { printable, say } from "./words.ts";

const USAGE = "FLEET --id ID --out DIR [--url URL] [--title TITLE] [--version VERSION]";
const TEXT = { type: "string" } as const;

/** All of it or none, since a ship left out of a new version would break the links to it. */
function wholeFleet(path: string): Reading {
  const reading = readAll([sourceAt(path)]);
  const problems = reading.problems.map((problem) => problemText(say, problem));
  if (problems.length > 0) throw new Error(printable([...problems, "Nothing was published."].join("\n")));
  if (reading.sectors.length > 0) throw new Error(printable(`${path}: ${say("notice.sector.notShips")}`));
  return reading;
}

function warningsOf({ ships, characters }: Reading): string[] {
  const assumed = [...ships, ...characters].flatMap(({ entry, remarks }) =>
    remarks.assumed.map((notice) => `! ${entry.name}: ${noticeText(say, notice)}`),
  );
  const secrets = ships
    .filter(({ entry }) => entry.gmNotes)
    .map(({ entry }) => `! ${entry.name}: Its GM notes are in the module, where anyone who has it can read them.`);
  return [...assumed, ...secrets];
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function nextSteps({ id, url }: ModuleDetails): string[] {
  if (!url) return [`To install it, copy the folder ${id} into Foundry's Data/modules, and enable it in a world.`];
  return [
    `Upload ${id}/${MANIFEST_FILE} and ${id}.zip side by side to ${url}/`,
    `Others then install it in Foundry by the manifest URL ${url}/${MANIFEST_FILE}`,
    "Raise --version each time, or Foundry will offer them no update.",
  ];
}

export const publish: Subcommand = {
  usage: USAGE,
  summary: "Make a fleet file into a Foundry module with a compendium: the folder DIR/ID, and DIR/ID.zip.",
  async run(args) {
    const options = { id: TEXT, out: TEXT, url: TEXT, title: TEXT, version: TEXT };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [file, ...extra] = positionals;
    if (!file || extra.length > 0) throw new Error(`Name one fleet file: broadside publish ${USAGE}`);
    const reading = wholeFleet(file);
    if (values.id === undefined) throw new Error("Give the module an id, such as --id border-navy.");
    if (!values.out) throw new Error("Say where the module goes, with --out DIR.");
    const details = moduleDetails(values.id, values);
    const ships = reading.ships.map(({ entry }) => entry);
    const characters = reading.characters.map(({ entry }) => entry);
    const { houseRules } = reading;
    const { folder, zip, contents } = await writeModule(values.out, details, { ships, characters, houseRules });
    const counts = [
      counted(ships.length, "ship"),
      counted(contents.actors.length - ships.length, "character"),
      counted(contents.pictures.size, "picture"),
      ...houseRules.map(({ name }) => `the house rules "${name}"`),
    ];
    const made = [`Published ${details.title} ${details.version} (${counts.join(", ")}):`, `  ${folder}`, `  ${zip}`];
    console.log(printable([...warningsOf(reading), ...made, ...nextSteps(details)].join("\n")));
  },
};
