// What a ship or a character is under, on its sheet.
import { bearerName } from "../../../battle/conditions/bearer-name.ts";
import { placedOn } from "../../../battle/conditions/in-force.ts";
import { stationName } from "../../../battle/state/names.ts";
import { dmsInUse } from "../../../rules/condition.ts";
import { carriedBy } from "../../../rules/ship/carried.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { carriersOf } from "../../documents/ships/conditions.ts";
import { idOf } from "../../platform/casts.ts";
import { dmsText } from "../../platform/words/conditions.ts";
import { t } from "../../platform/words/words.ts";
import type { Panel, SheetState } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { placedTerms } from "./describe.ts";

interface ConditionRow {
  readonly name: string;
  readonly text: string;
  /** Of the actor's item, if it has one for it. */
  readonly id?: string;
  /** It is a condition Item, and not a component or gear, which have their own lists. */
  readonly isOwn?: boolean;
}

function itemRows(actor: Actor.Implementation): ConditionRow[] {
  return carriersOf(actor).flatMap(({ item, source: { dms } }) => {
    const isOwn = item.type === "condition";
    return isOwn || dmsInUse(dms).length > 0 ? [{ id: idOf(item), name: item.name, text: dmsText(dms), isOwn }] : [];
  });
}

/** Those of its crew, and those of its battle. */
function borrowedRows({ ship, view, id }: ShipState): ConditionRow[] {
  const ofCrew = carriedBy(ship).flatMap(({ name, dms, station }) =>
    station ? [{ name, text: t("conditions.from", { source: stationName(ship, station), terms: dmsText(dms) }) }] : [],
  );
  const placed = (view.ended ? [] : placedOn(view, id)).map((each) => ({
    name: each.name,
    text: t("conditions.fromBattle", { bearer: bearerName(view, each.on), terms: placedTerms(view, each) }),
  }));
  return [...ofCrew, ...placed];
}

function conditionsPanel<State extends SheetState<Actor.Implementation>>(
  title: KeyUnder<"conditions.panel">,
  others: (state: State) => ConditionRow[],
): Panel<State> {
  return {
    template: "conditions/carried",
    place: title === "ship" ? "main" : "side",
    context(state) {
      const conditions = [...itemRows(state.document), ...others(state)];
      return state.editing || conditions.length > 0 ? { title: t(`conditions.panel.${title}`), conditions } : null;
    },
    actions: { pickCondition: async ({ document }) => (await import("./carry-window.ts")).openCarrying(document) },
  };
}

export const shipConditionsPanel = conditionsPanel("ship", borrowedRows);
export const talentsPanel = conditionsPanel("character", () => []);
