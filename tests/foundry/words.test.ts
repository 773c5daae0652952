import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { say } from "../../src/cli/words.ts";

const ENGLISH = readFileSync("lang/en.json", "utf8");

/** The words module as a browser with that language loads it. */
async function speaking(lang, texts) {
  const localize = (key) => key.split(".").reduce((at, name) => at?.[name], texts);
  vi.stubGlobal("game", { i18n: { lang, localize, has: (key) => typeof localize(key) === "string" } });
  vi.resetModules();
  return import("../../src/foundry/platform/words/words.ts");
}

test("a count takes the right form of its noun, at the table and in the command", async () => {
  const { t } = await speaking("en", JSON.parse(ENGLISH));
  for (const words of [t, say]) {
    expect(words("refusal.noJumpFuel", { tons: 1 })).toBe("A jump takes 1 ton of fuel.");
    expect(words("refusal.noJumpFuel", { tons: 20 })).toBe("A jump takes 20 tons of fuel.");
  }
});

test("a translation can have more plural forms than English, with no code", async () => {
  const tons = { one: "{count} tona", few: "{count} tony", many: "{count} ton", other: "{count} tony" };
  const { t, listText } = await speaking("pl", { VB: { fuel: "Paliwo: {left:tons}", counted: { tons } } });
  expect([1, 3, 5].map((left) => t("fuel", { left }))).toEqual(["Paliwo: 1 tona", "Paliwo: 3 tony", "Paliwo: 5 ton"]);
  expect(listText(["A", "B", "C"])).toBe("A, B i C");
});

test("every noun that a text counts has its forms", () => {
  const nouns = new Set([...ENGLISH.matchAll(/\{\w+:(\w+)\}/g)].map(([, noun]) => noun));
  expect([...nouns].sort()).toEqual(Object.keys(JSON.parse(ENGLISH).VB.counted).sort());
});
