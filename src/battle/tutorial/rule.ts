import type { Defaults } from "../state/defaults.ts";
import type { OptionalRule } from "../state/optional-rule.ts";
import { newEscape, refereeEscape, type Escape } from "./escape.ts";

/** For a stored battle that lacks these fields: see `storage/defaults.ts`. */
const ESCAPE: Defaults<Escape, "saucer" | "station"> = { seen: null, left: null };

export const tutorialRule = {
  hooks: {
    start(draft, { tutorial, ships }) {
      if (tutorial) draft.set({ tutorial: newEscape(ships.map(({ id }) => id)) });
    },
    turnEnd: refereeEscape,
  },
  withDefaults: ({ tutorial }) => ({ tutorial: tutorial && { ...ESCAPE, ...tutorial } }),
} satisfies OptionalRule;
