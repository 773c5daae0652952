// What a window keeps when it is redrawn in place, on markup of the test's own.
import { expect, test } from "@playwright/test";
import { build } from "vite";

let script: string;

test.beforeAll(async () => {
  const lib = { entry: "src/foundry/platform/windows/patch.ts", formats: ["iife"], name: "patch" };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
  script = output[0].code;
});

/** Shows `html`, and gives the function that redraws it. */
async function show(page, html) {
  await page.setContent(`<main>${html}</main>`);
  await page.addScriptTag({ content: script });
  return (innerHTML) =>
    page.evaluate((innerHTML) => {
      const fresh = Object.assign(document.createElement("main"), { innerHTML });
      patch.patchKeepingFocus(document.querySelector("main"), fresh);
    }, innerHTML);
}

test("half-typed text keeps its caret, and other fields show what is stored", async ({ page }) => {
  const form = (value) =>
    `<input name="a" value="${value}"><input name="b" value="${value}"><textarea name="c">${value}</textarea>`;
  const redraw = await show(page, form("old"));
  for (const [name, stored] of [
    ["a", "new"],
    ["c", "newer"],
  ]) {
    const field = page.locator(`[name=${name}]`);
    await field.fill("Dat");
    await field.press("ArrowLeft");
    await redraw(`<p>Hit!</p>${form(stored)}`);
    await page.keyboard.type("r");
    await expect(field).toHaveValue("Dart");
    await expect(field).toHaveJSProperty("defaultValue", stored);
    await expect(page.locator("[name=b]")).toHaveValue(stored);
  }
  await expect(page.locator("[id]")).toHaveCount(0);
});

test("what was typed or pressed in one row never passes to the next", async ({ page }) => {
  const row = (id) =>
    `<p data-item-id="${id}"><input name="tons" value="1"><button data-action="delete" onclick="document.title += '${id}'">Delete</button></p>`;
  const redraw = await show(page, row("a") + row("b") + row("c"));
  await page.locator("input").first().fill("99");
  await redraw(row("b") + row("c"));
  await expect(page.locator("input").first()).toHaveValue("1");
  await page.getByRole("button").first().hover();
  await page.mouse.down();
  await redraw(row("c"));
  await page.mouse.up();
  expect(await page.title()).toBe("");
  await page.mouse.down();
  await redraw(row("c") + row("d"));
  await page.mouse.up();
  expect(await page.title()).toBe("c");
});

test("scrolling, open details and a list that stores nothing stay as the user left them", async ({ page }) => {
  const options = "<option>x</option><option>y</option>";
  const panel = (text) =>
    `<div style="height: 90px; overflow: auto"><details><summary>More</summary>${text}</details><select>${options}</select><select name="stored">${options}</select><p style="height: 900px"></p></div>`;
  const redraw = await show(page, panel("before"));
  await page.getByText("More").click();
  for (const list of await page.locator("select").all()) await list.selectOption("y");
  await page.locator("div").evaluate((box) => (box.scrollTop = 200));
  await redraw(panel("after"));
  await expect(page.locator("details[open]")).toContainText("after");
  await expect(page.locator("select").first()).toHaveValue("y");
  await expect(page.locator("select").last()).toHaveValue("x");
  await expect(page.locator("div")).toHaveJSProperty("scrollTop", 200);
});
