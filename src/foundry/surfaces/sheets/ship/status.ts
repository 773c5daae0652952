import { owesReadiness } from "../../../../battle/ship/readiness.ts";
import { isOutOfBattle } from "../../../../battle/state/state.ts";
import { FIRE_MODELS } from "../../../../rules/fire/models.ts";
import { bandLimits, RANGE_BANDS } from "../../../../rules/fire/range.ts";
import { postsOf, readinessAt } from "../../../../rules/readiness/posts.ts";
import { builtJump, builtThrust, ratingsOf } from "../../../../rules/ship/ratings.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import { numberText, signedText, t, valueText } from "../../../platform/words/words.ts";
import { act } from "../../../session/act.ts";
import { copiesInPlay } from "../../../session/patterns.ts";
import type { Panel } from "../layout.ts";
import type { ShipState } from "./state.ts";

interface ReadoutView {
  readonly label: string;
  readonly now: string;
  readonly built: string | false;
  readonly unit: string;
}

/** A figure, with the built one beside it when it has fallen short. */
function readout(name: KeyUnder<"readout">, now: number | string, built: number | string, unit = ""): ReadoutView {
  const text = (value: number | string): string => (typeof value === "number" ? numberText(value) : value || "–");
  return { label: t(`readout.${name}`), now: text(now), built: now !== built && text(built), unit };
}

export const readoutsPanel: Panel<ShipState> = {
  template: "ship/readouts",
  place: "top",
  context({ ship }) {
    const now = ratingsOf(ship);
    const { fuel } = ship.stores;
    return {
      readouts: [
        readout("thrust", now.thrust, builtThrust(ship), t("readout.g")),
        readout("jump", now.jump, builtJump(ship)),
        readout("power", now.powerPlant, ship.powerPlant),
        readout("computer", now.computer, ship.computer.model, ship.computer.bis ? t("readout.bis") : ""),
        readout("sensors", now.sensorClass, ship.sensorClass),
        ...(ship.capacity.fuel > 0
          ? [readout("fuel", fuel, Math.max(fuel, ship.capacity.fuel), t("readout.tons"))]
          : []),
      ],
    };
  },
};

export const reachPanel: Panel<ShipState> = {
  template: "ship/reach",
  context({ ship, rules }) {
    if (!FIRE_MODELS[rules.fireModel].usesRangeBands) return null;
    const reach = bandLimits(ratingsOf(ship));
    const limits = RANGE_BANDS.filter((band) => band !== "beyond").map((band) => [band, reach[band]] as const);
    const bands = limits.flatMap(([band, to], index) => {
      const from = Math.max(-1, ...limits.slice(0, index).map(([, last]) => last)) + 1;
      return to < from ? [] : [{ name: t(`band.${band}`), cells: from === to ? `${to}` : `${from}–${to}` }];
    });
    return { bands };
  },
};

export const readinessPanel: Panel<ShipState> = {
  template: "ship/readiness",
  place: "side",
  context({ actor, ship, rules, view, id: shipId, editable, isGM }) {
    if (!rules.readiness || copiesInPlay(actor).length > 0) return null;
    // Named by station, since one character may hold several.
    const posts = postsOf({ ...ship, crew: {} }).map(({ id, name }) => {
      const value = readinessAt(ship, id);
      return {
        name: valueText(name),
        value: signedText(value),
        tone: value === 0 ? "dim" : value > 0 ? "good" : "bad",
      };
    });
    return { posts, isOwed: owesReadiness(view, shipId), mayRoll: isOutOfBattle(view) ? editable : isGM };
  },
  actions: { rollReadiness: ({ actor }) => act(actor, { type: "rollReadiness" }) },
};
