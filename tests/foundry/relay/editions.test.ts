import fc from "fast-check";
import { expect, test } from "vitest";
import { updated, updateTo } from "../../../src/foundry/platform/relay/editions.ts";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const edition = (id: string, value) => ({ id, value });

/** Few keys and values, so that two of them have much in common. */
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "a", null, undefined, false),
    fc.array(tie("value"), { maxLength: 2 }),
    tie("fields"),
  ),
  fields: fc
    .array(fc.tuple(fc.constantFrom("a", "b", "7", "fields", "keys", "constructor", "__proto__"), tie("value")), {
      maxLength: 4,
    })
    .map(Object.fromEntries),
}));

test("a chain of patches gives the JSON that sending each edition whole would", () => {
  fc.assert(
    fc.property(fc.array(fields, { minLength: 2, maxLength: 5 }), (values) => {
      let [sent, held] = [undefined, undefined];
      for (const [index, value] of values.entries()) {
        const next = edition(`e${index}`, value);
        held = updated(held, overTheWire(updateTo(next, sent)));
        sent = next;
        expect(JSON.stringify(held)).toBe(JSON.stringify(next));
      }
    }),
    { numRuns: 500 },
  );
});

test("ships keep the order in which the writer lists them", () => {
  const before = edition("1", { vessels: { fox: 1, owl: 2 } });
  const update = updateTo(edition("2", { vessels: { owl: 2, cat: 3, fox: 1 } }), before);
  expect(Object.keys(updated(before, update).value.vessels)).toEqual(["owl", "cat", "fox"]);
});

test("only what has changed is sent, and the rest stays the same object", () => {
  const before = edition("1", { fox: { cell: { x: 1, y: 2 }, trail: [{ x: 0 }] }, owl: { cell: { x: 5, y: 5 } } });
  const after = edition("2", overTheWire(before.value));
  after.value.fox.cell.x = 3;
  const update = updateTo(after, before);
  expect(update).toEqual({
    id: "2",
    base: "1",
    patch: { fields: { fox: { fields: { cell: { fields: { x: [3] } } } } } },
  });
  expect(updated(before, update).value.owl).toBe(before.value.owl);
  expect(before.value.fox.cell.x).toBe(1);
});

test("an object that was replaced by its equal leaves no trace, since that could betray a hidden change", () => {
  const value = { hunt: { contacts: [{ ship: "fox" }] } };
  expect(overTheWire(updateTo(edition("2", overTheWire(value)), edition("1", value)))).toEqual({ id: "2", base: "1" });
});

test("a tab that missed an edition, or has none, takes no patch but takes a whole one", () => {
  const [first, second, third] = [1, 2, 3].map((turn) => edition(`e${turn}`, { turn }));
  expect(updated(first, updateTo(third, second))).toBeNull();
  expect(updated(undefined, updateTo(third, second))).toBeNull();
  expect(updated(first, updateTo(third))).toEqual(third);
});
