import { dmsInUse, type Dms } from "../../../rules/condition.ts";
import { listText, signedText, t } from "./words.ts";

/** "Own fire -2, Scans -4". */
export function dmsText(dms: Dms): string {
  const parts = dmsInUse(dms).map(([kind, value]) =>
    t(kind === "thrust" ? "conditions.thrustValue" : "conditions.dmValue", {
      what: t(`conditions.dm.${kind}`),
      value: signedText(value),
    }),
  );
  return listText(parts, "unit") || t("conditions.noDms");
}
