import { expect, test, vi } from "vitest";
import { numbered } from "../../src/foundry/documents/ships/namesakes.ts";

vi.mock("../../src/foundry/platform/casts.ts", () => ({}));

test("namesakes are numbered, round the names that others have already", () => {
  expect(numbered(["Raider", "Mule", "Raider", "Raider 2", "Raider"])).toEqual([
    "Raider",
    "Mule",
    "Raider 3",
    "Raider 2",
    "Raider 4",
  ]);
  expect(numbered(["Raider", "Mule"], ["Raider", "Raider 2"])).toEqual(["Raider 3", "Mule"]);
});
