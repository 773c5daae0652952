// Mounts that are counted by their hardpoints, numbers or places: "port and starboard turrets", "turrets 1-3".
import { sum } from "../../rules/numbers.ts";
import { COUNT, numberOf } from "./numbers.ts";
import { CRAFT } from "./particulars.ts";
import { anyOf, mountKindIn, SIZE_WORDS } from "./weapon-words.ts";

const DESCRIBED = String.raw`(?:[a-z/-]{1,24} ){0,4}(?:turret|barbette)`;
const HOLDS_ONE = String.raw`(?:(?:is |are )?(?:(?:fitted|equipped|armed|filled) )?with|has|have|having|mount(?:s|ing)?|carr(?:y|ies|ying)|hold(?:s|ing)?) (?:an? |one |(?!${COUNT}|no |an? ))(?=${DESCRIBED})`;
/** In "four hardpoints, each with a turret", the hardpoints count the mounts. */
const ON_EACH_HARDPOINT = new RegExp(
  String.raw`(?:(${COUNT}) hardpoints(?: (?:are )?[a-z]{1,10}ed)?,? (?:and )?(?:each|all|both)(?: of (?:which|them))?|\b(?:each of|all|all of) (?:the |its |her )?(${COUNT}) hardpoints) ${HOLDS_ONE}`,
  "gi",
);
const SEVERAL_ON_EACH = new RegExp(
  String.raw`(${COUNT}) hardpoints,? each (?:with|has|mounting|carrying) (${COUNT}) (?=${DESCRIBED}s)`,
  "gi",
);
const ONE_TO_A_HARDPOINT = new RegExp(
  String.raw`\b(?:an?|one) (${DESCRIBED})(?: is)?(?: [a-z]{1,10}ed)? (?:on|in|at|to) each of (?:the |its |her )?(${COUNT}) hardpoints`,
  "gi",
);
/** What "each" stands for was counted in another sentence. */
export const ON_EACH = new RegExp(
  String.raw`^(?:each|every|all|both)(?: one| of them| of these| hardpoints?)? (?=${HOLDS_ONE})`,
  "i",
);
const HARDPOINTS = new RegExp(String.raw`(${COUNT}) hardpoints\b`, "i");
const ANY_CRAFT = new RegExp(String.raw`\b${CRAFT}`, "i");

const PAIR = "dorsal and ventral|upper and lower|top and bottom|fore and aft|port (?:and|&) starboard";
/** Two places name two mounts, unless a count comes before them. */
const PAIR_BEFORE = new RegExp(String.raw`(${COUNT} ?x? )?\b(${PAIR}) (?=${DESCRIBED}s)`, "gi");
const ONE_OF_A_PAIR = /\b(?:an?|one) (port|dorsal|upper) and (?:an?|one) (?:starboard|ventral|lower) /gi;
const SIDE_AS_SUBJECT = new RegExp(String.raw`\beach (?:wing(?:tip)?|side|flank) ${HOLDS_ONE}`, "gi");
const PAIR_AFTER = new RegExp(
  String.raw`(${COUNT} ?x? )?\b((?:(?:${anyOf(SIZE_WORDS)}|beam|pulse|laser|missile|sand|sandcaster|particle|plasma|fusion) ){1,4}(?:turret|barbette)s),? (?:[a-z]{1,10}ed )?(?:to |on the )?(${PAIR})\b(?! ${DESCRIBED})`,
  "gi",
);
/** Written with no "and", at which a list is split. */
export const BOTH_SIDES = "port/starboard";
const SIDE = String.raw`(?:(?:on|in|at|under|to) (?:each|either)|per) (?:wing(?:tip)?|side|flank|beam|broadside)\b`;
export const ON_EACH_SIDE = new RegExp(String.raw`\b${SIDE}`, "i");
/** In "four turrets (two on each side)", all of them are counted already. */
const SHARE_OF_A_SIDE = new RegExp(String.raw`${COUNT} (?:[a-z]{1,10}ed )?${SIDE}`, "i");

const NUMBERED = new RegExp(
  String.raw`\b(?:(turret)|hardpoint)s? (#?\d\d?(?:(?:,? and |, ?| ?& ?| ?- ?| to )#?\d\d?){1,9})(?= ?:| (?:${anyOf(SIZE_WORDS)}))`,
  "gi",
);

/** "1 and 2" and "3-4" are two each. */
export function countOfNumbered(list: string): number {
  const runs = [...list.replaceAll("#", "").matchAll(/(\d+)(?:(?: ?- ?| to )(\d+))?/g)];
  return sum(runs.map(([, first, last = first]) => Math.abs(Number(last) - Number(first)) + 1));
}

export const isPerSide = (clause: string): boolean => ON_EACH_SIDE.test(clause) && !SHARE_OF_A_SIDE.test(clause);

/** Puts the hardpoints of one sentence before the "Each has a turret" of the next. */
export function withHardpointsOf(before: string, sentence: string): string {
  const hardpoints = HARDPOINTS.exec(before)?.[0];
  if (!hardpoints || mountKindIn(before) || ANY_CRAFT.test(before)) return sentence;
  return sentence.replace(ON_EACH, `${hardpoints}, each `);
}

function paired(count: string | undefined, places: string): string {
  return `${count ?? "2 "}${/^port/i.test(places) ? `${BOTH_SIDES} ` : ""}`;
}

export function withMountsCounted(text: string): string {
  return text
    .replace(ON_EACH_HARDPOINT, "$1$2 ")
    .replace(SEVERAL_ON_EACH, (_, points: string, each: string) => `${numberOf(points) * numberOf(each)} `)
    .replace(SIDE_AS_SUBJECT, "2 ")
    .replace(ONE_OF_A_PAIR, (_, place: string) => paired(undefined, place))
    .replace(ONE_TO_A_HARDPOINT, "$2 $1")
    .replace(PAIR_BEFORE, (_, count: string | undefined, places: string) => paired(count, places))
    .replace(PAIR_AFTER, (_, count: string | undefined, mounts: string, at: string) => paired(count, at) + mounts)
    .replace(NUMBERED, (_, turret: string | undefined, list: string) =>
      turret ? `${countOfNumbered(list)} turrets` : `${countOfNumbered(list)} x`,
    );
}
