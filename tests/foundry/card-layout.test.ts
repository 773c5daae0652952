import { expect, test } from "vitest";
import { listedOf } from "../../src/foundry/surfaces/chat/layout.ts";

test("a long card lists the damage that followed a command, and folds a fleet's launches away", () => {
  const launches = Array.from({ length: 8 }, (_, at) => ({ code: "launch", values: { at } }));
  const [miss, hit] = ["unharmed", "harm.hits"].map((code) => ({ code: "missileStrike", results: [{ code }] }));
  expect(listedOf([...launches, miss, hit], [])).toEqual([...launches.slice(0, 4), hit]);
});
