import { placedOn } from "../../../battle/conditions/in-force.ts";
import { isPresent, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { carriedBy } from "../../../rules/ship/carried.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { dmsText } from "../../platform/words/conditions.ts";
import { t } from "../../platform/words/words.ts";
import type { Badge, Row, TrackerContext } from "../../surfaces/tracker/context.ts";
import { CONDITION_ICON, placedText } from "./describe.ts";

/** One for all that the ship is under, but for what is on the whole battle. Its tooltip gives the DMs. */
export function conditionBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  if (view.ended) return [];
  const placed = placedOn(view, ship).filter(({ on }) => on.kind !== "battle");
  const carried = isPresent(vesselOf(view, ship)) ? carriedBy(sheetOf(view, ship)) : [];
  const [first, ...more] = new Set([...placed, ...carried].map(({ name }) => name));
  if (first === undefined) return [];
  const lines = new Set([
    ...placed.map((each) => placedText(view, each)),
    ...carried.map(({ name, dms }) => t("conditions.line", { title: name, terms: dmsText(dms) })),
  ]);
  const text = more.length > 0 ? t("conditions.several", { count: more.length + 1 }) : first;
  return [{ text, icon: CONDITION_ICON, tone: "accent", hint: [...lines].join(" ") }];
}

/** Those that are on no one ship. */
export function conditionNotices({ view }: TrackerContext): Row[] {
  const notes = view.conditions.flatMap((each) => (each.on.kind === "ship" ? [] : [placedText(view, each)]));
  return notes.length > 0 ? [{ notes }] : [];
}

export function conditionTools({ view }: TrackerContext): Button[] {
  const press = async (): Promise<void> => (await import("./open.ts")).openForBattle();
  return view.ended
    ? []
    : [{ key: "conditions", label: t("conditions.title"), icon: CONDITION_ICON, bare: true, press }];
}
