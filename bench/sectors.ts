// Importing, routing over and drawing ten sectors, against one.
import type { Page } from "@playwright/test";
import type { Source } from "../src/exchange/read/read.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import { hexText, SECTOR_SIZE } from "../src/rules/worlds/hex.ts";
import { rollWorld } from "../src/rules/worlds/roll.ts";
import { inBarePage } from "./bare-page.ts";
import { median, report, reportRatio } from "./measure.ts";
import { threadClock } from "./thread-clock.ts";

const SECTORS = 10;
const IN_A_ROW = 5;
const GOAL = 12;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;
const PARTS = ["import", "route", "draw"] as const;
const ZONE_MARKS = { green: "", amber: "A", red: "R" };

/** About 500 worlds, tab-delimited. */
function sectorFile(index: number): Source {
  const dice = seededDice(index + 1);
  const lines = [`# ${index % IN_A_ROW},${Math.floor(index / IN_A_ROW)}`, "Hex\tName\tUWP\tRemarks\tZone\tPBG"];
  for (let column = 1; column <= SECTOR_SIZE.columns; column++) {
    for (let row = 1; row <= SECTOR_SIZE.rows; row++) {
      if (dice() * 6 + dice() > 20) continue;
      const { hex, name, uwp, codes, zone, gasGiants } = rollWorld(dice, hexText({ column, row }));
      lines.push([hex, name, uwp, codes.join(" "), ZONE_MARKS[zone], `10${gasGiants}`].join("\t"));
    }
  }
  return { name: `Sector ${index}.tab`, content: lines.join("\n") };
}

type Round = Record<"one" | "ten", number[]>;

/** The two take turns. Each sector is also done alone, so that both pay alike for collecting garbage. */
async function timeRounds(page: Page): Promise<Round[]> {
  const files = Array.from({ length: SECTORS }, (_, index) => sectorFile(index));
  await page.evaluate(`{
    const files = ${JSON.stringify(files)};
    window.ones = files.map((file) => bench.prepare([file]));
    window.tens = [bench.prepare(files)];
  }; 0`);
  const threadMilliseconds = await threadClock(await page.context().newCDPSession(page));
  const time = async (maps: "ones" | "tens"): Promise<number[]> => {
    const times = [];
    for (const part of PARTS) {
      const start = await threadMilliseconds();
      const count = await page.evaluate<number>(`${maps}.map((each) => each.${part}()).length`);
      times.push(((await threadMilliseconds()) - start) / count);
    }
    return times;
  };
  const rounds: Round[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push({ one: await time("ones"), ten: await time("tens") });
  return rounds.slice(WARM_UP_ROUNDS);
}

export async function benchSectors(): Promise<void> {
  const rounds = await inBarePage("bench/browser/sectors.ts", [], timeRounds);
  const total = { one: 0, ten: 0 };
  for (const [at, part] of PARTS.entries()) {
    const [one = NaN, ten = NaN] = (["one", "ten"] as const).map((size) =>
      median(rounds.map((round) => round[size][at] ?? NaN)),
    );
    report(
      `Ten sectors against one, ${part}`,
      `${ten.toFixed(0)} ms against ${one.toFixed(1)} ms, ${(ten / one).toFixed(1)}x`,
    );
    total.one += one;
    total.ten += ten;
  }
  reportRatio("Ten sectors against one, in all", [total.ten, total.one], "ms", GOAL);
}
