import { applyToEncounter } from "../../src/encounter/apply.ts";
import { shipsCrew } from "../../src/encounter/crew.ts";
import { contactOf, newEncounter } from "../../src/encounter/setup.ts";
import { encounterViewOf } from "../../src/encounter/view.ts";
import { CHARACTERISTICS } from "../../src/rules/character/characteristics.ts";
import { recordOf } from "../../src/rules/numbers.ts";
import { SKILLS } from "../../src/rules/ship/crew.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { isRefusal } from "../../src/rules/words.ts";

export const GM = { gm: true, crew: [] };

export function playing(...crew) {
  return { gm: false, crew };
}

/** 5D in everything. */
export function member(id, stations, more = {}) {
  const scores = recordOf(CHARACTERISTICS, () => ({ value: 7, damage: 0 }));
  const pools = recordOf(SKILLS, () => ({ dice: 5, pips: 0 }));
  return { id, name: id, stations, pools, scores, credits: 0, points: 0, ...more };
}

export function contact(name, hostile, more = {}) {
  return { ...contactOf(newShip(name), hostile), ...more };
}

/** What 5D must show for each result, from Moderate to Difficult. The Wild Die comes first. */
export const FACES = {
  autoSuccess: [6, 5, 6, 6, 6, 6],
  success: [5, 6, 6, 6, 6],
  failure: [2, 1, 1, 1, 1],
  autoFailure: [1, 1, 1, 1, 1],
};

/** An encounter under test: a ship of 2 g with a Model/2 and full tanks. Every scripted die must be used. */
export class Voyage {
  constructor({ ship = {}, contacts = [contact("Shrike", true)], crew = null, ...options } = {}) {
    const sheet = newShip("Lantern", ship);
    const aboard = crew ?? [
      member("ana", ["captain", "sensors", "mount:turret"], { credits: 5000, points: 2 }),
      member("bo", ["pilot", "engineer", "medic"]),
    ];
    this.state = {
      ...newEncounter(sheet, contacts, options),
      ship: sheet,
      crew: [...aboard, shipsCrew("crew", sheet, 0)],
    };
  }

  do(command, faces = [], by = GM) {
    const left = [...faces];
    const outcome = applyToEncounter(this.state, command, () => left.shift() ?? this.fail("More dice were rolled"), by);
    if (isRefusal(outcome)) this.fail(`Refused: ${JSON.stringify(outcome)}`);
    if (left.length > 0) this.fail("Fewer dice were rolled");
    this.state = JSON.parse(JSON.stringify(outcome.state));
    return this;
  }

  fail(reason) {
    throw new Error(reason);
  }

  roll(by, key, faces, stakes = {}) {
    return this.do({ type: "roll", key, by, ...stakes }, faces, playing(by));
  }

  to(phase) {
    while (this.state.phase !== phase) this.do({ type: "next" });
    return this;
  }

  /** With a sweep that eases nothing. */
  detected() {
    return this.to("detection").roll("ana", "detect", [2, 1]);
  }

  running() {
    return this.to("decision").do({ type: "choose", choice: "flight" });
  }

  /** The code with which a command is refused. No die may be rolled for it. */
  refusal(command, by = GM) {
    const result = applyToEncounter(this.state, command, () => this.fail("A die was rolled"), by);
    return isRefusal(result) ? result.code.replace("encounter.", "") : undefined;
  }

  view(by = GM) {
    return encounterViewOf(this.state, by);
  }

  get last() {
    return this.view().log.at(-1).outcome;
  }

  task(key) {
    return this.view().tasks.find((task) => task.key === key);
  }

  member(id) {
    return this.state.crew.find((each) => each.id === id);
  }
}
