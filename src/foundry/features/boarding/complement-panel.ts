import {
  complementOf,
  fullComplement,
  headcount,
  shipKindOf,
  usualComplement,
} from "../../../rules/ship/complement.ts";
import { handsText } from "../../platform/words/hands.ts";
import { numberText, t } from "../../platform/words/words.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import type { Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

const RANKS = ["crew", "marines"] as const;

export const complementPanel: Panel<ShipState> = {
  template: "sheets/fields",
  place: "main",
  context(state) {
    const { ship, editing } = state;
    const [fit, full] = [complementOf(ship), fullComplement(ship)];
    const text = t("complement.aboard", { hands: handsText(fit, full) });
    if (!editing) return headcount(full) > 0 ? { title: t("complement.name"), text } : null;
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
