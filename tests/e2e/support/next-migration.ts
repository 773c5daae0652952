// Takes the place of the list of migrations and of `FORMAT` in a build made for the migration test. No release holds it.
// Each change shows if it is made twice.
import { FORMAT as RELEASED_FORMAT } from "../../../src/exchange/foundry-data/format.ts";
import { MIGRATIONS as RELEASED } from "../../../src/foundry/documents/format/list.ts";

function ship({ motto, ...system }) {
  if (motto === "Never!") throw new Error("This ship cannot be migrated.");
  if (motto) system.notes = motto;
  if (system.armor === "tin") system.armor = "E";
  if (system.ledger?.account) system.ledger.account *= 100;
  return system;
}

function battle(stored) {
  stored.state.play.stage.name += " II";
  return stored;
}

function encounter(stored) {
  stored.state.encounter.advice += "Run!";
  return stored;
}

export const FORMAT = RELEASED_FORMAT + 1;

export const MIGRATIONS = [
  ...RELEASED,
  {
    ship,
    battle,
    encounter,
    mount: (system) => ({ ...system, notes: `${system.notes}+` }),
    gear: (system) => ({ ...system, quantity: system.quantity * 2 }),
    battleStep: (step) => ({ ...step, passes: (step.passes ?? 0) + 1 }),
    card: (card) => ({ ...card, omitted: (card.omitted ?? 0) + 41 }),
    scenario: (file) => ({ ...file, name: `${file.name} II` }),
  },
];
