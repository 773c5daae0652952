import { t } from "../../platform/words/words.ts";
import type { ActionProvider } from "../../surfaces/tracker/context.ts";
import { openTutorial } from "./window.ts";

/** The way back to the lesson, once its window has been closed. */
export const tutorialActions: ActionProvider = ({ view, ship }) =>
  view.tutorial?.saucer === ship
    ? [{ controls: [{ key: "tutorial", label: t("tutorial.open"), press: openTutorial }] }]
    : [];
