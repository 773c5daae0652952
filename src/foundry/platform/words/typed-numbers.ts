// Every number that a user types is checked here, and refused in the same words.
import { isInRange, type NumberRange } from "../../../rules/numbers.ts";
import type { TextKey } from "../../../rules/text-keys.ts";
import type { Refusal } from "../../../rules/words.ts";
import { notify, refusalText, t } from "./words.ts";

/** What the screen calls a command's field. `type.field` comes before `field` alone. */
const LABELS: ReadonlyMap<string, TextKey> = new Map(
  Object.entries<TextKey>({
    "setHunt.radius": "hunt.term.radius",
    "scan.radius": "numberField.scanRadius",
    lastTurn: "hunt.term.lastTurn",
    sunFactor: "hunt.term.sunFactor",
    deployment: "hunt.term.deployment",
    dm: "fire.dm",
    shots: "fire.shots",
    speed: "fire.speed",
    "parties.range": "fire.range",
    "parties.sand": "fire.sand",
    range: "start.range",
    gravity: "field.gravity",
    facing: "canvas.tools.facing",
    sun: "numberField.sun",
    steps: "numberField.steps",
    points: "points.title",
    cell: "numberField.cell",
    center: "numberField.center",
    vector: "numberField.vector",
  }),
);

function rangeText(label: string, { least, most, whole }: NumberRange): string {
  return t(whole ? "refusal.notWithin" : "refusal.notBetween", { field: label, least, most });
}

/** The number in a box or, once the user has been told why not, `null`. */
export function typedNumber(text: string, label: string, range: NumberRange): number | null {
  const value = text.trim() === "" ? NaN : Number(text);
  if (isInRange(value, range)) return value;
  notify("warn", rangeText(label, range));
  return null;
}

export function labelOf(input: HTMLInputElement): string {
  return input.ariaLabel ?? input.labels?.[0]?.textContent?.trim() ?? input.name;
}

/** Like `refusalText`, but a malformed number is named as on the screen, with its range. */
export function refusalWithRange(reason: Refusal): string {
  const { command, field, least, most, whole } = reason.values;
  const isMalformed = reason.code === "malformedCommand" || reason.code === "badOption";
  if (!isMalformed || typeof field !== "string" || typeof least !== "number" || typeof most !== "number")
    return refusalText(reason);
  const names = [`${String(command)}.${field}`, field, field.split(".")[0] ?? ""];
  const [key] = names.flatMap((name) => LABELS.get(name) ?? []);
  return rangeText(key ? t(key) : `"${field}"`, { least, most, whole: whole === 1 });
}
