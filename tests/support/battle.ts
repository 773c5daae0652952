import { apply } from "../../src/battle/apply.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { scriptedDice, seededDice } from "../../src/rules/dice/sources.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { isRefusal } from "../../src/rules/words.ts";

/** The result if it is a refusal, and otherwise `undefined`. */
export function refusalIn(result) {
  return isRefusal(result) ? result : undefined;
}

/** A battle under test. Dice that a step does not script come from a seed. */
export class Table {
  constructor(state, events = []) {
    this.state = state;
    this.events = events;
    this.seeded = seededDice(1);
  }

  /** Scripted faces first, then seeded ones for whatever follows from the command. */
  dice(faces) {
    const scripted = scriptedDice(faces);
    let left = faces.length;
    return () => (left-- > 0 ? scripted() : this.seeded());
  }

  do(command, faces = []) {
    const outcome = apply(this.state, command, this.dice(faces));
    if (isRefusal(outcome)) throw new Error(`Refused: ${JSON.stringify(outcome)}`);
    this.state = outcome.state;
    this.events = outcome.events;
    return this;
  }

  /** The code with which a command is refused. */
  refusal(command) {
    return refusalIn(apply(this.state, command, this.dice([])))?.code;
  }

  /** Pushes on until the condition holds. */
  until(holds) {
    for (let step = 0; step < 500; step++) {
      if (holds(this.state)) return this;
      this.do({ type: "pushOn" });
    }
    throw new Error("The battle never got there.");
  }

  /** Pushes on until it is that ship's go in that phase. */
  goOf(ship, phase) {
    return this.until((state) => state.phase === phase && state.pending.length === 0 && state.queue[0]?.includes(ship));
  }

  event(code) {
    return this.events.find((event) => event.code === code);
  }
}

/** Ship `a` against ship `b`, twelve cells apart unless placed. Readiness is off, so that no DM is left to chance. */
export function duel({ a = {}, b = {}, switches = {}, map = {}, more = [], sides = [{ id: "a" }, { id: "b" }] } = {}) {
  const entry = (id, { sheet = {}, ...rest }, x) => ({
    id,
    side: id,
    cell: { x, y: 0 },
    sheet: newShip(id, sheet),
    ...rest,
  });
  const setup = {
    switches: { readiness: false, stationJobs: false, ...switches },
    map,
    sides,
    ships: [entry("a", a, 0), entry("b", b, 12), ...more],
  };
  const outcome = startBattle(setup, seededDice(1));
  if (isRefusal(outcome)) throw new Error(`Refused: ${JSON.stringify(outcome)}`);
  return new Table(outcome.state, outcome.events);
}
