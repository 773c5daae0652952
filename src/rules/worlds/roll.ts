// A subsector from a seed. The tables are our own.
import { pick, roll, type Dice } from "../dice/dice.ts";
import { seededDice } from "../dice/sources.ts";
import { hexText, SUBSECTOR_SIZE } from "./hex.ts";
import { digitOf, type Starport } from "./profile.ts";
import { tradeCodes } from "./trade-codes.ts";
import type { SectorData, World, Zone } from "./world.ts";

export const MOST_SEED = 2 ** 31 - 1;

// Proper names, which are not translated.
const STARTS = `Al Ar Bel Bran Cal Cor Dar Dun El Es Fal Gar Hal Is Jor Kel Lor Mar Mer Nor Or Pel Quen Ros Sar Tam
  Tor Ul Ver Wen Yar Zel`.split(/\s+/);
const ENDS = `abel adon aine amis ara avel eda eth ia ick ida imor ion is ith oa olan ova ow umar una yr`.split(" ");
const PLACES = "Deep Drift Expanse Gulf Narrows Rim Sound Verge".split(" ");

function within(least: number, value: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function nameFrom(dice: Dice): string {
  return [STARTS, ENDS].map((parts) => pick(dice, parts)).join("");
}

/** Where many people live, the port is usually good. */
function starportFor(dice: Dice, population: number): Starport {
  const score = population === 0 ? dice() : roll(dice, 2, population).total;
  const least = [
    ["A", 17],
    ["B", 14],
    ["C", 10],
    ["D", 8],
    ["E", 4],
  ] as const;
  return least.find(([, needed]) => score >= needed)?.[0] ?? "X";
}

const PORT_TECH = { A: 9, B: 7, C: 5, D: 4, E: 2, X: 0 };
/** The least tech level at which people live in air that they cannot breathe. */
const SEALED_TECH = 7;

function zoneFor(dice: Dice, starport: Starport, isHarsh: boolean): Zone {
  const trouble = roll(dice, 2, (starport === "X" ? 4 : 0) + (isHarsh ? 2 : 0)).total;
  if (trouble >= 13) return "red";
  return trouble >= 11 ? "amber" : "green";
}

export function rollWorld(dice: Dice, hex: string): World {
  const around = (middle: number, most: number): number => within(0, roll(dice, 2, middle - 7).total, most);
  const size = around(5, 10);
  const atmosphere = size === 0 ? 0 : around(size, 12);
  const water = size <= 1 ? 0 : around(atmosphere >= 3 && atmosphere <= 9 ? 6 : 1, 10);
  const isBreathable = atmosphere >= 4 && atmosphere <= 9;
  const population = around(isBreathable ? 6 : 4, 10);
  const government = population === 0 ? 0 : around(population, 13);
  const law = government === 0 ? 0 : around(Math.min(government, 8), 12);
  const starport = starportFor(dice, population);
  const tech = population === 0 ? 0 : Math.max(PORT_TECH[starport] + dice(), isBreathable ? 1 : SEALED_TECH);
  const uwp = `${starport}${[size, atmosphere, water, population, government, law].map(digitOf).join("")}-${digitOf(tech)}`;
  const zone = zoneFor(dice, starport, law >= 10 || atmosphere >= 11);
  return { name: nameFrom(dice), hex, uwp, zone, gasGiants: Math.max(0, dice() - 2), codes: tradeCodes(uwp) };
}

/** The same worlds for the same seed, on every machine. Each hex has an even chance of one. */
export function rollSubsector(seed: number): SectorData {
  if (!Number.isInteger(seed) || seed < 0 || seed > MOST_SEED)
    throw new RangeError(`A seed is a whole number from 0 to ${MOST_SEED}, not ${JSON.stringify(seed)}.`);
  const dice = seededDice(seed);
  const name = `${nameFrom(dice)} ${pick(dice, PLACES)}`;
  const worlds: World[] = [];
  for (let column = 1; column <= SUBSECTOR_SIZE.columns; column++) {
    for (let row = 1; row <= SUBSECTOR_SIZE.rows; row++) {
      if (dice() <= 3) continue;
      let world = rollWorld(dice, hexText({ column, row }));
      while (worlds.some((other) => other.name === world.name)) world = { ...world, name: nameFrom(dice) };
      worlds.push(world);
    }
  }
  return { name, worlds };
}
