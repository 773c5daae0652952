import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { build } from "vite";
import { findChromium } from "../scripts/chromium.ts";

async function pageScript(entry: string): Promise<string> {
  const lib = { entry, name: "bench", formats: ["iife" as const] };
  const [built] = [await build({ configFile: false, logLevel: "warn", build: { write: false, lib } })].flat();
  if (!built || !("output" in built)) throw new Error("The benchmark's page did not build.");
  return built.output[0].code;
}

/** A page with those scripts, the entry's exports as `bench`, and a `game` that can only speak English. */
export async function inBarePage<Result>(
  entry: string,
  scripts: readonly string[],
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const i18n = `{
    const english = ${readFileSync("lang/en.json", "utf8")}, known = {};
    const find = (key) => key.split(".").reduce((at, name) => at?.[name], english);
    const localize = (key) => (known[key] ??= find(key));
    window.game = { i18n: { lang: "en", localize, has: (key) => typeof localize(key) === "string" } };
  }`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    for (const path of scripts) await page.addScriptTag({ path });
    await page.addScriptTag({ content: i18n + (await pageScript(entry)) });
    return await work(page);
  } finally {
    await browser.close();
  }
}
