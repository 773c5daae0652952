// The DMs of a condition, or of a component or a piece of gear that carries one.
import { CONDITION_DMS } from "../../../rules/condition.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { field } from "./fields.ts";
import type { Panel, SheetState } from "./layout.ts";

const UNFOLDED = "dms";

export const conditionPanel: Panel<SheetState> = {
  template: "conditions/dms",
  context(sheet) {
    const { document, editing, marks } = sheet;
    const condition = sourceOf(document, "condition");
    const source = condition ?? sourceOf(document, "component") ?? sourceOf(document, "gear");
    if (!source) return null;
    const used = CONDITION_DMS.filter((kind) => source.dms[kind] !== 0);
    // Most components and gear carry nothing, so their fields stay folded until they are asked for.
    if (!condition && used.length === 0 && !(editing && marks.has(UNFOLDED))) return editing ? { folded: true } : null;
    const dms = (editing ? CONDITION_DMS : used).map((kind) =>
      field(sheet, `dms.${kind}`, { label: t(`conditions.dm.${kind}`) }),
    );
    const turns = { label: t("conditions.turns"), placeholder: t("conditions.untilOff") };
    const isLengthShown = condition && !document.parent;
    return {
      fields: [...dms, ...(isLengthShown ? [field(sheet, "turns", turns)] : [])],
      hint: t("conditions.dmsHint"),
    };
  },
  actions: {
    unfoldDms({ marks, refresh }) {
      marks.add(UNFOLDED);
      refresh();
    },
  },
};
