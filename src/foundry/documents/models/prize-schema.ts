import { BOUNDS } from "../../../rules/bounds.ts";
import { CAPTURES, FATES, NO_PRIZE, type Prize } from "../../../voyage/state/prize.ts";
import { bounded, boundedOrNull, choice, flag, group, listOf, text, type SchemaField } from "./fields.ts";

export function prizeField(): SchemaField {
  const figure = { ...BOUNDS.credits, min: 0 };
  return group({
    of: text(),
    by: listOf(text()),
    battle: text(),
    how: choice(CAPTURES, NO_PRIZE.how),
    at: text(),
    fate: choice(FATES, NO_PRIZE.fate),
    keeper: text(),
    hands: group({ crew: bounded(0, BOUNDS.count), marines: bounded(0, BOUNDS.count) }),
    value: boundedOrNull(figure),
    bounty: boundedOrNull(figure),
    isBountyPaid: flag(),
    isStocked: flag(),
    isDealtWith: flag(),
  } satisfies Record<keyof Prize, SchemaField>);
}
