import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { packDocuments } from "../../scripts/pack-documents.ts";
import { FORMAT } from "../../src/exchange/foundry-data/format.ts";
import { upgraded, upgradeSource } from "../../src/foundry/documents/format/migration.ts";

const TWO = [
  { ship: ({ size, ...rest }) => ({ ...rest, tons: size }) },
  { gear: () => ({}), ship: (ship) => Object.assign(ship, { tons: ship.tons * 2 }) },
];

test("data goes through the migrations after its own format, in order, and the original is not changed", () => {
  const old = { tons: 100 };
  expect(upgraded(TWO, "ship", { size: 100 }, 1)).toEqual({ tons: 200 });
  expect(upgraded(TWO, "ship", old, 2)).toEqual({ tons: 200 });
  expect(old).toEqual({ tons: 100 });
  expect(upgraded(TWO, "ship", old, 3)).toBe(old);
  expect(upgraded(TWO, "planet", old, 1)).toBe(old);
});

test("a source is migrated in place and once; an update and a newer source are not", () => {
  const sources = [{ format: 1, size: 100 }, { tons: 100 }, { format: 4, tons: 100 }];
  for (const source of [...sources, ...sources]) upgradeSource(TWO, "ship", source);
  expect(sources).toEqual([{ format: 3, tons: 200 }, { tons: 100 }, { format: 4, tons: 100 }]);
});

test("a migration that throws leaves the source whole", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const source = { format: 1, size: 100 };
  upgradeSource([...TWO, { ship: () => JSON.parse("{") }], "ship", source);
  expect(source).toEqual({ format: 1, size: 100 });
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test("every format has a saved world", () => {
  for (let format = 1; format <= FORMAT; format++) {
    expect(existsSync(`tests/fixtures/world-format-${format}.json`), `format ${format}`).toBe(true);
  }
});

test("the compendia and the importers write the present format", () => {
  const documents = Object.values(packDocuments()).flat();
  const formats = documents
    .flatMap((each) => [each, ...(each.items ?? [])])
    .flatMap(({ system }) => system?.format ?? []);
  expect(new Set(formats)).toEqual(new Set([FORMAT]));
});
