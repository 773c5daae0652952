// Makes a ship that can fight out of the figures that a source gives, and says what it had to assume.
import { sum } from "../../rules/numbers.ts";
import { driveRating, letterFor, letterOfRank, letterRank } from "../../rules/ship/drives.ts";
import { LAUNCHER_OF, READY_ROUNDS_PER_LAUNCHER, type Ordnance } from "../../rules/ship/mount.ts";
import { ShipEntry, type ShipInput } from "../schema.ts";
import { spaced } from "../text.ts";
import { accountFor, missingTonnage } from "./mentions.ts";
import type { FoundShip, Remarks } from "./reading.ts";
import { runningCostsIn } from "./running-costs.ts";
import { checkName, validated } from "./validate.ts";

/** Whatever is `undefined` was not stated. */
export interface Figures extends Partial<ShipInput> {
  readonly thrust?: number;
  readonly jump?: number;
}

const MOST_PARSECS = 6;

type Drives = Pick<ShipInput, "maneuverDrive" | "jumpDrive" | "powerPlant" | "overrides">;

function drivesOf(figures: Figures, tons: number, remarks: Remarks): Drives {
  const unstated = figures.thrust === undefined && figures.maneuverDrive === undefined;
  if (unstated) remarks.assume("thrust");
  const printed = { thrust: unstated ? 1 : figures.thrust, jump: figures.jump };
  const letters = {
    thrust: figures.maneuverDrive ?? letterFor(printed.thrust ?? 0, tons),
    jump: figures.jumpDrive ?? letterFor(printed.jump ?? 0, tons),
  };
  const powerPlant =
    figures.powerPlant ?? letterOfRank(Math.max(1, letterRank(letters.thrust), letterRank(letters.jump)));
  if (figures.powerPlant === undefined) remarks.assume("powerPlant", { letter: powerPlant });

  const overrides = { ...figures.overrides };
  for (const drive of ["thrust", "jump"] as const) {
    const rating = driveRating(Math.min(letterRank(letters[drive]), letterRank(powerPlant)), tons);
    const derived = drive === "jump" ? Math.floor(rating) : rating;
    const stated = printed[drive];
    if (stated === undefined || stated === derived) continue;
    overrides[drive] = stated;
    const letterGiven = (drive === "jump" ? figures.jumpDrive : figures.maneuverDrive) !== undefined;
    if (letterGiven) remarks.assume(`printed.${drive}`, { stated, derived });
  }
  return { maneuverDrive: letters.thrust, jumpDrive: letters.jump, powerPlant, overrides };
}

function reloadsOf({ mounts = [], capacity }: Figures, ordnance: Ordnance, remarks: Remarks): number {
  if (capacity?.[ordnance] !== undefined) return capacity[ordnance];
  const launchers = sum(mounts.map(({ count = 1, weapons }) => count * (weapons?.[LAUNCHER_OF[ordnance]] ?? 0)));
  const rounds = launchers * READY_ROUNDS_PER_LAUNCHER;
  if (rounds > 0) remarks.assume(`reloads.${ordnance}`, { rounds });
  return rounds;
}

/** A tenth of the ship for each parsec of its jump, and a twentieth for the power plant. */
function fuelOf({ capacity, jump, jumpDrive }: Figures, tons: number, remarks: Remarks): number {
  if (capacity?.fuel !== undefined) return capacity.fuel;
  const parsecs = jump ?? Math.floor(driveRating(letterRank(jumpDrive ?? ""), tons));
  const fuel = Math.ceil((tons * (2 * Math.min(parsecs, MOST_PARSECS) + 1)) / 20);
  remarks.assume("fuel", { tons: fuel });
  return fuel;
}

/** Adds the text that fitted no field to the notes, unless they already quote it. */
export function notesWith(notes: string, { unplaced }: Remarks): string {
  const rest = unplaced.filter((text) => !notes.includes(text));
  return [notes.trim(), rest.join("\n")].filter(Boolean).join("\n\n");
}

function isEntered(value: unknown): boolean {
  return typeof value === "object" ? Object.values(value ?? {}).some(isEntered) : Boolean(value);
}

export function shipFrom(figures: Figures, remarks: Remarks): FoundShip {
  const { thrust: _thrust, jump: _jump, books: statedBooks, tons, ...stated } = figures;
  if (!tons) throw missingTonnage(remarks);
  checkName(figures.name ?? "");
  for (const { weapon } of figures.mounts?.flatMap(({ houseWeapons = [] }) => houseWeapons) ?? [])
    remarks.assume("houseWeapon", { name: weapon.name, base: spaced(weapon.basedOn) });
  accountFor(remarks, { ...figures, tons });
  const name = figures.name?.trim() || `${tons}-ton ship`;
  if (!figures.name?.trim()) remarks.assume("name", { name });
  if (!figures.computer) remarks.assume("computer");
  if (figures.sensorClass === undefined) remarks.assume("sensors");
  const books = statedBooks ?? runningCostsIn(remarks);
  const input: ShipInput = {
    ...(Object.values(books).some(isEntered) && { books }),
    ...(tons < 100 && { bridge: "limited" }),
    ...stated,
    ...drivesOf(figures, tons, remarks),
    name,
    tons,
    capacity: {
      ...figures.capacity,
      fuel: fuelOf(figures, tons, remarks),
      missiles: reloadsOf(figures, "missiles", remarks),
      sand: reloadsOf(figures, "sand", remarks),
    },
    notes: notesWith(figures.notes ?? "", remarks),
  };
  return { type: "ship", entry: validated(ShipEntry, input), remarks };
}
