// The legacy form of sector file: no header, and widths that vary by tool.
import { Unreadable } from "./reading.ts";
import { zoneMarked, type Line, type WorldFields, type WorldLines } from "./world-fields.ts";

const DASH = "[-\\u2010-\\u2015\\u2212]";
const PROFILE = `[\\w?]{7}${DASH}[\\w?]`;
/** Mistyped, perhaps. */
const LIKE_A_PROFILE = `[A-Za-z?][\\w?]{4,8}${DASH}[\\w?]{0,2}|[A-Z][\\dA-Z?]{6,8}`;

/** A name may run into the hex, and may hold digits itself. */
function nameFirst(profile: string): RegExp {
  return new RegExp(`^(?<name>.*?)(?<hex>\\d{4}) +(?<uwp>${profile})(?<rest> .*)?$`);
}

const NAME_FIRST = nameFirst(PROFILE);
const HEX_FIRST = new RegExp(`^ *(?<hex>\\d{4}) (?<name>.*?)(?<= )(?<uwp>${PROFILE})(?<rest> .*)?$`);
const MISTYPED = nameFirst(LIKE_A_PROFILE);
const ANY_PROFILE = new RegExp(`(^| )[A-EX][\\dA-Z]{6}${DASH}[\\dA-Z]( |$)`);
/** Some tools run the zone, the PBG and the allegiance together. */
const PBG = /(?<= [A-Z]?)(?:[\d?][\dA-F?X]{2}|XXX)(?=(?:[A-Za-z][A-Za-z-]|--)?(?: |$))/g;
const LONGEST_LINE = 500;
/** A letter this near the profile is a base, and this near the PBG a zone. */
const NEAR = 4;
/** With this many worlds, a text is no ship's notes. */
const MANY_WORLDS = 20;

interface Parts {
  readonly name: string;
  readonly hex: string;
  readonly uwp: string;
  /** All that follows the profile. */
  readonly rest: string;
}

function partsOf(text: string, patterns: readonly RegExp[]): Parts | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  for (const pattern of patterns) {
    const groups = pattern.exec(text)?.groups;
    if (!groups) continue;
    const { name = "", hex = "", uwp = "", rest = "" } = groups;
    const bare = rest.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g, (found) => "_".repeat(found.length));
    return { name: name.trim(), hex, uwp, rest: bare };
  }
  return undefined;
}

function hasPbg({ rest }: Parts): boolean {
  return rest.search(PBG) >= 0;
}

/** `middle` is the bases, the remarks and the zone, with the blanks around them. A base may be an A or an R too. */
function zoneIn(middle: string, endsAtPbg: boolean): string {
  const last = /(?<= )([A-Za-z]|amber|red|green)( *)$/i.exec(middle);
  if (!last) return "";
  const [, mark = "", after = ""] = last;
  if (mark.length > 1) return mark;
  const before = middle.slice(0, last.index);
  const [isFirst, blanksBefore] = [before.trim() === "", before.length - before.trimEnd().length];
  const isByPbg = endsAtPbg && after.length <= NEAR;
  const couldBeOther = isFirst ? blanksBefore <= NEAR : endsAtPbg && !isByPbg && blanksBefore === 1;
  if (!couldBeOther) return mark;
  if ((isFirst && !isByPbg) || (zoneMarked(mark) ?? "green") === "green") return "";
  throw new Unreadable("sector.zoneOrBase", { mark });
}

function fieldsOf({ rest, ...parts }: Parts, needsPbg: boolean): WorldFields {
  const found = [...rest.matchAll(PBG)];
  const [pbg] = found;
  if (found.length > 1) throw new Unreadable("sector.twoPbgs", { first: pbg?.[0] ?? "", second: found[1]?.[0] ?? "" });
  if (!pbg && needsPbg) throw new Unreadable("sector.noPbg");
  if (!pbg) {
    // The oldest files end a line with G for a gas giant.
    const remarks = rest.replace(/ G *$/, "");
    return { ...parts, sector: "", remarks, zone: zoneIn(remarks, false), pbg: remarks === rest ? "" : "001" };
  }
  const remarks = rest.slice(0, pbg.index);
  const zone = zoneIn(remarks, true);
  const late = /^\S*(?: +\S+)?? +([AR])(?: *$| +[^\d ])/.exec(rest.slice(pbg.index))?.[1];
  if (late && !zone) throw new Unreadable("sector.zoneOrBase", { mark: late });
  return { ...parts, sector: "", remarks, zone, pbg: pbg[0] };
}

/** Prose may name a world too, but goes on in words. */
function isRecord(parts: Parts): boolean {
  return !parts.name.includes(":") && (hasPbg(parts) || !/[a-z]{3}/.test(parts.rest.replace(/amber|red|green/i, "")));
}

export function legacyLines(given: readonly Line[]): WorldLines | null {
  // Some tools list routes after $ and subsectors after @.
  const lines = given.flatMap(({ number, text }) =>
    /^[$@]|^[\s\d.+-]*$/.test(text) ? [] : [{ number, text: text.replace(/\s/g, " ").trimEnd() }],
  );
  const count = (pattern: RegExp): number => lines.filter(({ text }) => partsOf(text, [pattern])).length;
  const patterns = count(HEX_FIRST) > count(NAME_FIRST) ? [HEX_FIRST] : [NAME_FIRST];
  const parsed = lines.map(({ text }) => partsOf(text, patterns));
  const records = parsed.filter((parts) => parts !== undefined).filter(isRecord);
  const first = parsed.findIndex((parts) => parts && isRecord(parts));
  if (first < 0) return null;
  const needsPbg = records.filter(hasPbg).length * 2 >= records.length;
  const read = (text: string, parts = partsOf(text, [MISTYPED])): WorldFields => {
    if (parts) return fieldsOf(parts, needsPbg);
    throw new Unreadable(ANY_PROFILE.test(text) ? "sector.noHex" : "sector.noWorld");
  };
  const isProse = (text: string): boolean =>
    !ANY_PROFILE.test(text) && !/\d{4} +[A-Z][\dA-Z?]{4}/.test(text) && !/\d{4} .* \d{3}( |$)/.test(text);
  const isMostly = records.length * 2 >= lines.length - first;
  const isFull = isMostly && (needsPbg || (first === 0 && records.length > 1));
  const evidence = isMostly && records.length >= MANY_WORLDS ? "certain" : isFull ? "good" : "slight";
  return {
    format: "sectorLegacy",
    evidence,
    lacks: needsPbg ? [] : ["pbg"],
    lines: lines.flatMap(({ number, text }, at) =>
      at < first && isProse(text) ? [] : [{ number, fields: () => read(text, parsed[at]) }],
    ),
  };
}
