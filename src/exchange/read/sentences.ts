// Hands out the sentences of a source, and marks the words that gave a figure.
import { unwrapped } from "../text.ts";
import { phraseIn, type Phrase } from "./phrases.ts";
import type { Figure, Remarks, Span } from "./reading.ts";

export interface Sentence extends Span {
  readonly text: string;
}

const LABELED = /^[a-z][\w #/-]{0,24}:/i;
const SMALL_WORDS = /\b(?:the|an?|is|are|it|its|she|has|have|and|of|to|by|for|using)\b/gi;
/** Running text has about twice this share of small words, and a list of figures next to none. */
const LIST_SHARE = 0.14;

/** Joins the lines of wrapped text, and keeps those of a list apart. */
export function withWholeLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  const isList = (text.match(SMALL_WORDS)?.length ?? 0) < text.split(/\s+/).length * LIST_SHARE;
  const whole: string[][] = [];
  let last = "";
  for (const line of lines.filter(Boolean)) {
    const isCut = /[,(-]$|\b(?:with|and|of|an?|the)$/i.test(last) || /^(?:d?tons?\b(?!:)|hull\b[^:]*$)/i.test(line);
    const isItem = isList || LABELED.test(line) || (/\d$/.test(last) && /^\d/.test(line));
    if (whole.length === 0 || (isItem && !isCut)) whole.push([]);
    whole.at(-1)?.push(line);
    last = line.slice(-20);
  }
  return whole.map((parts) => unwrapped(parts.join(" "))).join("\n");
}

export class Sentences {
  readonly all: Sentence[] = [];
  readonly remarks: Remarks;
  private readonly used = new Set<Sentence>();

  /** Of the `spans` of the remarks' source. */
  constructor(remarks: Remarks, spans: readonly Span[]) {
    this.remarks = remarks;
    for (const span of spans) {
      let { start } = span;
      for (const text of remarks.source.slice(start, span.end).split(/(?<=[.!?]\)?) (?=[\p{L}\d(])|\n/u)) {
        if (text) this.all.push({ text, start, end: start + text.length });
        start += text.length + 1;
      }
    }
  }

  /** `words` is a place in the sentence. */
  use(figure: Figure, sentence: Sentence, words: Span = { start: 0, end: sentence.text.length }): void {
    this.used.add(sentence);
    this.remarks.mark(figure, { start: sentence.start + words.start, end: sentence.start + words.end });
  }

  /** A term from the first sentence that has one. Only the words that `about` matches are marked. */
  term<Value>(figure: Figure, about: RegExp, read: (text: string) => Value | undefined): Value | undefined {
    for (const sentence of this.all) {
      const match = about.exec(sentence.text);
      const value = match ? read(sentence.text) : undefined;
      if (!match || value === undefined) continue;
      this.use(figure, sentence, { start: match.index, end: match.index + match[0].length });
      return value;
    }
    return undefined;
  }

  number(figure: Figure, phrase: RegExp | ((text: string) => Phrase | undefined), about = /(?:)/): number | undefined {
    for (const sentence of this.all) {
      if (!about.test(sentence.text)) continue;
      const found = phrase instanceof RegExp ? phraseIn(sentence.text, phrase) : phrase(sentence.text);
      if (!found) continue;
      this.use(figure, sentence, found);
      return found.value;
    }
    return undefined;
  }

  unused(): string[] {
    return this.all.filter((sentence) => !this.used.has(sentence)).map(({ text }) => text);
  }
}
