// A ship as a text block and as a spreadsheet row. The labels are part of the format, so they are not translated.
import Papa from "papaparse";
import { houseWeaponsOn, missileOf, WEAPONS, type Mount } from "../rules/ship/mount.ts";
import { newMount } from "../rules/ship/new-ship.ts";
import { FACINGS } from "../rules/ship/protection.ts";
import { builtJump, builtThrust } from "../rules/ship/ratings.ts";
import { isLaunched, type WeaponDefinition } from "../rules/weapons/weapon.ts";
import { shipOfEntry } from "./entry.ts";
import { COLUMNS, type Column } from "./read/columns.ts";
import { isKnownOnlyByName } from "./read/foreign-weapons.ts";
import { weaponIn } from "./read/weapon-words.ts";
import type { ShipEntry } from "./schema.ts";
import { spaced } from "./text.ts";

/** Whether a reader would know a house weapon by its name alone. */
function isKnownByName({ name }: WeaponDefinition): boolean {
  const read = weaponIn(name);
  return typeof read === "object" && read.name === name;
}

/** A text has no room for a weapon's figures. One that could not be read back stands as its base. A note tells what is lost. */
function standInNotes(mounts: readonly Mount[]): string[] {
  const notes = mounts.flatMap(houseWeaponsOn).flatMap((weapon) => {
    const { name, basedOn } = weapon;
    if (!isLaunched(weapon) && isKnownByName(weapon))
      return isKnownOnlyByName(weapon) ? [] : [`The house weapon ${name} is listed without its figures.`];
    const base = `${/^(?:xray|anti)/.test(basedOn) ? "an" : "a"} ${spaced(basedOn)}`;
    return [`The house weapon ${name} is listed as ${base}${isLaunched(weapon) ? " missile" : ""}.`];
  });
  return [...new Set(notes)];
}

function withStandIns(mount: Mount): Mount {
  const houseWeapons = mount.houseWeapons.map((each) =>
    isKnownByName(each.weapon) ? each : { ...each, weapon: { ...each.weapon, name: spaced(each.weapon.basedOn) } },
  );
  return { ...mount, houseWeapons };
}

function mountText(mount: Mount): string {
  const { kind, arc, weapons } = mount;
  const missile = missileOf(mount).basedOn;
  const load = WEAPONS.filter((weapon) => weapons[weapon] > 0).map((weapon) => {
    const type = weapon === "missileRack" && missile !== "standard" ? `${missile} ` : "";
    return `${weapons[weapon]} ${type}${spaced(weapon)}${weapons[weapon] > 1 ? "s" : ""}`;
  });
  for (const { weapon, count } of mount.houseWeapons.filter((each) => each.count > 0))
    load.push(`${count} ${weapon.name.toLowerCase()}${count > 1 && !/s$/i.test(weapon.name) ? "s" : ""}`);
  const facing = arc === newMount("", { kind }).arc ? "" : `${arc === "all" ? "all-around" : arc} `;
  return `${facing}${kind}${kind === "fixed" || kind === "spinal" ? " mount" : ""} (${load.join(", ") || "empty"})`;
}

/** Identical mounts are counted together. */
export function armamentLines(mounts: readonly Mount[]): string[] {
  const counts = new Map<string, number>();
  for (const text of mounts.map(mountText)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, count]) => `${count} x ${text}`);
}

/** Three decimals would read as a mark of thousands. */
function figure(value: number): string {
  return String(value).replace(/\.\d{3}$/, "$&0");
}

function rowOf(entry: ShipEntry): Record<Column, string> {
  const ship = shipOfEntry(entry);
  const { techLevel, source, price, staterooms, lowBerths } = entry.particulars;
  const screens = FACINGS.map((facing) => ship.screens[facing]);
  const stowed = (store: "missiles" | "sand", launcher: "missileRack" | "sandcaster"): string =>
    ship.capacity[store] > 0 || ship.mounts.some(({ weapons }) => weapons[launcher] > 0)
      ? String(ship.capacity[store])
      : "";
  return {
    Name: ship.name,
    Tons: figure(ship.tons),
    Thrust: figure(builtThrust(ship)),
    Jump: figure(builtJump(ship)),
    "Maneuver drive": ship.maneuverDrive,
    "Jump drive": ship.jumpDrive,
    "Power plant": ship.powerPlant,
    Computer: `Model ${ship.computer.model}${ship.computer.bis ? "bis" : ""}`,
    Sensors: String(ship.sensorClass),
    Armor: ship.armor,
    Screens: new Set(screens).size > 1 ? screens.join("/") : String(ship.screens.fore || ""),
    Weapons: armamentLines(ship.mounts.map(withStandIns)).join("; ") || "none",
    Fuel: figure(ship.capacity.fuel),
    Cargo: figure(ship.capacity.cargo),
    Missiles: stowed("missiles", "missileRack"),
    Sand: stowed("sand", "sandcaster"),
    Configuration: spaced(ship.configuration),
    Material: spaced(ship.material),
    Streamlining: ship.streamlining,
    "Crew skill": String(ship.crewSkill),
    "Tech level": String(techLevel ?? ""),
    Source: source,
    Price: price === null ? "" : `Cr ${price}`,
    Staterooms: String(staterooms || ""),
    "Low berths": String(lowBerths || ""),
    Craft: entry.craft.map(({ name, quantity }) => `${quantity} x ${name.replaceAll(";", ",")}`).join("; "),
    Notes: [entry.notes, ...standInNotes(ship.mounts).filter((note) => !entry.notes.includes(note))]
      .filter(Boolean)
      .join("\n"),
  };
}

/** Plain lines that survive any forum, and that the import reads back. */
export function forumText(entry: ShipEntry): string {
  const row = rowOf(entry);
  const lines = COLUMNS.filter((column) => row[column]).map(
    (column) => `${column}: ${row[column].replace(/\s+/g, " ")}`,
  );
  return `${lines.join("\n")}\n`;
}

/** What a spreadsheet would run. The library's own pattern misses a cell of several lines. */
export const FORMULA = /^(?:\s*[=+@-]|[\t\r])/;

export function sheetText(entries: readonly ShipEntry[]): string {
  return `${Papa.unparse(entries.map(rowOf), { columns: COLUMNS, escapeFormulae: FORMULA })}\r\n`;
}
