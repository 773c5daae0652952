// Designs a ship from a role, a tonnage, a tech level and a seed.
import * as v from "valibot";
import type { Stance } from "../battle/ship/autopilot.ts";
import { assetPath } from "../exchange/art.ts";
import { mountOfEntry, shipOfEntry } from "../exchange/entry.ts";
import { MountEntry, ShipEntry, type ShipInput } from "../exchange/schema.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { seededDice } from "../rules/dice/sources.ts";
import { clamp, isInRange, sum, type NumberRange } from "../rules/numbers.ts";
import { MAX_COMPUTER_MODEL } from "../rules/programs/computer.ts";
import { driveRating, letterFor, letterRank } from "../rules/ship/drives.ts";
import type { HullMaterial } from "../rules/ship/hull.ts";
import { armorOfRank, MAX_SCREEN } from "../rules/ship/protection.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { GEAR_AREAS, hullBudget, mountArea } from "../rules/shipyard/budget.ts";
import { refusal, type Result, type Word } from "../rules/words.ts";
import { wantedMounts, type Battery } from "./armament.ts";
import { oneOf, wobble } from "./chance.ts";
import { className } from "./names.ts";
import { ROLE_SPECS, type Role, type RoleSpec } from "./roles.ts";
import { tacticsOf } from "./tactics.ts";

export { ROLES, type Role } from "./roles.ts";

export const DESIGN_TONS: NumberRange = { least: 10, most: 1_000_000, whole: true };
export const DESIGN_TECH_LEVELS: NumberRange = { least: 7, most: 15, whole: true };
export const USUAL_TECH_LEVEL = 12;

export interface DesignRequest {
  readonly role: Role;
  readonly tons: number;
  readonly techLevel: number;
  readonly seed: number;
}

export interface DesignedShip {
  /** As a fleet file holds it, with its name and its token. Its notes are empty, since `tactics` needs translating. */
  readonly input: ShipInput;
  readonly sheet: Ship;
  readonly stance: Stance;
  /** A line on how it fights. */
  readonly tactics: Word;
}

/** Each with the tech level at which it comes into use, latest first. */
const MATERIALS: readonly (readonly [techLevel: number, material: HullMaterial])[] = [
  [14, "bondedSuperdense"],
  [12, "superdense"],
  [9, "crystaliron"],
  [0, "compositeLaminate"],
];
const FIRST_JUMP = 9;
const FIRST_SCREENS = 11;
const RELOADS = 3;

type Drives = Required<Pick<ShipInput, "maneuverDrive" | "jumpDrive" | "powerPlant" | "overrides">>;

function drivesOf(dice: Dice, role: RoleSpec, tons: number, techLevel: number): Drives {
  // Each tenfold past 1,000 tons costs a G.
  const slowed = Math.max(0, Math.round(Math.log10(tons / 1000)));
  const thrust = clamp(oneOf(dice, role.thrusts) - slowed, 1, techLevel - 5);
  const jump =
    tons < 100 || techLevel < FIRST_JUMP ? 0 : clamp(techLevel - FIRST_JUMP, Math.min(1, role.jump), role.jump);
  const [maneuverDrive, jumpDrive] = [letterFor(thrust, tons), letterFor(jump, tons)];
  // No letter is large enough for a capital ship.
  const isShort = (letter: string, rating: number): boolean => driveRating(letterRank(letter), tons) < rating;
  return {
    maneuverDrive,
    jumpDrive,
    powerPlant: letterFor(Math.max(thrust, jump), tons),
    overrides: { ...(isShort(maneuverDrive, thrust) && { thrust }), ...(isShort(jumpDrive, jump) && { jump }) },
  };
}

function hullOf(dice: Dice, { role: id, tons, techLevel }: DesignRequest): ShipInput {
  const role = ROLE_SPECS[id];
  // 0 at 300 tons, and 1 more for each tenfold.
  const scale = Math.log10(tons / 300);
  const protection = role.protection * Math.max(0.3, 1 + scale * 0.7);
  const screens = techLevel < FIRST_SCREENS || tons < 100 ? 0 : Math.round(protection - 0.6 + wobble(dice));
  const [, title, ...tokens] = role.sizes.find(([mostTons]) => tons <= mostTons) ?? [0, ""];
  // Only a navy pays for the newest plate.
  const plate = role.protection >= 1.5 ? techLevel : Math.min(techLevel, FIRST_JUMP);
  const model = Math.round(3 + 2 * scale + role.electronics + (techLevel - USUAL_TECH_LEVEL) / 3 + wobble(dice));
  return {
    name: `${className(dice)} ${title}`,
    art: assetPath("ships", oneOf(dice, tokens)),
    tons,
    particulars: { techLevel },
    configuration: oneOf(dice, role.shapes),
    material: MATERIALS.find(([from]) => plate >= from)?.[1] ?? "crystaliron",
    armor: armorOfRank(clamp(Math.round(protection + wobble(dice) * 0.7), 0, Math.min(5, techLevel - 6))),
    screens: clamp(screens, 0, Math.min(MAX_SCREEN, Math.max(0, techLevel - FIRST_SCREENS + 1))),
    ...drivesOf(dice, role, tons, techLevel),
    computer: { model: clamp(model, 1, Math.min(MAX_COMPUTER_MODEL, techLevel - 6)) },
    sensorClass: clamp(Math.round(2 + scale + role.electronics), 1, Math.min(4, Math.ceil((techLevel - 5) / 2))),
    bridge: tons < 50 ? "limited" : tons < 100 ? "full" : "bridge",
  };
}

function sheetOf(input: ShipInput): Ship {
  return shipOfEntry(v.parse(ShipEntry, input));
}

/** As many of each battery's mounts as the area that is left will take. */
function fitted(batteries: readonly Battery[], area: number): Battery[] {
  let free = area;
  return batteries.flatMap((battery) => {
    const mount = mountOfEntry(v.parse(MountEntry, battery), "");
    const each = mountArea(mount) + GEAR_AREAS.sandcaster * mount.weapons.sandcaster;
    const count = Math.min(battery.count, Math.floor(free / each));
    free -= count * each;
    return count > 0 ? [{ ...battery, count }] : [];
  });
}

/** An armed ship within its hull's budget. The same request gives the same ship. */
export function designShip(request: DesignRequest): Result<DesignedShip> {
  const { tons, techLevel, seed } = request;
  if (!isInRange(tons, DESIGN_TONS)) return refusal("designTons", { least: DESIGN_TONS.least, most: DESIGN_TONS.most });
  if (!isInRange(techLevel, DESIGN_TECH_LEVELS))
    return refusal("designTechLevel", { least: DESIGN_TECH_LEVELS.least, most: DESIGN_TECH_LEVELS.most });
  const dice = seededDice(seed);
  const role = ROLE_SPECS[request.role];
  const hull = hullOf(dice, request);
  const mounts = fitted(wantedMounts(dice, role, tons, techLevel), hullBudget(sheetOf(hull)).free);
  const rounds = (launcher: "missileRack" | "sandcaster"): number =>
    RELOADS * sum(mounts.map(({ count, weapons }) => count * (weapons?.[launcher] ?? 0)));
  const capacity = {
    fuel: Math.ceil(tons * (hull.jumpDrive ? 0.25 : 0.1)),
    cargo: Math.round(tons * role.cargo),
    missiles: rounds("missileRack"),
    sand: rounds("sandcaster"),
  };
  const input = { ...hull, capacity, mounts };
  const sheet = sheetOf(input);
  return { input, sheet, stance: role.stance, tactics: tacticsOf(sheet, role.stance) };
}
