// Putting conditions on and taking them off: by the GM, at the start, and as their time runs out.
import * as v from "valibot";
import { CONDITION_FIELDS } from "../../rules/condition-schema.ts";
import { dmsInUse, hasDms } from "../../rules/condition.ts";
import { LIMITS } from "../../rules/limits.ts";
import { confinedTo } from "../../rules/ship/carried.ts";
import { stationsOf } from "../../rules/ship/crew.ts";
import { signed, word } from "../../rules/words.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { refuse } from "../state/refused.ts";
import { hasCome, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, PlacedCondition } from "../state/state.ts";
import { findSide } from "../state/teams.ts";
import { bearerName } from "./bearer-name.ts";
import { asAboard, firstTurn, turnsLeft } from "./in-force.ts";
import { bearerSchema, isRenewal, type Placing } from "./placing.ts";

function check(battle: Battle, placing: Placing): void {
  const { name, on } = placing;
  if (!hasDms(placing)) refuse("conditionEmpty", { condition: name });
  if (on.kind === "side" && !findSide(battle, on.side)) refuse("noSuchSide");
  if (on.kind === "area" && battle.map.grid === "line" && on.cell.y !== 0) refuse("offTheTrack");
  if (on.kind !== "ship") return;
  const ship = sheetOf(battle, vesselOf(battle, on.ship).id);
  if (!on.station) return;
  if (!stationsOf(ship).includes(on.station)) refuse("noSuchMount", { ship: ship.name });
  if (!hasDms(confinedTo(on.station, placing))) refuse("conditionIdle", { condition: name });
}

/** It takes the place of one with the same id, or of the same name on the same bearer. */
export function putOn(draft: Draft, id: string, placing: Placing): PlacedCondition {
  const { battle } = draft;
  check(battle, placing);
  const { name, dms, on, turns = null } = placing;
  const until = turns === null ? null : firstTurn(battle) + turns - 1;
  const placed = { id, name, dms: Object.fromEntries(dmsInUse(dms)), on, until };
  const others = battle.conditions.filter((each) => each.id !== id && !isRenewal(each, placed));
  if (others.length >= LIMITS.conditionsPerBattle) refuse("tooManyConditions", { most: LIMITS.conditionsPerBattle });
  const at = battle.conditions.findIndex((each) => !others.includes(each));
  draft.set({ conditions: others.toSpliced(at < 0 ? others.length : at, 0, placed) });
  return placed;
}

function termsOf(battle: Battle, placed: PlacedCondition): Line[] {
  const turns = turnsLeft(battle, placed);
  const dms = dmsInUse(asAboard(placed).dms).map(([kind, value]): Line => ({
    code: kind === "thrust" ? "conditionThrust" : "conditionDm",
    values: { what: word(`conditions.dm.${kind}`), value: signed(value) },
  }));
  return turns === null ? dms : [...dms, { code: "conditionLasts", values: { turns } }];
}

/** Only those who know of the bearer hear of it. A hunt narrows an event about a ship by itself. */
function announce(draft: Draft, code: "conditionOn" | "conditionOff", placed: PlacedCondition): void {
  const { battle } = draft;
  const { name, on } = placed;
  const values = { condition: name, bearer: bearerName(battle, on) };
  const details = code === "conditionOn" ? { results: termsOf(battle, placed) } : {};
  if (on.kind === "side" && !hasCome(battle, on.side)) draft.emit(code, values, { ...details, audience: [] });
  else if (on.kind !== "ship") draft.emit(code, values, details);
  else if (vesselOf(battle, on.ship).status === "reserve") draft.tell(on.ship, code, values, details);
  else draft.emit(code, values, { ...details, ship: on.ship });
}

function takeOff(draft: Draft, placed: PlacedCondition): void {
  draft.set({ conditions: draft.battle.conditions.filter((each) => each !== placed) });
  announce(draft, "conditionOff", placed);
}

/** As a turn begins. */
export function expireConditions(draft: Draft): void {
  const { conditions, turn } = draft.battle;
  for (const placed of conditions) if (placed.until !== null && placed.until < turn) takeOff(draft, placed);
}

export const setCondition = commandRule({
  schema: v.object({ id: ID, ...CONDITION_FIELDS, on: bearerSchema(ID) }),
  authority: () => GM_ONLY,
  run: (draft, { id, ...placing }) => announce(draft, "conditionOn", putOn(draft, id, placing)),
});

export const removeCondition = commandRule({
  schema: v.object({ id: ID }),
  authority: () => GM_ONLY,
  run: (draft, { id }) =>
    takeOff(draft, draft.battle.conditions.find((each) => each.id === id) ?? refuse("noSuchCondition")),
});
