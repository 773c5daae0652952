import type { SourceMark } from "./read/reading.ts";

/** A stretch of a source, with the figure that it gave, if any. */
export interface Passage {
  readonly text: string;
  readonly figure: SourceMark["figure"] | null;
}

/** The whole source, in order. Where marks overlap, a warning shows above the rest, and a short mark above a long one. */
export function passagesOf(source: string, marks: readonly SourceMark[]): Passage[] {
  const rank = ({ figure }: SourceMark): number => Number(figure === "unused");
  const figures = Array<Passage["figure"]>(source.length).fill(null);
  for (const { figure, start, end } of marks.toSorted(
    (a, b) => rank(a) - rank(b) || b.end - b.start - (a.end - a.start),
  ))
    figures.fill(figure, Math.max(0, start), Math.max(0, end));
  const passages: Passage[] = [];
  for (let start = 0, end = 1; start < source.length; end++) {
    if (figures[end] === figures[start]) continue;
    passages.push({ text: source.slice(start, end), figure: figures[start] ?? null });
    start = end;
  }
  return passages;
}
