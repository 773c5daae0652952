// What a user may put right in a ship that was read, before it is imported.
import { BOUNDS, rangeOf, overrideBound, type Bound } from "../rules/bounds.ts";
import { LIMITS } from "../rules/limits.ts";
import { isInRange, sum, type NumberRange } from "../rules/numbers.ts";
import { driveRating, letterFor, letterOfRank, letterRank, type DriveLetter } from "../rules/ship/drives.ts";
import {
  LAUNCHER_OF,
  READY_ROUNDS_PER_LAUNCHER,
  WEAPONS,
  type MountKind,
  type Ordnance,
  type Weapon,
} from "../rules/ship/mount.ts";
import type { ArmorClass } from "../rules/ship/protection.ts";
import { builtJump, builtThrust } from "../rules/ship/ratings.ts";
import type { TextKey } from "../rules/text-keys.ts";
import { refusal, word, type Refusal, type Result } from "../rules/words.ts";
import { shipOfEntry } from "./entry.ts";
import { lettersIn, MAX_NAME_LETTERS } from "./names.ts";
import { mountWith } from "./read/armament.ts";
import type { Notice } from "./read/reading.ts";
import type { CrewStation, MountEntry, ShipEntry } from "./schema.ts";

const SMALLEST_SHIP_WITH_BRIDGE = 100;

interface NumberField {
  readonly label: TextKey;
  readonly range: NumberRange;
}

function numberField(label: TextKey, bound: Bound): NumberField {
  return { label, range: rangeOf(bound) };
}

export const NUMBER_FIELDS = {
  tons: numberField("field.tons", BOUNDS.hullTons),
  thrust: numberField("exchange.correct.thrust", overrideBound("thrust")),
  jump: numberField("exchange.correct.jump", { ...overrideBound("jump"), integer: true }),
  computer: numberField("field.computer.model", BOUNDS.computerModel),
  fuel: numberField("field.capacity.fuel", BOUNDS.tons),
  cargo: numberField("field.capacity.cargo", BOUNDS.tons),
  count: numberField("exchange.correct.count", { min: 1, max: LIMITS.mountsPerShip, integer: true }),
  weapons: numberField("exchange.correct.weapons", BOUNDS.weapons),
  houseWeapon: numberField("exchange.correct.weapons", BOUNDS.weapons),
} as const;

export type NumberFigure = "tons" | "thrust" | "jump" | "computer" | "fuel" | "cargo";

/** `row` is a place in the entry's `mounts`, where identical mounts share one. */
type MountCorrection =
  | { readonly of: "kind"; readonly row: number; readonly value: MountKind }
  | { readonly of: "count"; readonly row: number; readonly value: number }
  | { readonly of: "weapons"; readonly row: number; readonly weapon: Weapon; readonly value: number }
  | { readonly of: "weapon"; readonly row: number; readonly weapon: Weapon; readonly value: Weapon }
  | { readonly of: "houseWeapon"; readonly row: number; readonly key: string; readonly value: number }
  | { readonly of: "removeMount"; readonly row: number };

export type Correction =
  | { readonly of: "name"; readonly value: string }
  | { readonly of: NumberFigure; readonly value: number }
  | { readonly of: "armor"; readonly value: ArmorClass }
  | { readonly of: "powerPlant"; readonly value: DriveLetter }
  | { readonly of: "bis"; readonly value: boolean }
  | { readonly of: "addMount" }
  | MountCorrection;

export function numberFiguresOf(entry: ShipEntry): Record<NumberFigure, number> {
  const ship = shipOfEntry(entry);
  const { tons, computer, capacity } = entry;
  const { fuel, cargo } = capacity;
  return { tons, thrust: builtThrust(ship), jump: builtJump(ship), computer: computer.model, fuel, cargo };
}

type Ratings = Record<"thrust" | "jump", number>;

function ratingOf(drive: keyof Ratings, rank: number, tons: number): number {
  return drive === "jump" ? Math.floor(driveRating(rank, tons)) : driveRating(rank, tons);
}

/** Where the letters do not give a rating, it is stored as an override, as a printed one is. */
function withRatings(entry: ShipEntry, ratings: Ratings): ShipEntry {
  const { thrust: _thrust, jump: _jump, ...others } = entry.overrides;
  const overrides: ShipEntry["overrides"] = others;
  for (const [drive, letter] of [
    ["thrust", entry.maneuverDrive],
    ["jump", entry.jumpDrive],
  ] as const) {
    const rank = Math.min(letterRank(letter), letterRank(entry.powerPlant));
    if (ratingOf(drive, rank, entry.tons) !== ratings[drive]) overrides[drive] = ratings[drive];
  }
  return { ...entry, overrides };
}

/** A drive that no longer gives its rating is exchanged for the smallest that does, and the power plant grows to suit. */
function withDrives(entry: ShipEntry, ratings: Ratings, drives: readonly (keyof Ratings)[]): ShipEntry {
  const letters = { thrust: entry.maneuverDrive, jump: entry.jumpDrive };
  let plant = letterRank(entry.powerPlant);
  for (const drive of drives) {
    if (ratings[drive] !== 0 && ratingOf(drive, letterRank(letters[drive]), entry.tons) === ratings[drive]) continue;
    letters[drive] = letterFor(ratings[drive], entry.tons);
    plant = Math.max(plant, letterRank(letters[drive]));
  }
  const fitted = { maneuverDrive: letters.thrust, jumpDrive: letters.jump, powerPlant: letterOfRank(plant) };
  return withRatings({ ...entry, ...fitted }, ratings);
}

function withTons(entry: ShipEntry, tons: number): ShipEntry {
  const usualBridge = (size: number): ShipEntry["bridge"] => (size < SMALLEST_SHIP_WITH_BRIDGE ? "limited" : "bridge");
  const bridge = entry.bridge === usualBridge(entry.tons) ? usualBridge(tons) : entry.bridge;
  return withDrives({ ...entry, tons, bridge }, numberFiguresOf(entry), ["thrust", "jump"]);
}

function withCapacity(entry: ShipEntry, store: keyof ShipEntry["capacity"], most: number): ShipEntry {
  const { capacity, stores } = entry;
  return {
    ...entry,
    capacity: { ...capacity, [store]: most },
    ...(stores && { stores: { ...stores, [store]: Math.min(stores[store], most) } }),
  };
}

export function weaponsHeld({ weapons }: Pick<MountEntry, "weapons">): [Weapon, number][] {
  return WEAPONS.flatMap((weapon): [Weapon, number][] => (weapons[weapon] ? [[weapon, weapons[weapon]]] : []));
}

function usualName(mount: Pick<MountEntry, "kind" | "weapons" | "houseWeapons">): string {
  const house = (mount.houseWeapons ?? []).map(({ weapon, count }) => [weapon, count] as const);
  const held = [...weaponsHeld(mount), ...house];
  return mountWith(
    mount.kind,
    held.length > 0
      ? held
      : [
          ["beamLaser", 0],
          ["sandcaster", 0],
        ],
  ).name;
}

/** A name that only described the mount follows it. What was loaded or burnt out was so of other weapons. */
function refitted(
  mount: MountEntry,
  change: Partial<Pick<MountEntry, "kind" | "weapons" | "houseWeapons">>,
): MountEntry {
  const { ready: _ready, ...changed } = { ...mount, ...change, burntOut: 0 };
  const [, described = "", number = ""] = /^(.*?)( \d+)?$/s.exec(mount.name) ?? [];
  return {
    ...changed,
    name: described === usualName(mount) ? usualName(changed) + number : mount.name,
    folded: mount.folded && changed.kind === "vane",
  };
}

function newMountEntry(): MountEntry {
  const armed = { kind: "turret", weapons: { beamLaser: 1 } } as const;
  const damage = { hits: 0, patched: 0, level: "none", rigged: false } as const;
  const unused = { computerPoints: 0, unmanned: false, folded: false, burntOut: 0, damage, notes: "" };
  return { ...armed, ...unused, name: usualName(armed), count: 1, missile: "standard" };
}

/** `null` when it is removed. */
function correctedMount(mount: MountEntry, correction: MountCorrection): MountEntry | null {
  switch (correction.of) {
    case "removeMount":
      return null;
    case "count":
      return { ...mount, count: correction.value };
    case "kind":
      return refitted(mount, { kind: correction.value });
    case "weapons":
      return refitted(mount, { weapons: { ...mount.weapons, [correction.weapon]: correction.value } });
    case "houseWeapon": {
      const counted = mount.houseWeapons?.map((each) =>
        each.weapon.key === correction.key ? { ...each, count: correction.value } : each,
      );
      return refitted(mount, { houseWeapons: counted?.filter(({ count }) => count > 0) });
    }
    case "weapon": {
      const { [correction.weapon]: moved = 0, ...others }: MountEntry["weapons"] = mount.weapons;
      const kept: MountEntry["weapons"] = others;
      const together = Math.min(BOUNDS.weapons.max, moved + (kept[correction.value] ?? 0));
      return refitted(mount, { weapons: { ...kept, [correction.value]: together } });
    }
  }
}

const mountsIn = (rows: readonly MountEntry[]): number => sum(rows.map(({ count }) => count));

function launchersOf({ mounts }: ShipEntry, ordnance: Ordnance): number {
  return sum(mounts.map(({ count, weapons }) => count * (weapons[LAUNCHER_OF[ordnance]] ?? 0)));
}

/** A stock that was the usual one for its launchers follows their number. */
function withReloads(entry: ShipEntry, before: ShipEntry): ShipEntry {
  return (["missiles", "sand"] as const).reduce((ship, ordnance) => {
    const usual = (of: ShipEntry): number => launchersOf(of, ordnance) * READY_ROUNDS_PER_LAUNCHER;
    return before.capacity[ordnance] === usual(before) ? withCapacity(ship, ordnance, usual(entry)) : ship;
  }, entry);
}

/** Gunners stay at their mounts, whose numbers shift. One whose mount is gone loses that station. */
function withRow(entry: ShipEntry, row: number, mount: MountEntry | null): Result<ShipEntry> {
  const mounts = entry.mounts.toSpliced(row, 1, ...(mount ? [mount] : []));
  if (mountsIn(mounts) > LIMITS.mountsPerShip) return refusal("tooManyMounts", { most: LIMITS.mountsPerShip });
  const [earlier, was, now] = [mountsIn(mounts.slice(0, row)), entry.mounts[row]?.count ?? 0, mount?.count ?? 0];
  const moved = (station: CrewStation): CrewStation[] => {
    if (typeof station === "string" || station <= earlier + Math.min(was, now)) return [station];
    return station <= earlier + was ? [] : [station + now - was];
  };
  const crew = entry.crew.map((member) => ({ ...member, stations: member.stations.flatMap(moved) }));
  return withReloads({ ...entry, mounts, crew }, entry);
}

function rangeRefusal({ label, range }: NumberField, value: number): Refusal | null {
  const { least, most, whole } = range;
  return isInRange(value, range)
    ? null
    : refusal(whole ? "notWithin" : "notBetween", { field: word(label), least, most });
}

/** The ship with one thing put right. Its thrust and jump stay as they were unless they are that thing. */
export function corrected(entry: ShipEntry, correction: Correction): Result<ShipEntry> {
  if ("value" in correction && typeof correction.value === "number") {
    const fields: Partial<Record<Correction["of"], NumberField>> = NUMBER_FIELDS;
    const field = fields[correction.of];
    const refused = field && rangeRefusal(field, correction.value);
    if (refused) return refused;
  }
  switch (correction.of) {
    case "name": {
      const isWithin = isInRange(lettersIn(correction.value), { least: 1, most: MAX_NAME_LETTERS, whole: true });
      return isWithin ? { ...entry, name: correction.value.trim() } : refusal("nameLength", { most: MAX_NAME_LETTERS });
    }
    case "tons":
      return withTons(entry, correction.value);
    case "thrust":
    case "jump":
      return withDrives(entry, { ...numberFiguresOf(entry), [correction.of]: correction.value }, [correction.of]);
    case "powerPlant":
      return withRatings({ ...entry, powerPlant: correction.value }, numberFiguresOf(entry));
    case "armor":
      return { ...entry, armor: correction.value };
    case "computer":
      return { ...entry, computer: { ...entry.computer, model: correction.value } };
    case "bis":
      return { ...entry, computer: { ...entry.computer, bis: correction.value } };
    case "fuel":
    case "cargo":
      return withCapacity(entry, correction.of, correction.value);
    case "addMount":
      return withRow(entry, entry.mounts.length, newMountEntry());
    default: {
      const { row } = correction;
      const mount = entry.mounts[row];
      return mount
        ? withRow(entry, row, correctedMount(mount, correction))
        : refusal("noSuchMountRow", { row: row + 1 });
    }
  }
}

/** What each notice speaks of. */
const SUBJECTS: readonly (readonly [code: RegExp, subject: (entry: ShipEntry) => unknown])[] = [
  [/^name$/, ({ name }) => name],
  [/^tonnage/, ({ tons }) => tons],
  [/^thrust$/, (entry) => numberFiguresOf(entry).thrust],
  [/^printed\.thrust$/, ({ tons, maneuverDrive, overrides }) => [tons, maneuverDrive, overrides.thrust]],
  [/^printed\.jump$/, ({ tons, jumpDrive, overrides }) => [tons, jumpDrive, overrides.jump]],
  [/^armor/, ({ armor }) => armor],
  [/^powerPlant$/, ({ powerPlant }) => powerPlant],
  [/^computer$/, ({ computer }) => computer],
  [/^fuel$/, ({ capacity }) => capacity.fuel],
  [/^reloads\.missiles$/, ({ capacity }) => capacity.missiles],
  [/^reloads\.sand$/, ({ capacity }) => capacity.sand],
  [/^unarmed$/, ({ mounts }) => mounts.length],
];

/** Without the notices about figures that have since been corrected. */
export function stillAssumed(notices: readonly Notice[], read: ShipEntry, entry: ShipEntry): Notice[] {
  const outdated = SUBJECTS.filter(([, subject]) => JSON.stringify(subject(read)) !== JSON.stringify(subject(entry)));
  return notices.filter(({ code }) => !outdated.some(([pattern]) => pattern.test(code)));
}
