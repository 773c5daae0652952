import { shipKindOf, usualComplement } from "../../../rules/ship/complement.ts";
import { numberText, t } from "../../platform/words/words.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import type { Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

const RANKS = ["crew", "marines"] as const;

/** Only for editing. In play, the line under the stations says who is aboard. */
export const complementPanel: Panel<ShipState> = {
  template: "sheets/fields",
  place: "main",
  context(state) {
    const { ship, editing } = state;
    if (!editing) return null;
    const usual = usualComplement(ship);
    return {
      title: t("complement.name"),
      hint: t("complement.hint", { kind: t(`complement.kind.${shipKindOf(ship)}`) }),
      fields: [
        ...RANKS.map((rank) => field(state, `complement.${rank}`, { placeholder: numberText(usual[rank]) })),
        ...RANKS.map((rank) => field(state, `losses.${rank}`)),
      ],
    };
  },
};
