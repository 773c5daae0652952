// Accounts for a text once it is read: whatever looks like a figure, and gave none or another, is marked and quoted.
import type { ArmorClass } from "../../rules/ship/protection.ts";
import { word } from "../../rules/words.ts";
import { ARMOR, JUMP, matchesIn, NAMED_TONNAGE, phraseIn, shipTonnagesIn, THRUST, TONNAGE } from "./phrases.ts";
import { excerpt, Unreadable, type Figure, type Remarks, type Span } from "./reading.ts";
import { armorClassOf } from "./terms.ts";
import { ANY_WEAPON, FOREIGN_WEAPON, weaponIn } from "./weapon-words.ts";

/** What the reader took from the text. */
interface Taken {
  readonly tons: number;
  readonly thrust?: number;
  readonly jump?: number;
  readonly armor?: ArmorClass;
}

const RATINGS = [
  { figure: "thrust", phrase: THRUST, word: /\bthrust\b|\baccelerat(?:ion|es?)\b|\b(?:m|man\w{4,6})[ -]?drive/i },
  { figure: "jump", phrase: JUMP, word: /\bjump(?:s|ing|drive)?\b(?! to (?:nav|search|content))|\bj-?drive|\bparsec/i },
  { figure: "armor", phrase: ARMOR, word: /\barmou?r(?:ed)?\b(?! bulkhead)/i },
] as const;
/** The figures whose every mention must be accounted for. */
type Watched = (typeof RATINGS)[number]["figure"] | "tons" | "weapons";
/** Words that were put to another use, such as a name or a carried craft's description. */
const SET_ASIDE: readonly Figure[] = ["name", "other", "unused"];
const DENIED_BEFORE = /\b(?:no|non|not|cannot|without|lacks?|lacking)\b[^.,;:\n]{0,30}$/i;
const DENIED_AFTER = /^[a-z ]{0,8}[ :=|-]{1,4}(?:none|no|nil|n\/a)\b/i;
const MOST_WARNINGS = 12;
const MOST_MENTIONS = 500;
const CONTEXT = 28;

const spanOf = ({ 0: words, index }: RegExpExecArray): Span => ({ start: index, end: index + words.length });
const overlap = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

/** The mention with the words around it, as far as its sentence or line goes. */
function quote(source: string, { start, end }: Span): string {
  const before = source.slice(Math.max(0, start - CONTEXT), start);
  const after = source.slice(end, end + CONTEXT);
  const lead =
    /^[^]*(?:\n|[.!?] )([^]*)$/.exec(before)?.[1] ?? (start > CONTEXT ? before.replace(/^\S*\s?/, "…") : before);
  const tail =
    /^(.*?)(?:\n|[.!?](?:\s|$))/.exec(after)?.[1] ?? (after.length < CONTEXT ? after : after.replace(/\s?\S*$/, "…"));
  return `${lead}${excerpt(source.slice(start, end))}${tail}`.trim();
}

/** A number that cannot be read agrees with nothing. */
function valueOf(source: string, { start, end }: Span, phrase: RegExp): number {
  try {
    const words = source.slice(start, end);
    return phraseIn(words, phrase)?.value ?? Number(/\d+/.exec(words)?.[0]);
  } catch (error) {
    if (error instanceof Unreadable) return NaN;
    throw error;
  }
}

class Account {
  private readonly remarks: Remarks;
  private readonly warned = new Set<string>();

  constructor(remarks: Remarks) {
    this.remarks = remarks;
  }

  isRead(figure: Figure): boolean {
    return this.remarks.marks.some((mark) => mark.figure === figure);
  }

  /** Those that are not set aside or `within` the words of these figures. Notes count only for a missing figure. */
  open(figure: Figure, matches: readonly RegExpExecArray[], ...within: Figure[]): Span[] {
    const { marks, notes } = this.remarks;
    const passed = [
      ...marks.filter((mark) => SET_ASIDE.includes(mark.figure) || within.includes(mark.figure)),
      ...(this.isRead(figure) ? notes : []),
    ];
    const open: Span[] = [];
    for (const span of matches.map(spanOf)) {
      if (open.length < MOST_MENTIONS && !passed.some((other) => overlap(span, other))) open.push(span);
    }
    return open;
  }

  isDenied({ start, end }: Span): boolean {
    const { source } = this.remarks;
    return (
      DENIED_BEFORE.test(source.slice(Math.max(0, start - 40), start)) || DENIED_AFTER.test(source.slice(end, end + 20))
    );
  }

  /** One warning serves for a figure's mentions on one line or in one sentence. */
  warn(figure: Watched, spans: readonly Span[], taken?: number | string): void {
    const { source } = this.remarks;
    let last: Span | undefined;
    for (const span of spans) {
      this.remarks.mark("unused", span);
      if (last && span.start - last.end < CONTEXT / 2 && !/\n|\. /.test(source.slice(last.end, span.start))) continue;
      last = span;
      const text = quote(source, span);
      if (this.warned.has(`${figure} ${text}`)) continue;
      this.warned.add(`${figure} ${text}`);
      if (this.warned.size > MOST_WARNINGS) this.remarks.assume("moreUnused");
      else if (taken === undefined || figure === "weapons") this.remarks.assume("unused", { text });
      else this.remarks.assume("otherFigure", { figure: word(`exchange.watched.${figure}`), taken, text });
    }
  }
}

/** Whether the words are in a list of weapons, and became a house weapon. That has a warning of its own. */
function isAdopted({ source, marks, assumed }: Remarks, span: Span): boolean {
  const words = source.slice(span.start, span.end);
  const known = weaponIn(words);
  const name = (typeof known === "object" ? known.name : words.replace(/s$/i, "")).toLowerCase();
  return (
    marks.some((mark) => mark.figure === "weapons" && overlap(span, mark)) &&
    assumed.some(({ code, values }) => code === "houseWeapon" && String(values.name).toLowerCase().endsWith(name))
  );
}

export function accountFor(remarks: Remarks, taken: Taken): void {
  const { source } = remarks;
  if (!source) return;
  const account = new Account(remarks);
  for (const { figure, phrase, word: bareWord } of RATINGS) {
    const agrees = (span: Span): boolean => {
      const value = valueOf(source, span, phrase);
      return (figure === "armor" && value >= 0 ? armorClassOf(value) : value) === taken[figure];
    };
    const isRead = account.isRead(figure);
    // A tank is described by the jumps that it serves, which may be shorter than the drive's.
    const numbered = account.open(figure, matchesIn(source, phrase), ...(isRead ? (["fuel"] as const) : []));
    const others = numbered.filter((span) => !agrees(span));
    account.warn(figure, others, isRead ? taken[figure] : undefined);
    if (isRead || others.length > 0) continue;
    const bare = account.open(figure, matchesIn(source, bareWord)).filter((span) => !account.isDenied(span));
    account.warn(figure, bare);
  }

  const parts = ["thrust", "jump", "armor", "weapons", "power", "computer", "fuel", "cargo"] as const;
  const tonnages = account.open("tons", shipTonnagesIn(source), ...parts);
  account.warn(
    "tons",
    tonnages.filter((span) => valueOf(source, span, TONNAGE) !== taken.tons),
    taken.tons,
  );

  const isQuoted = ({ start, end }: Span): boolean =>
    remarks.assumed.some(({ values }) => String(values.text).includes(source.slice(start, end)));
  const unfitted = account.open("weapons", matchesIn(source, ANY_WEAPON), "weapons", "power");
  const foreign = account
    .open("weapons", matchesIn(source, FOREIGN_WEAPON))
    .filter((span) => !isAdopted(remarks, span));
  for (const span of foreign.filter(isQuoted)) remarks.mark("unused", span);
  const weapons = [...unfitted, ...foreign.filter((span) => !isQuoted(span))];
  account.warn(
    "weapons",
    weapons.filter((span) => !account.isDenied(span)).sort((a, b) => a.start - b.start),
  );
}

const TONNAGE_WORD = /(?<![a-z]{2})(?:d?ton(?:ne)?s?|dt|tonnage|displac\w+)\b/i;

/** Why a ship has no tonnage: its text gives none, or gives one in a way that was not understood. */
export function missingTonnage({ source }: Remarks): Unreadable {
  const [mention] = [
    ...shipTonnagesIn(source),
    ...[NAMED_TONNAGE, TONNAGE, TONNAGE_WORD].flatMap((each) => matchesIn(source, each)),
  ];
  return mention
    ? new Unreadable("tonnageUnread", { text: quote(source, spanOf(mention)) })
    : new Unreadable("noTonnage");
}
