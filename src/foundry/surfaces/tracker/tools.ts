import type { Button } from "../../platform/windows/control-window.ts";
import { eventText } from "../../platform/words/events.ts";
import { t } from "../../platform/words/words.ts";
import { undo } from "../../session/battle/send.ts";
import type { TrackerContext } from "./context.ts";

export function paceTools({ battle, view, send }: TrackerContext): Button[] {
  const { undoable } = battle;
  const back: Button = {
    key: "undo",
    label: t("tracker.undo"),
    icon: "fa-rotate-left",
    bare: true,
    hint: undoable ? t("tracker.undoStep", { step: eventText(undoable) }) : undefined,
    whyDisabled: undoable ? null : t("refusal.nothingToUndo"),
    press: () => undo(battle.id),
  };
  if (view.ended) return [back];
  const hint = t(view.pending.length > 0 ? "tracker.pushOnDecisions" : "tracker.pushOnHint");
  return [
    back,
    { key: "pushOn", label: t("tracker.pushOn"), icon: "fa-forward", hint, press: () => send({ type: "pushOn" }) },
  ];
}
