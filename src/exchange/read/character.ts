import { CHARACTERISTICS, profileOf, type Characteristic } from "../../rules/character/characteristics.ts";
import { JACK_OF_ALL_TRADES } from "../../rules/character/skills.ts";
import { recordOf } from "../../rules/numbers.ts";
import type { Skill } from "../../rules/ship/crew.ts";
import { CharacterEntry, type CharacterInput } from "../schema.ts";
import { unwrapped } from "../text.ts";
import { columnOf } from "./columns.ts";
import { notesWith } from "./figures.ts";
import { besideScores, scoreGroups, scorePlaces, withScoresBesideNames, type ScoreGroup } from "./named-scores.ts";
import { DIGITS, numberIn, profileDigit } from "./numbers.ts";
import { atLine, checkCount, excerpt, Remarks, Unreadable, type FoundCharacter, type Piece } from "./reading.ts";
import { termIn } from "./terms.ts";
import { checkName, validated } from "./validate.ts";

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
  [JACK_OF_ALL_TRADES, "jackOfAllTrades"],
];

/** Skills keep their names, and serve as the ship skill that they amount to. */
export function characterFrom(input: CharacterInput, remarks: Remarks, id?: string): FoundCharacter {
  checkName(input.name);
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
  /^(?!(?:jump|man(?:eu|oeu)v\w+|model|thrust|tl|age|terms?|rank|psi|hits)\b)([a-z][a-z '/():-]{1,50}?)(?: ?- ?| )(\d{1,2})$/i;
const BETWEEN_SKILLS = /[,;\n]| {2}|\. |(?<=[a-z)]-\d) (?=[a-z][a-z '/()-]{1,50}-\d)/i;
const CREDITS = new RegExp(String.raw`\bcr\.? (${DIGITS})|(${DIGITS}) ?(?:cr|credits)\b`, "i");
const LONGEST = 4000;
const MOST_LINES = 12;
const MOST_SKILL_LINES = 60;

function skillsIn(text: string, remarks: Remarks): { name: string; level: number }[] {
  return text.split(BETWEEN_SKILLS).flatMap((piece) => {
    const item = piece
      .replace(/^\s*skills?:?/i, "")
      .trim()
      .replace(/\.$/, "");
    const [, name, level] = SKILL.exec(item) ?? [];
    if (!name) remarks.keep(item);
    return name ? [{ name: name.replace(/[ :]+$/, ""), level: Number(level) }] : [];
  });
}

function scoresOf(profile: string): Record<Characteristic, number> {
  return recordOf(CHARACTERISTICS, (each) => Math.max(0, profileDigit(profile.charAt(CHARACTERISTICS.indexOf(each)))));
}

interface WrittenCharacter {
  /** Its lines as they were given. */
  readonly source: string;
  readonly name: string;
  readonly profile: string;
  readonly scores?: ScoreGroup["scores"];
  /** The skills, and whatever else is said. */
  readonly rest: string;
}

function remarksOn({ source, name, profile }: WrittenCharacter): Remarks {
  const remarks = new Remarks();
  remarks.source = source;
  for (const [figure, words] of [
    ["name", name],
    ["other", profile],
  ] as const) {
    const start = words ? source.indexOf(words) : -1;
    if (start >= 0) remarks.marks.push({ figure, start, end: start + words.length });
  }
  for (const place of scorePlaces(source)) remarks.marks.push({ figure: "other", ...place });
  return remarks;
}

function readCharacter(written: WrittenCharacter): FoundCharacter {
  const { profile, rest } = written;
  const remarks = remarksOn(written);
  const coded = scoresOf(profile);
  const characteristics = { ...coded, ...written.scores };
  if (profile && CHARACTERISTICS.some((each) => coded[each] !== characteristics[each]))
    remarks.assume("profileDiffers", { profile: profile.toUpperCase() });
  const text = rest.replace(/\bcr(?=\d)/gi, "Cr ");
  const credits = numberIn(text, CREDITS);
  // A line that ends in the middle of a skill was wrapped.
  const [first = "", ...more] = text.replace(CREDITS, ",").split("\n");
  const listed = [first, more.map((line) => line.trim().replace(/(\d\.?)$/, "$1,")).join(" ")];
  const skills = listed.flatMap((list) => skillsIn(unwrapped(list.replace(/ {2,}/g, ",")), remarks));
  const name =
    written.name || profileOf(recordOf(CHARACTERISTICS, (each) => ({ value: characteristics[each], damage: 0 })));
  if (!written.name) remarks.assume("name", { name });
  // Text does not say whose character it is. One that is given to a player or a station is linked then.
  return characterFrom({ name, characteristics, skills, credits, linked: false }, remarks);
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

const NAME_LABEL = /^[ |]*(?:character )?name *[:=|,;-] */i;
const SCORES_LABEL = /\b(?:upp|profile|characteristics?|attributes|stats|scores?|value|dm)\b/gi;
const withoutEdges = (text: string): string => text.replace(/^[ :=,;|/)"-]{1,40}|[ :=,;|/("-]{1,40}$/g, "");
const withoutLabels = (text: string): string => withoutEdges(withoutEdges(text.replace(SCORES_LABEL, "")));

/** A character has weapons and armor too. */
const endsCharacter = (line: string): boolean =>
  line.length >= LONGEST || (isShipLine(line) && !/^ *(?:weapons?|armou?r|notes)\b/i.test(line));

function hasProfileAndSkill(line: string): boolean {
  const profile = PROFILE.exec(line);
  return profile !== null && hasSkill(line.slice(profile.index + profile[0].length));
}

/** The line of a character's name, or else of their first score. Lines before `floor` are somebody else's. */
function topOf(lines: readonly string[], first: number, floor: number): number {
  let top = first;
  let open = !withoutLabels(besideScores(lines[first] ?? "")[0] ?? "");
  if (NAME_LABEL.test(lines[first] ?? "")) return first;
  for (let at = first - 1; at >= Math.max(floor, first - MOST_LINES) && !endsCharacter(lines[at] ?? ""); at--) {
    const line = lines[at]?.trim() ?? "";
    if (NAME_LABEL.test(line)) return at;
    if (/[a-z)]-\d\b/i.test(line) || (floor > 0 && top < first && hasSkill(line))) break;
    const isTitled = top < first && Boolean(withoutLabels(lines[top] ?? ""));
    if (line ? /\w{3}\.$/.test(line) || (floor > 0 && hasSkill(line)) : isTitled) open = false;
    if (open && line) top = at;
  }
  return top;
}

/** A skill list may stand apart from the scores, but whatever follows a finished list is something else. */
function endOf(lines: readonly string[], { first, last }: ScoreGroup, ceiling: number): number {
  let listed = lines.slice(first, last + 1).some((line) => besideScores(line).some(hasSkill));
  let end = last + 1;
  for (let at = end; at < Math.min(ceiling, last + MOST_SKILL_LINES); at++) {
    const line = lines[at]?.trim() ?? "";
    const isApart = at > end;
    if (endsCharacter(line) || hasProfileAndSkill(line) || (!line && listed)) break;
    if (!line) continue;
    if (NAME_LABEL.test(line) && isApart) break;
    if (isApart && !hasSkill(line) && !/^skills?\b/i.test(line)) break;
    listed ||= hasSkill(line);
    end = at + 1;
  }
  return end;
}

/** `above` is how many of the lines come before the first score. */
function namedCharacter(lines: readonly string[], above: number): Pick<WrittenCharacter, "name" | "profile" | "rest"> {
  const profile = PROFILE.exec(lines.join("\n"))?.[0] ?? "";
  const parts = lines.flatMap((line, at) =>
    besideScores(profile ? line.replace(profile, ",") : line).map((text, part) => ({
      isLabelled: NAME_LABEL.test(text),
      leads: at < above || (at === above && part === 0),
      text: withoutLabels(text.replace(NAME_LABEL, "")),
    })),
  );
  const said = parts.filter(({ text }) => /[\p{L}\d]/u.test(text));
  const title =
    said.find(({ isLabelled }) => isLabelled) ?? said.find(({ leads, text }) => leads && !text.includes(":"));
  const rest = said
    .filter((part) => part !== title)
    .map(({ text }) => text.replace(/ ?[|] ?(?=\d)/g, " ").replaceAll("|", ","));
  return { name: title?.text ?? "", profile, rest: rest.join(", ") };
}

/** Finds each character with named scores, and blanks their lines. */
function takeNamedScores(given: string[]): Piece[] {
  const lines = withScoresBesideNames(given);
  const groups = scoreGroups(lines);
  checkCount(groups.length);
  const tops = groups.map(({ first }, at) => topOf(lines, first, (groups[at - 1]?.last ?? -1) + 1));
  return groups.map((group, at) => {
    const [top, end] = [tops[at] ?? 0, endOf(lines, group, tops[at + 1] ?? lines.length)];
    const source = given.slice(top, end).join("\n");
    given.fill("", top, end);
    const read = (): FoundCharacter =>
      readCharacter({ ...namedCharacter(lines.slice(top, end), group.first - top), source, scores: group.scores });
    return { place: atLine(group.first + 1), read };
  });
}

/** Finds named scores, and each profile string that has a skill list. What is left may hold ships, on the same lines. */
export function characterPieces(text: string): { pieces: Piece[]; rest: string } {
  const lines = text.split("\n");
  const pieces = takeNamedScores(lines);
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
    const source = lines.slice(titled ? at - 1 : at, end).join("\n");
    checkCount(
      pieces.push({ place: atLine(at + 1), read: () => readCharacter({ source, name, profile: match[0], rest }) }),
    );
    lines.fill("", titled ? at - 1 : at, end);
  }
  return { pieces, rest: lines.join("\n") };
}
