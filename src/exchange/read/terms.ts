// Other games' terms for the parts of a ship, in ours. docs/sharing.md lists these conversions.
import { MAX_COMPUTER_MODEL } from "../../rules/programs/computer.ts";
import {
  CONFIGURATIONS,
  HULL_MATERIALS,
  type Configuration,
  type HullMaterial,
  type Streamlining,
} from "../../rules/ship/hull.ts";
import { armorOfRank, type ArmorClass } from "../../rules/ship/protection.ts";
import type { Design } from "../../rules/ship/ship.ts";
import { keyOf } from "../text.ts";
import type { Remarks } from "./reading.ts";

const POINTS_PER_CLASS = 3;
const PROCESSING_PER_MODEL = 5;

/** The term of the first pattern that the text matches. */
export function termIn<Term>(text: string, terms: readonly (readonly [RegExp, Term])[]): Term | undefined {
  return terms.find(([pattern]) => pattern.test(text))?.[1];
}

export function armorClassOf(points: number): ArmorClass {
  return armorOfRank(Math.ceil(points / POINTS_PER_CLASS));
}

export function armorOfPoints(points: number, remarks: Remarks): ArmorClass {
  const armor = armorClassOf(points);
  if (points > 0) remarks.assume("armorPoints", { points, armor });
  return armor;
}

/** "Model/2bis" is a model, and "Computer/10" or "Core/40" is processing power. */
export function computerIn(text: string): Design["computer"] | undefined {
  const bis = /(?<![a-z])bis\b/i.test(text);
  const model = /\bmodel[ /-]{0,3}(\d)(?!\d)/i.exec(text)?.[1];
  if (model) return { model: Number(model), bis };
  const processing = /\b(?:computer|core) ?\/ ?(\d{1,3})/i.exec(text)?.[1];
  if (processing) return computerOfProcessing(Number(processing), bis);
  const number = Number(/\b(?:computer|core)[ :-]{1,3}(\d{1,3})(?![.,]?\d| ?d?t)/i.exec(text)?.[1]);
  if (Number.isNaN(number)) return undefined;
  return number > MAX_COMPUTER_MODEL ? computerOfProcessing(number, bis) : { model: number, bis };
}

export function computerOfProcessing(processing: number, bis: boolean): Design["computer"] {
  return { model: Math.min(MAX_COMPUTER_MODEL, Math.max(1, Math.round(processing / PROCESSING_PER_MODEL))), bis };
}

/** By the sensors' DM if the text gives one, else by their grade. */
export function sensorClassIn(text: string): number | undefined {
  const dm = /(?:\bdm ?|\()([+-] ?\d|0)(?!\d)/i.exec(text)?.[1];
  if (dm) return Math.min(4, Math.max(1, Number(dm.replace(" ", "")) + 3));
  return termIn(text, [
    [/advanced|improved/i, 4],
    [/military/i, 3],
    [/civil|basic|standard/i, 1],
  ]);
}

export function materialIn(text: string): HullMaterial | undefined {
  const key = keyOf(text);
  // Longest first, since "bonded superdense" holds "superdense".
  return HULL_MATERIALS.toSorted((a, b) => b.length - a.length).find((material) => key.includes(keyOf(material)));
}

export function configurationIn(text: string): Configuration | undefined {
  const named = CONFIGURATIONS.find((shape) => new RegExp(`\\b${shape.replace(/[A-Z]/, " ?$&")}\\b`, "i").test(text));
  return (
    named ??
    termIn<Configuration>(text, [
      [/distributed/i, "dispersed"],
      [/planetoid|buffered/i, "irregular"],
      [/^close$/i, "closeStructure"],
    ])
  );
}

export function streamliningIn(text: string): Streamlining | undefined {
  return termIn<Streamlining>(text, [
    [/(?:\bun|\bnot |\bnon)-?streamlined|distributed|dispersed|planetoid|^simple$/i, "simple"],
    [/airframe|hypersonic/i, "hypersonic"],
    [/partial(?:ly)?.streamlined|transonic/i, "transonic"],
    [/streamlined|supersonic/i, "supersonic"],
    [/subsonic/i, "subsonic"],
    [/^standard$|hull is standard|standard configuration/i, "transonic"],
  ]);
}
