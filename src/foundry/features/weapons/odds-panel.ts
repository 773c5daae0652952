// A weapon's odds against a sample target, beside those of the weapon that it is based on.
import type { Odds } from "../../../rules/fire/model.ts";
import { FIRE_MODEL_IDS } from "../../../rules/fire/models.ts";
import { SAMPLE, sampleOdds, type Sample } from "../../../rules/fire/sample.ts";
import { ARMOR_CLASSES } from "../../../rules/ship/protection.ts";
import { STOCK_WEAPONS } from "../../../rules/weapons/stock.ts";
import { isLaunched, isStockKey } from "../../../rules/weapons/weapon.ts";
import { numberText, percent, t } from "../../platform/words/words.ts";
import { dataAt, type Panel } from "../../surfaces/sheets/layout.ts";
import { baseName, type WeaponState } from "./state.ts";

const RANGES = [0, 2, 5, 10, 20, 40, 80];
const FIRST: Sample = { armor: "E", range: 5 };

function sampleOf({ marks }: WeaponState): Sample {
  return {
    armor: ARMOR_CLASSES.find((each) => marks.has(`armor:${each}`)) ?? FIRST.armor,
    range: RANGES.find((each) => marks.has(`range:${each}`)) ?? FIRST.range,
  };
}

function oddsCells(odds: Odds | null): string[] | null {
  return odds && [percent(odds.hit), percent(odds.damage), numberText(odds.mean)];
}

export const oddsPanel: Panel<WeaponState> = {
  template: "weapons/odds",
  place: "side",
  context(state) {
    const { weapon } = state;
    const sample = sampleOf(state);
    const base = isStockKey(weapon.key) ? null : STOCK_WEAPONS[weapon.basedOn];
    return {
      armors: ARMOR_CLASSES.map((id) => ({ id, chosen: id === sample.armor })),
      ranges: RANGES.map((id) => ({ id, chosen: id === sample.range })),
      base: base && baseName(base.basedOn),
      models: FIRE_MODEL_IDS.map((id) => ({
        id,
        name: t(`fireModel.${id}.name`),
        unit: t(`fireModel.${id}.unit`),
        own: oddsCells(sampleOdds(weapon, id, sample)),
        ofBase: base && oddsCells(sampleOdds(base, id, sample)),
      })),
      hint: t(isLaunched(weapon) ? "weaponSheet.missileSample" : "weaponSheet.beamSample", SAMPLE),
    };
  },
  actions: {
    chooseSample({ marks }, select) {
      if (!(select instanceof HTMLSelectElement)) return;
      const prefix = `${dataAt(select, "key")}:`;
      for (const mark of marks) if (mark.startsWith(prefix)) marks.delete(mark);
      marks.add(prefix + select.value);
    },
  },
};
