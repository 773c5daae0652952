// An actor whose tokens are all unlinked has no damage of its own to show. Its sheet says so, and lists those copies.
import { damagedParts } from "../../../../battle/reports/recap.ts";
import { isPattern, makeOneOfAKind } from "../../../documents/ships/copies.ts";
import { numbered } from "../../../documents/ships/namesakes.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { openSheet } from "../../../platform/casts.ts";
import { listText, t, valueText } from "../../../platform/words/words.ts";
import { isFighting } from "../../../session/battle/stored.ts";
import { knownCopies } from "../../../session/patterns.ts";
import { dataAt, saves, type Panel } from "../layout.ts";
import type { ShipState } from "./state.ts";

function copyAt({ actor }: ShipState, target: Element): Actor.Implementation | undefined {
  return knownCopies(actor).find(({ uuid }) => uuid === dataAt(target, "key"));
}

export function showsPattern({ actor }: Pick<ShipState, "actor">): boolean {
  return isPattern(actor) && !isFighting(actor);
}

export const patternPanel: Panel<ShipState> = {
  template: "ship/pattern",
  place: "top",
  context(state) {
    if (!showsPattern(state)) return null;
    const known = knownCopies(state.actor);
    const names = numbered(known.map((copy) => shipOf(copy).name));
    const copies = known.map((copy, index) => ({
      uuid: copy.uuid,
      name: names[index],
      damage: listText(damagedParts(shipOf(copy)).map(valueText), "unit"),
      where: t(isFighting(copy) ? "pattern.inBattle" : "pattern.onScene", { scene: copy.token?.parent?.name ?? "" }),
      mayLink: state.isGM && !isFighting(copy),
    }));
    return { copies };
  },
  actions: {
    openCopy(state, target) {
      const copy = copyAt(state, target);
      if (copy) openSheet(copy);
    },
    linkCopy: saves(async (state, target) => {
      const copy = copyAt(state, target);
      if (copy && state.isGM && !isFighting(copy)) await makeOneOfAKind(copy);
    }),
  },
};
