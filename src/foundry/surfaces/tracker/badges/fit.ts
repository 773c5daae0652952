// A ship's line never grows, so its badges have to fit the room that there is.
import { sum } from "../../../../rules/numbers.ts";
import type { Badge } from "../context.ts";

/** In pixels, as the style sheet has them. */
const FRAME = 14;
const ICON = 15;
const COUNTER = 30;

export interface FittedBadge extends Badge {
  /** Only its icon shows. */
  readonly bare: boolean;
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** Fonts differ from one computer to the next. A canvas measures text without laying out the page. */
export function badgeTextWidth(text: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `600 10px ${getComputedStyle(document.body).getPropertyValue("--vb-font")}`;
  }
  return ruler?.measureText(text).width ?? 0;
}

function linesFor(widths: readonly number[], room: number): number {
  let line: number[] = [];
  let lines = 1;
  for (const width of widths) {
    if (line.length > 0 && sum(line) + width > room) [line, lines] = [[], lines + 1];
    line.push(width);
  }
  return lines;
}

/** From the last one back, badges first shrink to their icons, and then go into `rest`. The first always shows. */
export function fitBadges(
  badges: readonly Badge[],
  room: number,
  lines: number,
  textWidth: (text: string) => number,
): { shown: FittedBadge[]; rest: Badge[] } {
  const shown = badges.map((badge) => ({ ...badge, bare: false }));
  const widthOf = ({ text, icon, bare }: FittedBadge): number =>
    FRAME + (icon ? ICON : 0) + (bare ? 0 : textWidth(text));
  const fits = (): boolean =>
    linesFor([...shown.map(widthOf), ...(shown.length < badges.length ? [COUNTER] : [])], room) <= lines;
  for (const badge of shown.toReversed()) if (badge.icon && !fits()) badge.bare = true;
  while (shown.length > 1 && !fits()) shown.pop();
  return { shown, rest: badges.slice(shown.length) };
}
