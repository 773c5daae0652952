import { readFileSync } from "node:fs";
import { vi } from "vitest";

/** Gives the test file a `game` that can do nothing but speak English. */
export function speakEnglish() {
  const english = JSON.parse(readFileSync("lang/en.json", "utf8"));
  const localize = (key) => key.split(".").reduce((at, name) => at?.[name], english);
  vi.stubGlobal("game", { i18n: { lang: "en", localize, has: (key) => typeof localize(key) === "string" } });
}
