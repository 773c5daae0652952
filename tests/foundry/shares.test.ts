import { expect, test } from "vitest";
import { shareOut } from "../../src/foundry/features/start/shares.ts";

const DEALT_TO_FOUR = ["ann", "bo", "cy", "di", "ann"];

test.each([
  ["everyone is here", DEALT_TO_FOUR, { ann: 0, bo: 0, cy: 0, di: 0 }, DEALT_TO_FOUR],
  ["one player is here", DEALT_TO_FOUR, { cy: 0 }, ["cy", "cy", "cy", "cy", "cy"]],
  ["two keep their own and share the rest", DEALT_TO_FOUR, { bo: 0, cy: 0 }, ["bo", "bo", "cy", "cy", "bo"]],
  ["a second player has come", ["ann", "ann", "ann"], { ann: 0, bo: 0 }, ["ann", "bo", "ann"]],
  ["one has two from the GM already", [undefined, undefined], { ann: 2, bo: 0 }, ["bo", "bo"]],
])("a crew is shared out when %s", (_, holders, here, takers) => {
  expect(shareOut(holders, new Map(Object.entries(here)))).toEqual(takers);
});
