// A weapon that strikes only certain systems. Its hits pass over the hit tables, and land on one of those at random.
import { pick, type Dice } from "../dice/dice.ts";
import type { FireModel } from "./model.ts";

/** Where such a hit lands, or `undefined` when the target has nothing left for it to strike. */
export function focusedPlace<Place>(places: readonly Place[], dice: Dice, chosen?: string): Place | undefined {
  return places.find((place) => place === chosen) ?? pick(dice, places);
}

/** The model, with blows that remember what their weapon strikes, and with odds that know when that is nothing. */
export function withFocus(model: FireModel): FireModel {
  return {
    ...model,
    odds(attack, modifiers) {
      const [odds, only] = [model.odds(attack, modifiers), attack.weapon.strikes];
      return only.length > 0 && model.locations(attack.target, only).length === 0
        ? { ...odds, damage: 0, mean: 0 }
        : odds;
    },
    strike(attack, modifiers, dice) {
      const [strike, only] = [model.strike(attack, modifiers, dice), attack.weapon.strikes];
      if (only.length === 0) return strike;
      const isFelt = model.locations(attack.target, only).length > 0;
      return { ...strike, blows: isFelt ? strike.blows.map((blow) => ({ ...blow, only })) : [] };
    },
  };
}
