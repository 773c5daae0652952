// One world, from the fields of a line in any form of sector file.
import { isSectorHex } from "../../rules/worlds/hex.ts";
import { isProfile } from "../../rules/worlds/profile.ts";
import { codesIn, codesOf } from "../../rules/worlds/trade-codes.ts";
import { LONGEST_NAME, type World, type Zone } from "../../rules/worlds/world.ts";
import { excerpt, Unreadable } from "./reading.ts";

export interface Line {
  readonly number: number;
  readonly text: string;
}

export type WorldFields = Readonly<Record<"name" | "hex" | "uwp" | "remarks" | "zone" | "pbg" | "sector", string>>;

/** A line that should hold a world, located but not yet read. */
export interface WorldLine {
  readonly number: number;
  fields(): WorldFields;
}

/** What one form of file gives. */
export interface WorldLines {
  readonly format: "sectorTabs" | "sectorColumns" | "sectorLegacy";
  /** How sure it is that the text is a sector, and not a ship whose notes name some worlds. */
  readonly evidence: "certain" | "good" | "slight";
  readonly lines: readonly WorldLine[];
  /** The fields that the whole file is without. */
  readonly lacks: readonly ("name" | "zone" | "pbg")[];
}

/** Some files mark a forbidden world F, and one to be wary of U or B. */
const ZONE_MARKS = new Map<string, Zone>([
  ...["", "G", "GREEN"].map((mark) => [mark, "green"] as const),
  ...["A", "U", "B", "AMBER"].map((mark) => [mark, "amber"] as const),
  ...["R", "F", "RED"].map((mark) => [mark, "red"] as const),
]);

export function zoneMarked(mark: string): Zone | undefined {
  return ZONE_MARKS.get(mark.toUpperCase());
}

function profileIn(text: string): string {
  const uwp = text.toUpperCase().replace(/[\u2010-\u2015\u2212]/, "-");
  // The older way to write a world of which nothing is known.
  if (uwp === "XXXXXXX-X") return "???????-?";
  if (isProfile(uwp)) return uwp;
  const values = { text: excerpt(text) };
  if (!/^.{7}-.$/.test(uwp)) throw new Unreadable("sector.profile", values);
  if (!/^[A-EX?]/.test(uwp)) throw new Unreadable("sector.starport", values);
  const digit = /[^\dA-HJ-NP-Z?]/.exec(text.toUpperCase().replace(/^.(.{6})./, "$1"))?.[0] ?? "";
  throw new Unreadable("sector.digit", { ...values, digit });
}

/** A ship cannot count on a gas giant that is unknown. */
function gasGiantsIn(pbg: string): number {
  if (pbg === "") return 0;
  if (!/^[\d?X][\dA-Z?][\dA-F?X]$/i.test(pbg)) throw new Unreadable("sector.pbg", { text: excerpt(pbg) });
  return parseInt(pbg.slice(-1), 16) || 0;
}

/** A world with no name is called by its hex. */
export function worldFrom(fields: WorldFields): World {
  const { hex } = fields;
  if (!/^\d{4}$/.test(hex)) throw new Unreadable("sector.hex", { text: excerpt(hex) });
  if (!isSectorHex(hex)) throw new Unreadable("sector.outside", { hex });
  const uwp = profileIn(fields.uwp);
  const zone = zoneMarked(fields.zone);
  if (!zone) throw new Unreadable("sector.zone", { text: excerpt(fields.zone) });
  const name = fields.name.replace(/\s+/g, " ").replace(/^[.-]+$/, "") || hex;
  if (name.length > LONGEST_NAME) throw new Unreadable("sector.longName", { most: LONGEST_NAME });
  return { name, hex, uwp, zone, gasGiants: gasGiantsIn(fields.pbg), codes: codesOf(uwp, codesIn(fields.remarks)) };
}
