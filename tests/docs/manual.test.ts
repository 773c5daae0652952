import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/battle/commands.ts";
import { UNDO_DEPTH } from "../../src/battle/storage/journal.ts";
import { ENCOUNTER_COMMAND } from "../../src/encounter/commands.ts";
import { MOST_CONTACTS } from "../../src/encounter/setup.ts";
import * as rules from "../../src/rules/index.ts";
import { LIMITS } from "../../src/rules/limits.ts";

const read = (file) => readFileSync(file, "utf8");

function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));
}

function found(text, pattern) {
  return [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
}

const PAGES = ["README.md", ...filesIn("docs", ".md")];
const MACROS = read("docs/macros.md");

function section(heading) {
  return MACROS.split(/^## /m).find((part) => part.startsWith(heading));
}

/** The API cannot be loaded without Foundry, so its members are read from its source. */
function apiMembers() {
  const sources = filesIn("src/foundry", ".ts").map(read);
  const declared = (name) => {
    const source = sources.find((text) => text.includes(`const ${name} =`));
    const { statements } = ts.createSourceFile("api.ts", source, ts.ScriptTarget.Latest);
    const declarations = statements.flatMap((statement) => statement.declarationList?.declarations ?? []);
    return declarations.find((each) => each.name.text === name).initializer;
  };
  const membersOf = (node, path) => {
    if (node && ts.isIdentifier(node) && node.text.endsWith("_API")) return membersOf(declared(node.text), path);
    const literal = node && ts.isCallExpression(node) ? node.arguments[0] : node;
    if (!literal || !ts.isObjectLiteralExpression(literal)) return [path];
    return literal.properties.flatMap(({ name, initializer }) => membersOf(initializer, `${path}.${name.text}`));
  };
  return membersOf(declared("API"), "api");
}

describe("the page for macros has", () => {
  test("every member of the API, and no other", () => {
    expect(found(MACROS, /`(api(?:\.\w+)+)/g)).toEqual(apiMembers().sort());
  });

  test("every hook, and no other", () => {
    const source = filesIn("src", ".ts").map(read).join();
    expect(found(section("Hooks"), /`(vectorBroadside\.\w+)/g)).toEqual(found(source, /"(vectorBroadside\.\w+)/g));
  });

  test("every command of a battle, with its fields", () => {
    const rows = [...section("Commands").matchAll(/^\| `(\w+)` +\|([^|]*)/gm)];
    const fieldsOf = ({ schema }) =>
      Object.entries(schema.entries).map(([name, { type }]) => (type === "optional" ? `${name}?` : name));
    expect(Object.fromEntries(rows.map(([, type, fields]) => [type, found(fields, /`([\w?]+)`/g)]))).toEqual(
      Object.fromEntries(Object.entries(COMMANDS).map(([type, rule]) => [type, fieldsOf(rule).sort()])),
    );
  });

  test("every command of an encounter", () => {
    const types = ENCOUNTER_COMMAND.options.flatMap(({ entries: { type } }) => type.options ?? type.literal);
    const firstColumn = found(section("An encounter"), /^\| ([^|]+)/gm).join();
    expect(found(firstColumn, /`(\w+)`/g)).toEqual(types.sort());
  });

  test("every function of the package, and no other", () => {
    expect(found(section("The rules as functions"), /^\| `(\w+)\(/gm)).toEqual(Object.keys(rules).sort());
  });

  test("the usage of every broadside command", () => {
    const names = found(read("src/cli/main.ts"), /^import \{ \w+ \} from "\.\/(\w+)\.ts"/gm);
    const usages = names.map(
      (name) => `broadside ${name} ${/(?:usage:|USAGE =)\s+"(.+)"/.exec(read(`src/cli/${name}.ts`))[1]}`,
    );
    expect(
      found(section("The command"), /^\| `(broadside [^`]+)`/gm).map((usage) => usage.replace("\\|", "|")),
    ).toEqual(usages);
  });
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const broken = found(read(page).replace(/```.*?```/gs, ""), /\]\((?!https:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return true;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
    return (
      anchor !== undefined &&
      !found(read(target), /^#+ (.+)$/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken).toEqual([]);
});

test("every page is in its index", () => {
  const unlisted = (index, folder, linkTo) =>
    readdirSync(folder).filter((name) => name.endsWith(".md") && !read(index).includes(`(${linkTo(name)})`));
  expect(unlisted("README.md", "docs", (name) => `docs/${name}`)).toEqual([]);
  expect(unlisted("docs/rules.md", "docs/rules", (name) => `rules/${name}`)).toEqual([]);
  expect(unlisted("docs/rulings.md", "docs/rules", (name) => `rules/${name}#rulings`)).toEqual([]);
});

test.each(["docs/gm.md", "docs/player.md"])("every name in bold in %s is one that the screen shows", (page) => {
  const wordsIn = (value) => (typeof value === "string" ? value : Object.values(value).flatMap(wordsIn));
  const words = filesIn("lang", ".json").flatMap((file) => wordsIn(JSON.parse(read(file))));
  const packs = JSON.parse(read("system.json")).packs.map(({ label }) => label);
  const shown = new Set([...words, ...packs].map((text) => text.replace(/ ?\{\w+\}/g, "").trim()));
  const names = found(read(page), /\*\*([^*]+)\*\*/g).map((name) => name.replace(/\s+/g, " "));
  expect(names.filter((name) => !shown.has(name))).toEqual([]);
});

test("the page of limits has the game's figures", () => {
  const rows = [...read("docs/limits.md").matchAll(/^\| (.+?) +\| ([\d,]+) +\|/gm)];
  expect(Object.fromEntries(rows.map(([, what, most]) => [what, Number(most.replaceAll(",", ""))]))).toMatchObject({
    "Ships in a battle": LIMITS.shipsPerBattle,
    "Planets in a battle": LIMITS.planetsPerBattle,
    "Contacts in an encounter": MOST_CONTACTS,
    "Mounts on a ship": LIMITS.mountsPerShip,
    "Weapons of a kind in a mount": LIMITS.weaponsPerMount,
    Tons: LIMITS.tons,
    "Skill level": LIMITS.skill,
    "Cells from the middle of the map": LIMITS.coordinate,
    "Shots in a command": LIMITS.shotsPerCommand,
    "Steps that undo takes back": UNDO_DEPTH,
  });
});

test("the README's test command is the one that CI runs", () => {
  expect(read("README.md")).toContain(`\n${read(".ci/run").trim().split("\n").at(-1)} `);
});
