// The present rating of a drive that was changed: "originally Jump-1, now refitted to Jump-2".
import { phraseIn, type Phrase } from "./phrases.ts";

const CHANGED =
  /\b(?:(?:refit(?:ted)?|upgraded|uprated|downgraded|converted|rebuilt)(?: from ([^,;]{1,30}?))? (?:to|with|for)|(?:now|currently)(?! (?:refit|up|down|convert|rebuilt))) /i;
/** A refit that is only possible, or that other ships had, is not this ship's. */
const NOT_DONE = /\b(?:if|be|being|can|could|may|might|will|would|not|never|no|some|few|often|variants?|models?)\b/i;
const BARE_RATING = /^\d\d?(?=$|[,;)]|\.(?!\d))/;
/** The words that may stand between the change and its rating. */
const LINKING =
  /\b(?:refit\w*|up\w+ed|rated|rebuilt|makes?|does|has|capable|mounts|drives?|new|only|jump|thrust|and|with|for|to|of|at|an?|it|is|she|[jmg])\b/gi;
const REACH = 60;

/** With `isNamed`, the text stands under the figure's label, so a bare number is its rating. */
export function refittedIn(text: string, figure: RegExp, isNamed = false): Phrase | undefined {
  const change = CHANGED.exec(text);
  if (!change) return undefined;
  const start = change.index + change[0].length;
  const after = text.slice(start, start + REACH);
  const bare = isNamed || figure.test(change[1] ?? "") ? BARE_RATING.exec(after)?.[0] : undefined;
  const found = bare ? { value: Number(bare), start: 0, end: bare.length } : phraseIn(after, figure);
  if (!found || NOT_DONE.test(text.slice(0, start + found.start))) return undefined;
  if (/[a-z]/i.test(after.slice(0, found.start).replace(LINKING, ""))) return undefined;
  return { value: found.value, start: start + found.start, end: start + found.end };
}
