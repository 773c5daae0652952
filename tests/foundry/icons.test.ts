import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

interface Icon {
  /** Every release that drew it anew, Pro ones included. */
  changes: string[];
  familyStylesByLicense: { free: { style: string }[] };
}

const METADATA = "node_modules/@fortawesome/fontawesome-free/metadata/icon-families.json";
const ICONS: Record<string, Icon> = JSON.parse(readFileSync(METADATA, "utf8"));

/** Foundry v13 has Font Awesome 6 Pro, v14 has 7 Pro, and the practice table 7 Free. */
function isEverywhere(classes: string): boolean {
  const [, style = "solid", name] = /^(?:fa-(solid|regular) )?fa-(.*)/.exec(classes);
  const icon = ICONS[name];
  const isFree = icon?.familyStylesByLicense.free.some((each) => each.style === style);
  return Boolean(isFree) && parseInt(icon.changes[0]) < 7;
}

function iconsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(ts|hbs|json|scss)$/.test(path))
    .flatMap((path) => readFileSync(join(folder, path), "utf8").match(/\b(fa-(solid|regular) )?fa-[a-z\d-]+/g) ?? [])
    .filter((classes) => !/^fa-(solid|regular|fw)$/.test(classes));
}

test("every icon that the system names is in v13, in v14 and at the practice table", () => {
  const used = ["src", "templates", "packs", "lang", "styles"].flatMap(iconsIn);
  expect(used).toContain("fa-solid fa-hexagon");
  expect(used.filter((classes) => !isEverywhere(classes))).toEqual([]);
});

test("an icon that is new in 7, misspelled or in a style of Pro's is caught", () => {
  expect(ICONS).toHaveProperty("bus-side");
  expect(["fa-solid fa-bus-side", "fa-solid fa-hexagone", "fa-regular fa-meteor"].filter(isEverywhere)).toEqual([]);
});
