// A condition with what it is to go on, as a command, a set-up or a scenario gives it.
import * as v from "valibot";
import { BOUNDS } from "../../rules/bounds.ts";
import { CONDITION_FIELDS } from "../../rules/condition-schema.ts";
import type { ConditionDefinition } from "../../rules/condition.ts";
import { sameCell } from "../../rules/flight/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CELL, ID, STATION, wholeNumber } from "../state/command.ts";
import type { Bearer, PlacedCondition, ShipId } from "../state/state.ts";

export interface Placing<Ref = ShipId> extends ConditionDefinition {
  readonly on: Bearer<Ref>;
}

/** `ship` is how a ship is named. */
export function bearerSchema<Ref>(ship: v.GenericSchema<Ref>): v.GenericSchema<Bearer<Ref>> {
  return v.variant("kind", [
    v.strictObject({ kind: v.literal("battle") }),
    v.strictObject({ kind: v.literal("side"), side: ID }),
    v.strictObject({ kind: v.literal("ship"), ship, station: v.optional(STATION) }),
    v.strictObject({
      kind: v.literal("area"),
      cell: CELL,
      radius: wholeNumber(BOUNDS.areaRadius.min, BOUNDS.areaRadius.max),
    }),
  ]);
}

type Written<Ref> = Omit<Placing<Ref>, "turns"> & { readonly turns?: number | null | undefined };

export function placingsSchema<Ref>(ship: v.GenericSchema<Ref>): v.GenericSchema<Written<Ref>[], Placing<Ref>[]> {
  const placing = v.strictObject({ ...CONDITION_FIELDS, on: bearerSchema(ship) });
  return v.pipe(v.array(placing), v.maxLength(LIMITS.conditionsPerBattle));
}

/** The same conditions, with their ships named in another way. */
export function renamedPlacings<From, To>(
  placings: readonly Placing<From>[],
  rename: (ship: From) => To,
): Placing<To>[] {
  return placings.map(({ on, ...definition }) => ({
    ...definition,
    on: on.kind === "ship" ? { ...on, ship: rename(on.ship) } : on,
  }));
}

/** Whether the two have one name and one bearer, so that the newer renews the older. */
export function isRenewal(a: Pick<PlacedCondition, "name" | "on">, b: Pick<PlacedCondition, "name" | "on">): boolean {
  const [one, other] = [a.on, b.on];
  if (a.name !== b.name) return false;
  if (one.kind === "side") return other.kind === "side" && one.side === other.side;
  if (one.kind === "ship") return other.kind === "ship" && one.ship === other.ship && one.station === other.station;
  return one.kind === "area" ? other.kind === "area" && sameCell(one.cell, other.cell) : other.kind === "battle";
}
