import { describe, expect, test } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { battleSeed, simulateBattle } from "../../src/autopilot/simulate.ts";
import { underWay } from "../../src/battle/opening/opening.ts";
import { AUTOPILOT_OFF } from "../../src/battle/state/initial.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { HOME_PORT, shippedSector } from "../../src/exchange/sectors/shipped.ts";
import { FIRST_STOP, RAIDER_MORALE, starterRaider, starterTrader } from "../../src/foundry/features/starter/cast.ts";
import { guidePlace } from "../../src/foundry/features/starter/place.ts";
import { stageInSpace } from "../../src/foundry/features/starter/stage.ts";
import { pageToOpen, STEPS, stepFor, type Facts } from "../../src/foundry/features/starter/steps.ts";
import { outsideTheWell } from "../../src/opposition/meeting.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { switchesOf } from "../../src/rules/switches/presets.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import { planetOf } from "../../src/voyage/travel/contact-scene.ts";
import { fuelToJump, withFuel } from "../../src/voyage/travel/fuel.ts";
import { duel } from "../support/battle.ts";

const START: Facts = {
  ...{ place: "home", couldLoad: true, needsFuel: true, hasMet: false, encounter: null, battle: null },
  ...{ isPhaseDone: false, isBeaten: false, prize: null, couldPay: false, skipped: [] },
};
const MET = { place: "away", hasMet: true, couldPay: true } as const;
const PRIZE = { isHeld: true, isAlongside: true, isPlundered: false, hasBounty: true };

describe("the guide's steps", () => {
  test.each<[string, Partial<Facts>, string]>([
    ["a new campaign", {}, "load"],
    ["a full hold", { couldLoad: false }, "fuel"],
    ["fuel bought first", { needsFuel: false }, "load"],
    ["a ship that is ready", { couldLoad: false, needsFuel: false }, "jump"],
    ["skipped steps", { skipped: ["load", "fuel"] }, "jump"],
    ["a skipped jump", { skipped: ["load", "fuel", "jump"] }, "contact"],
    ["an arrival at any world, with a bill due", { place: "away", couldPay: true }, "contact"],
    ["a misjump into empty space", { place: "space" }, "astray"],
    ["a deleted sector", { place: "offMap" }, "offMap"],
    ["a skipped raider", { place: "away", couldPay: true, skipped: ["contact"] }, "bill"],
    ["a crew that runs", { ...MET, encounter: "engagement" }, "engagement"],
    ["a sweep that has been made", { ...MET, encounter: "detection", isPhaseDone: true }, "onward"],
    ["a battle that has yet to be opened", { ...MET, encounter: "battle" }, "joining"],
    ["a boarding within an encounter", { ...MET, encounter: "battle", battle: "melee" }, "melee"],
    ["a prize before the encounter is finished", { ...MET, encounter: "resolution", prize: PRIZE }, "resolution"],
    ["a prize", { ...MET, prize: PRIZE }, "plunder"],
    ["a plundered prize", { ...MET, prize: { ...PRIZE, isPlundered: true } }, "bounty"],
    ["a bounty in hand", { ...MET, prize: { ...PRIZE, isPlundered: true, hasBounty: false } }, "sell"],
    ["a prize sold before its bounty", { ...MET, prize: { ...PRIZE, isHeld: false } }, "bounty"],
    ["a prize left behind", { ...MET, prize: { ...PRIZE, isAlongside: false, hasBounty: false } }, "bill"],
    ["a raider that is blown up or outrun", MET, "bill"],
    ["a lost fight", { ...MET, isBeaten: true }, "beaten"],
    ["a bill that is paid, or an empty account", { ...MET, couldPay: false }, "end"],
    ["a later call at the home port", { ...MET, place: "home", couldPay: false }, "end"],
  ])("%s", (_, facts, step) => {
    expect(stepFor({ ...START, ...facts })).toBe(step);
  });

  test("a page opens for a newcomer and after a fight, and never over the page that the user has chosen", () => {
    expect(pageToOpen(null, STEPS.fuel)).toBe("port");
    expect(pageToOpen(STEPS.resolution, STEPS.plunder)).toBe("prizes");
    expect(pageToOpen(STEPS.sell, STEPS.bill)).toBeUndefined();
    expect(pageToOpen(null, STEPS.end)).toBeUndefined();
  });

  test("each has its words", () => {
    expect(Object.keys(english.VB.starter.step).sort()).toEqual(Object.keys(STEPS).sort());
  });

  test("every button that they name has that label", () => {
    const { starter, ...rest } = english.VB;
    const labels = JSON.stringify([rest, starter.do]);
    const named = [...JSON.stringify(starter.step).matchAll(/\*([^*]+)\*/g)].map(([, name = ""]) => name);
    const isLabel = (name: string): boolean =>
      labels.includes(`"${name.replace("{next}", "{world}").replace(/^On to .*/, "On to {phase}")}"`) ||
      labels.includes(`"${name} {target}"`);
    expect(named.length).toBeGreaterThan(30);
    expect(named.filter((name) => !isLabel(name))).toEqual([]);
  });
});

describe("with the raider beaten", () => {
  const won = (maneuverDrive: string) => {
    const table = duel({ b: { cell: { x: 9, y: 3 }, sheet: { maneuverDrive, complement: { crew: 8, marines: 0 } } } });
    const { sheets } = table.state;
    const b = harmed(sheets.b, { system: "mount", mount: "turret", level: "destroyed" });
    table.state = { ...table.state, sheets: { ...sheets, b } };
    return table.until(({ pending }) => pending[0]?.kind === "ending");
  };
  const stage = ({ state }) => stageInSpace(state, "a");
  const playOn = (table) => table.do({ type: "decide", decision: table.state.pending[0].id, option: "playOn" });

  test("a crew that is too slow is told so, and is not sent back to the battle when the GM plays on", () => {
    const table = won("B");
    expect([stage(duel()), stage(table), stage(playOn(table))]).toEqual(["battle", "outrun", "chase"]);
    const { vessels } = table.state;
    const gone = { ...table.state, vessels: { ...vessels, b: { ...vessels.b, status: "gone" } } };
    expect(stage({ state: gone }), "the GM is not asked again when she has gone").toBe("chase");
  });

  test("boarders who are driven off are told to try again, and not to mend their drive", () => {
    const table = won("A");
    expect(stage(table)).toBe("board");
    table.do({ type: "boardBeaten", ship: "a", target: "b" }).do({ type: "endBoarding", outcome: "repelled" });
    expect([stage(table), stage(playOn(table))]).toEqual(["repelled", "board"]);
  });
});

test("on a small screen the guide leaves the voyage window, the sidebar's tabs and the head of a list in sight", () => {
  const screen = { width: 1366, height: 768 };
  const { left, width } = guidePlace(screen, "collapsed");
  expect(left).toBeGreaterThanOrEqual(1030);
  expect(left + width).toBeLessThanOrEqual(1326);
  expect(guidePlace(screen, "chat").left).toBeGreaterThanOrEqual(1058);
  expect(guidePlace(screen, "list").top).toBeGreaterThan(screen.height / 2);
});

describe("the cast", () => {
  const atlas = new Atlas([shippedSector()]);
  const trader = shipOfEntry(starterTrader("Trader"));

  test("the first stop is one jump away, for which the trader must buy fuel", () => {
    expect(atlas.parsecs(HOME_PORT, FIRST_STOP)).toBe(1);
    expect(trader.stores.fuel).toBeLessThan(fuelToJump(trader, 1));
  });

  test("everyone is armed and armored", () => {
    const { crew } = starterTrader("Trader");
    const isKitted = crew.map(({ gear }) => gear.some(({ weapon }) => weapon?.dice) && gear.some(({ armor }) => armor));
    expect(isKitted).toEqual([true, true, true, true, true]);
  });

  test("the crew beats the raider about four times in five, and mostly takes her", () => {
    const { sheet, cell, stance } = starterRaider("Raider");
    const stop = atlas.worldAt(FIRST_STOP);
    const planets = stop ? [outsideTheWell({ ...planetOf(stop), name: stop.name })] : [];
    const autopilot = { ...AUTOPILOT_OFF, stations: "all", stance } as const;
    const arrived = withFuel(trader, trader.capacity.fuel - fuelToJump(trader, 1));
    const setup = underWay({
      switches: switchesOf("skirmish", {}),
      map: { grid: "square", planets, sun: null },
      sides: [{ id: "crew" }, { id: "raider" }],
      ships: [
        { id: "s1", side: "crew", sheet: arrived, cell: { x: 0, y: 0 }, autopilot, protected: true },
        { id: "s2", side: "raider", sheet, cell, autopilot, opening: "inbound", morale: RAIDER_MORALE },
      ],
    });
    const results = Array.from({ length: 100 }, (_, battle) => simulateBattle(setup, battleSeed(1, battle)));
    const won = results.filter(({ winner }) => winner === "crew");
    expect(won.length / results.length).toBeGreaterThan(0.72);
    expect(won.length / results.length).toBeLessThan(0.95);
    expect(won.filter(({ taken }) => taken.includes("s2")).length / won.length).toBeGreaterThan(0.75);
  });
});
