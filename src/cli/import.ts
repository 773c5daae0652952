import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { shipOfEntry } from "../exchange/entry.ts";
import { fleetText } from "../exchange/fleet.ts";
import { readAll, type Reading } from "../exchange/read/read.ts";
import type { FoundShip, Remarks } from "../exchange/read/reading.ts";
import type { FoundSector } from "../exchange/read/sector.ts";
import { noticeText, problemText } from "../exchange/report.ts";
import { armamentLines } from "../exchange/ship-text.ts";
import { builtJump, builtThrust } from "../rules/ship/ratings.ts";
import { sourceAt } from "./source.ts";
import type { Subcommand } from "./subcommand.ts";
import { printable, say } from "./words.ts";

const USAGE = "FILE... [--json] [--out FLEET]";

function warningsOf({ assumed, unplaced }: Remarks): string[] {
  return [
    ...assumed.map((notice) => noticeText(say, notice)),
    ...unplaced.map((text) => say("notice.unplaced", { text })),
  ];
}

function summaryOf({
  entry,
  remarks,
}: FoundShip): Record<"tons" | "thrust" | "jump" | "mounts", number> & { name: string; warnings: string[] } {
  const ship = shipOfEntry(entry);
  const { name, tons, mounts } = ship;
  return {
    name,
    tons,
    thrust: builtThrust(ship),
    jump: builtJump(ship),
    mounts: mounts.length,
    warnings: warningsOf(remarks),
  };
}

function worldSummaries({ worlds }: FoundSector): object[] {
  return worlds.map(({ name, hex, uwp, zone, gasGiants }) => ({ name, hex, uwp, zone, gasGiants }));
}

function sectorLines({ name, worlds, assumed }: FoundSector): string[] {
  const lines = worlds.map(({ hex, uwp, codes, zone, gasGiants, ...world }) => {
    const marks = [codes.join(" "), zone === "green" ? "" : `${zone} zone`, `gas giants: ${gasGiants}`];
    return `  ${hex} ${uwp} ${world.name}: ${marks.filter(Boolean).join(", ")}`;
  });
  const count = say(`worlds.count.${worlds.length === 1 ? "one" : "other"}`, { count: worlds.length });
  return [`Sector ${name}: ${count}`, ...lines, ...assumed.map((notice) => `  ! ${noticeText(say, notice)}`)];
}

function reportOf({ ships, characters, houseRules, sectors }: Reading): string {
  const shipLines = ships.flatMap((found) => {
    const { name, tons, thrust, jump, warnings } = summaryOf(found);
    const crew = found.entry.crew.map(
      (member) => `Crew: ${member.name} (${member.stations.join(", ") || "no station"})`,
    );
    const details = [
      ...armamentLines(shipOfEntry(found.entry).mounts),
      ...crew,
      ...warnings.map((text) => `! ${text}`),
    ];
    return [`${name}: ${tons} tons, ${thrust} G, jump ${jump}`, ...details.map((line) => `  ${line}`)];
  });
  const characterLines = characters.flatMap(({ entry, remarks }) => [
    `${entry.name}: ${entry.skills.map(({ name, level }) => `${name}-${level}`).join(", ")}`,
    ...warningsOf(remarks).map((text) => `  ! ${text}`),
  ]);
  return [
    ...shipLines,
    ...characterLines,
    ...houseRules.map(({ name }) => `House rules: ${name}`),
    ...sectors.flatMap(sectorLines),
  ].join("\n");
}

/** The JSON lists only ships and worlds, so the warnings about a sector, or a character who joins no crew, go beside it. */
function warnOfOthers({ characters, sectors }: Reading): void {
  for (const { name, assumed } of sectors)
    for (const notice of assumed) console.error(printable(`${name}: ${noticeText(say, notice)}`));
  for (const { entry, remarks } of characters)
    for (const text of warningsOf(remarks)) console.error(printable(say("notice.ofCrew", { name: entry.name, text })));
}

export const importFiles: Subcommand = {
  usage: USAGE,
  summary:
    "Reads ships, characters and sectors in any known format, says what it found, and can save ships as a fleet file.",
  run(args) {
    const options = { json: { type: "boolean" }, out: { type: "string" } } as const;
    const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
    if (files.length === 0) throw new Error(`Name a file to read: broadside import ${USAGE}`);
    const { out } = values;
    if (out && files.some((file) => resolve(file) === resolve(out)))
      throw new Error(`--out would overwrite ${out}, which is being read.`);
    const reading = readAll(files.map(sourceAt));
    const { ships, characters, houseRules, sectors, problems } = reading;
    if (out && sectors.length > 0)
      throw new Error("A fleet file holds no sectors. Leave out --out, or the sector file.");
    if (ships.length + characters.length + houseRules.length + sectors.length > 0) {
      if (out)
        writeFileSync(
          out,
          fleetText(
            ships.map(({ entry }) => entry),
            characters.map(({ entry }) => entry),
            houseRules,
          ),
        );
      const summaries = [...ships.map(summaryOf), ...sectors.flatMap(worldSummaries)];
      console.log(values.json ? JSON.stringify(summaries, null, 2) : printable(reportOf(reading)));
      if (values.json) warnOfOthers(reading);
    }
    if (problems.length > 0)
      throw new Error(printable(problems.map((problem) => problemText(say, problem)).join("\n")));
  },
};
