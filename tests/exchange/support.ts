import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { say } from "../../src/cli/words.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { readAll } from "../../src/exchange/read/read.ts";
import { noticeText, problemText } from "../../src/exchange/report.ts";
import type { ShipEntry } from "../../src/exchange/schema.ts";
import { armamentLines } from "../../src/exchange/ship-text.ts";
import { builtJump, builtThrust } from "../../src/rules/ship/ratings.ts";

export function fixture(name: string) {
  return readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), "utf8");
}

export function read(...contents: (string | Uint8Array)[]) {
  return readAll(contents.map((content) => ({ name: "", content })));
}

export function problemsOf(content: string | Uint8Array) {
  return read(content).problems.map((problem) => problemText(say, problem));
}

/** Each ship with its rated figures, failing if any could not be read. */
export function shipsOf(content: string | Uint8Array) {
  const { ships, problems } = read(content);
  expect(problems).toEqual([]);
  return ships.map(({ entry, remarks }) => {
    const ship = shipOfEntry(entry);
    return {
      ...ship,
      thrust: builtThrust(ship),
      jump: builtJump(ship),
      arms: armamentLines(ship.mounts),
      notes: entry.notes,
      particulars: entry.particulars,
      craft: entry.craft,
      assumed: remarks.assumed.map((notice) => noticeText(say, notice)),
      unplaced: remarks.unplaced,
    };
  });
}

const INITIALS = {
  beamLaser: "B",
  pulseLaser: "P",
  missileRack: "M",
  sandcaster: "S",
  particleBeam: "A",
  fusionGun: "F",
};

/** A ship in the short form of wordings.ts. */
export function summaryOf(entry: ShipEntry) {
  const ship = shipOfEntry(entry);
  const mounts = ship.mounts.map(({ weapons }) =>
    Object.entries(INITIALS).reduce((all, [weapon, initial]) => all + initial.repeat(weapons[weapon]), ""),
  );
  return `${[ship.name, ship.tons, builtThrust(ship), builtJump(ship), ship.armor].join(", ")}: ${mounts.join(" ")}`.trim();
}
