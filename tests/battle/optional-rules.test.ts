import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Draft } from "../../src/battle/state/draft.ts";
import { PHASES } from "../../src/battle/turn/phases.ts";
import { duel } from "../support/battle.ts";

test("a rule's phase takes its place in the turn", () => {
  expect(PHASES.map(({ id }) => id).join(" ")).toBe("orders initiative move ordnance missiles scan fire upkeep");
});

test("a draft calls the hooks of the rules that it was given, in order", () => {
  const calls = [];
  const listener = (name) => ({ hooks: { attack: (_, ...ships) => calls.push([name, ...ships]) } });
  const draft = new Draft(duel().state, () => 1, [listener("first"), {}, listener("second")]);
  draft.callHooks("attack", "a", "b");
  draft.callHooks("turnEnd");
  expect(calls).toEqual([
    ["first", "a", "b"],
    ["second", "a", "b"],
  ]);
});

test("each rule redacts what the one before it left of an event", () => {
  const splits = { redactEvent: (_, event) => ["a", "b"].map((side) => ({ ...event, audience: [side] })) };
  const silencesB = { redactEvent: (_, event) => (event.audience.includes("b") ? [] : [event]) };
  const draft = new Draft(duel().state, () => 1, [splits, silencesB]);
  draft.emit("sunSet", {});
  expect(draft.events).toEqual([{ code: "sunSet", values: {}, turn: 1, audience: ["a"] }]);
});

test("the core imports an optional rule's values only where it lists the rules or reads a scenario", () => {
  const files = ["battle", "autopilot", "encounter"]
    .flatMap((layer) => readdirSync(`src/${layer}`, { recursive: true }).map((file) => `${layer}/${file}`))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !/^battle\/(hunt|tutorial)\//.test(file));
  const importsOne = (file) =>
    /^import \{[^}]*\} from "[^"]*\/(hunt|tutorial)\//m.test(readFileSync(`src/${file}`, "utf8"));
  expect(files.filter(importsOne).sort()).toEqual([
    "autopilot/search.ts",
    "battle/optional-rules.ts",
    "battle/scenario/format.ts",
  ]);
});
