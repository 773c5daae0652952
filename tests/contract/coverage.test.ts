// Whatever docs/macros.md promises, the contract must call. It is read as code, so a name in a comment does not count.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const PARTS = readFileSync("docs/macros.md", "utf8").split(/^## /m);

function nodesIn(...paths: string[]): ts.Node[] {
  const within = (node) => [node, ...node.getChildren().flatMap(within)];
  return paths.flatMap((path) =>
    within(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true)),
  );
}

const inFolder = (folder) => readdirSync(folder).map((name) => join(folder, name));
const BROWSER = nodesIn(...inFolder("tests/e2e/contract"));
const PACKAGE = nodesIn("tests/contract/rules.test.ts");
const CLI = [...nodesIn("tests/contract/cli.test.ts"), ...BROWSER];

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const keysOf = (node) =>
  ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.getText() ?? []) : [];
const callsOf = (nodes, name) =>
  nodes.filter((node) => ts.isCallExpression(node) && node.expression.getText().replace(/\s/g, "") === name);

/** The first two cells of each row of the tables under that heading, or under any. */
function rows(heading = "") {
  const text = PARTS.filter((part) => part.startsWith(heading)).join("");
  return [...text.matchAll(/^\| (`.+?) \|(.*?)\|/gm)].map(([, first, second]) => [first, second]);
}

/** What is missing of a signature such as `api.fire(actor, mounts, {arm, dialog})`. */
function uncalled(nodes, signature) {
  const [, name, parameters] = /^([\w.]+)\((.*)\)$/.exec(signature);
  const given = callsOf(nodes, name).map((call) => call.arguments);
  const count = all(parameters.replace(/\{.*?\}/g, "options"), /(\w+)/g).length;
  const options = all(all(parameters, /\{(.*?)\}/g).join(), /(\w+)/g);
  const keys = given.flat().flatMap((node) => (node.elements ?? [node]).flatMap(keysOf));
  return [
    ...(given.some(({ length }) => length >= count) ? [] : [signature]),
    ...options.filter((key) => !keys.includes(key)).map((key) => `${name} ${key}`),
  ];
}

/** What is missing of the commands of these rows, in the calls of that function. */
function ungiven(commands, sender) {
  const given = callsOf(BROWSER, sender).map((call) => call.arguments.find(ts.isObjectLiteralExpression));
  return commands.flatMap(([types, fields]) =>
    all(types, /`(\w+)`/g).flatMap((type) => {
      const isIt = (command) => command?.properties.some((each) => each.getText() === `type: "${type}"`);
      const keys = given.filter(isIt).flatMap(keysOf);
      return ["type", ...all(fields, /`(\w+)\??`/g)]
        .filter((key) => !keys.includes(key))
        .map((key) => `${type} ${key}`);
    }),
  );
}

function expectCovered(promised, missing) {
  expect(promised, "the page's table").not.toEqual([]);
  expect(missing(promised), "what the contract does not call").toEqual([]);
}

test("every member of the API, with each argument and option", () => {
  const signatures = rows().flatMap(([member]) => all(member, /`(api\.[^`]+)`/g));
  expectCovered(signatures, (each) => each.flatMap((signature) => uncalled(BROWSER, signature)));
});

test("every function of the rules, from the package and from the API", () => {
  const signatures = rows("The rules as functions").flatMap(([member]) => all(member, /`([^`]+)`/g));
  expectCovered(signatures, (each) =>
    each.flatMap((signature) => [
      ...uncalled(PACKAGE, `rules.${signature}`),
      ...uncalled(BROWSER, `api.rules.${signature}`),
    ]),
  );
});

test("every command of a battle, with each field", () => {
  expectCovered(rows("Commands"), (commands) => ungiven(commands, "give"));
});

test("every command of an encounter, with each field", () => {
  const commands = rows("An encounter").filter(([first]) => !first.startsWith("`api."));
  expectCovered(commands, () => ungiven(commands, "tell"));
});

test("every dealing, with each field", () => {
  const dealings = rows("Books and voyage").filter(([first]) => !first.startsWith("`api."));
  expectCovered(dealings, () => ungiven(dealings, "deal"));
});

test("every hook", () => {
  const heard = callsOf(BROWSER, "Hooks.on").map((call) => call.arguments[0].text);
  const hooks = rows("Hooks").flatMap(([hook]) => all(hook, /`([^`]+)`/g));
  expectCovered(hooks, () => hooks.filter((hook) => !heard.includes(hook)));
});

test("every broadside command, with each flag", () => {
  const runs = callsOf(CLI, "broadside").map((call) => call.arguments.map(({ text }) => text));
  const usages = rows("The command").map(([usage]) => [
    ...all(usage, /broadside (\w+)/g),
    ...all(usage, /(--[\w-]+)/g),
  ]);
  expectCovered(usages, () =>
    usages.flatMap((words) => {
      const used = runs.filter(([name]) => name === words[0]).flat();
      return words.filter((word) => !used.includes(word)).map((word) => `${words[0]} ${word}`);
    }),
  );
});
