import { CHARACTERISTICS } from "../../rules/character/characteristics.ts";
import { recordOf } from "../../rules/numbers.ts";
import type { Skill } from "../../rules/ship/crew.ts";
import { CharacterEntry, type CharacterInput } from "../schema.ts";
import { unwrapped } from "../text.ts";
import { columnOf } from "./columns.ts";
import { notesWith } from "./figures.ts";
import { DIGITS, numberIn, profileDigit } from "./numbers.ts";
import { atLine, checkCount, excerpt, Remarks, Unreadable, type FoundCharacter, type Piece } from "./reading.ts";
import { termIn } from "./terms.ts";
import { validated } from "./validate.ts";

const SKILL_NAMES: readonly (readonly [RegExp, Skill])[] = [
  [/^(?:gunner|turret|bay weapon|spinal|capital weapon)/i, "gunnery"],
  [/^(?:pilot|ship'?s boat)/i, "pilot"],
  [/^astrogat|^navigat(?:ion|or)$/i, "navigation"],
  [/sensor|^electronics$/i, "sensors"],
  [/^engineer/i, "engineering"],
  [/computer/i, "computer"],
  [/^medic/i, "medic"],
  [/^leader/i, "leadership"],
  [/fleet tactics/i, "fleetTactics"],
  [/ship'?s? tactics|naval tactics|^tactics\W*(?:naval|$)/i, "shipTactics"],
  [/^broker/i, "broker"],
];

/** Skills keep their names, and serve as the ship skill that they amount to. */
export function characterFrom(input: CharacterInput, remarks: Remarks, id?: string): FoundCharacter {
  const skills = input.skills?.map((skill) => ({ ...skill, kind: termIn(skill.name, SKILL_NAMES) ?? "" }));
  const entry = validated(CharacterEntry, { ...input, skills, notes: notesWith(input.notes ?? "", remarks) });
  // Exports leave a score blank as often as they mean a zero.
  for (const each of CHARACTERISTICS)
    if (entry.characteristics[each] === 0) remarks.assume("zeroScore", { name: each.toUpperCase() });
  return { type: "character", entry, remarks, id };
}

/** A would-be profile with two zeros in it is far more often a sum of money. */
const PROFILE =
  /(?<![\w.,=/-])(?<!cr |cr\. )(?=[a-h]{0,5}\d)(?!0|\w{0,5}0\w{0,4}0)[\da-h]{6}(?![\w-]|[.,]\d| ?(?:d?tons?|cr))/i;
const SKILL =
  /^(?!(?:jump|man(?:eu|oeu)v\w+|model|thrust|tl|age|terms?|rank)\b)([a-z][a-z '/():-]{1,50}?)(?: ?- ?| )(\d{1,2})$/i;
const BETWEEN_SKILLS = /[,;\n]| {2}|\. |(?<=[a-z)]-\d) (?=[a-z][a-z '/()-]{1,50}-\d)/i;
const CREDITS = new RegExp(String.raw`\bcr\.? (${DIGITS})|(${DIGITS}) ?(?:cr|credits)\b`, "i");
const LONGEST = 4000;
const MOST_LINES = 12;

function skillsIn(text: string, remarks: Remarks): { name: string; level: number }[] {
  return text.split(BETWEEN_SKILLS).flatMap((piece) => {
    const item = piece
      .replace(/^\s*skills?:?/i, "")
      .trim()
      .replace(/\.$/, "");
    const [, name, level] = SKILL.exec(item) ?? [];
    if (!name) remarks.keep(item);
    return name ? [{ name: name.trim(), level: Number(level) }] : [];
  });
}

function readCharacter(name: string, profile: string, rest: string): FoundCharacter {
  const remarks = new Remarks();
  const characteristics = recordOf(CHARACTERISTICS, (each) =>
    profileDigit(profile.charAt(CHARACTERISTICS.indexOf(each))),
  );
  const text = rest.replace(/\bcr(?=\d)/gi, "Cr ");
  const credits = numberIn(text, CREDITS);
  // A line that ends in the middle of a skill was wrapped.
  const [first = "", ...more] = text.replace(CREDITS, ",").split("\n");
  const listed = [first, more.map((line) => line.trim().replace(/(\d\.?)$/, "$1,")).join(" ")];
  const skills = listed.flatMap((list) => skillsIn(unwrapped(list.replace(/ {2,}/g, ",")), remarks));
  if (!name) remarks.assume("name", { name: profile.toUpperCase() });
  return characterFrom({ name: name || profile.toUpperCase(), characteristics, skills, credits }, remarks);
}

function hasSkill(text: string): boolean {
  return text.split(BETWEEN_SKILLS).some((item) => SKILL.test(item.trim().replace(/\.$/, "")));
}

function isShipLine(line: string): boolean {
  const column = columnOf(/^([^:]{1,40}):/.exec(line)?.[1] ?? "");
  return (
    (column !== undefined && column !== "Name" && column !== "Crew skill") ||
    /ton hull|\w{7}-\w{6}-|\b(?=\w{0,6}\d)\w{7} \w{6} (?=\w{0,4}\d)\w{5}\b/i.test(line)
  );
}

/** Among characters alone, a skill list that is left over belongs to one who could not be read. */
export function strayPieces(rest: string): Piece[] {
  return rest
    .split("\n")
    .flatMap((line, at) => (line.length < LONGEST && /[a-z]-\d\b/i.test(line) ? [{ line, at }] : []))
    .slice(0, MOST_LINES)
    .map(({ line, at }) => ({
      place: atLine(at + 1),
      read() {
        throw new Unreadable("noProfile", { text: excerpt(line.trim()) });
      },
    }));
}

/** Finds each profile string that has a skill list. What is left of the text may hold ships, on the same lines. */
export function characterPieces(text: string): { pieces: Piece[]; rest: string } {
  const lines = text.split("\n");
  const pieces: Piece[] = [];
  const profileAt = (at: number): RegExpExecArray | null => {
    const line = lines[at] ?? "";
    const match = line.length < LONGEST ? PROFILE.exec(line) : null;
    return match && !isShipLine(line) ? match : null;
  };
  const continues = (at: number): boolean =>
    Boolean(lines[at]?.trim()) && !profileAt(at) && !isShipLine(lines[at] ?? "");
  for (let at = 0; at < lines.length; at++) {
    const match = profileAt(at);
    if (!match) continue;
    // A skill list may stand apart from its profile, but whatever follows a finished list is something else.
    let end =
      at + (lines[at + 1]?.trim() === "" && !hasSkill(match.input.slice(match.index + match[0].length)) ? 2 : 1);
    while (end < at + MOST_LINES && continues(end)) end++;
    const rest = [match.input.slice(match.index + match[0].length), ...lines.slice(at + 1, end)]
      .join("\n")
      .slice(0, LONGEST);
    if (!hasSkill(rest)) continue;
    const before = match.input
      .slice(0, match.index)
      .replace(/^name:|\b(?:upp|profile)\b|[\s:,(|-]{1,20}$/gi, "")
      .replace(/[\s,]{1,20}$/, "")
      .trim();
    const titled = !before && /^[^.]{1,80}$/.test(lines[at - 1]?.trim() ?? "");
    const name = titled ? (lines[at - 1]?.replace(/^name:/i, "").trim() ?? "") : before;
    checkCount(pieces.push({ place: atLine(at + 1), read: () => readCharacter(name, match[0], rest) }));
    lines.fill("", titled ? at - 1 : at, end);
  }
  return { pieces, rest: lines.join("\n") };
}
