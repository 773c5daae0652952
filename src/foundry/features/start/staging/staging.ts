// One set-up in the start window: it follows the documents, and keeps the GM's choices.
import { skyOf } from "../../../../battle/space/sky.ts";
import { latticeOf } from "../../../documents/scenes/scene-grid.ts";
import { updateDocument } from "../../../platform/casts.ts";
import { lineupOfActors, lineupOfScene, outlineOf, worldShips, type Lineup, type LineupShip } from "../lineup.ts";
import { lastRules, trackSetup } from "../remembered.ts";
import {
  readChoices,
  SETUP_FLAG,
  storedSetup,
  type Choices,
  type RuleChoices,
  type ShipChoices,
  type SideChoices,
} from "./choices.ts";
import { craftOf, fetchCraft, makeCraft, withCraft, type CraftDesigns } from "./craft.ts";
import type { Board } from "./places.ts";
import { chosenLineup, npcTest, withNpcDefaults } from "./staged.ts";

export class Staging {
  /** As it was offered. */
  readonly #first: Lineup;
  /** The tokens or actors that were there at first and were not picked. Whatever is added later takes part. */
  readonly #unpicked: ReadonlySet<unknown>;
  readonly #isScenario: boolean;
  #choices: Choices;
  #craftDesigns: CraftDesigns = new Map();
  #lineup: Lineup;

  constructor(first: Lineup) {
    const { scene, ships } = first;
    this.#first = first;
    this.#isScenario = scene ? outlineOf(scene) !== null : ships.some(({ place }) => place !== undefined);
    const present: unknown[] = scene ? scene.tokens.contents : worldShips();
    this.#unpicked = new Set(present.filter((each) => !ships.some(({ token, actor }) => (token ?? actor) === each)));
    const choices = readChoices(scene || !this.#isScenario ? storedSetup(scene) : null);
    // A scenario brings its own rules.
    const { preset, switches, ...npcs } = readChoices(lastRules.get()).rules;
    const usual = this.#isScenario ? npcs : { ...npcs, ...(preset && { preset }), ...(switches && { switches }) };
    this.#choices = { ...choices, rules: { ...usual, ...choices.rules } };
    this.#lineup = this.#build();
  }

  get lineup(): Lineup {
    return this.#lineup;
  }

  get rules(): RuleChoices {
    return this.#choices.rules;
  }

  get board(): Board {
    const { grid, planets, sun, scene, ships } = this.#lineup;
    const lattice = latticeOf(scene);
    return {
      space: skyOf({ grid, planets, sun }),
      ships: ships.map(({ cell }) => cell),
      holds: (cell) => lattice?.holds(cell) ?? true,
    };
  }

  /** Whether it takes them along or not. */
  craftOf(carrier: LineupShip): LineupShip[] {
    return craftOf(this.#lineup, carrier, this.#craftDesigns);
  }

  /** Reads the documents again. */
  async refresh(): Promise<void> {
    this.#craftDesigns = await fetchCraft(this.#documents());
    this.#lineup = this.#build();
  }

  /** Gives the craft that go along their documents. */
  async readyToStart(): Promise<void> {
    await this.refresh();
    await makeCraft(this.#lineup);
    await this.refresh();
  }

  /** A switch for all NPC ships takes back what was chosen for each. */
  async chooseRules(change: RuleChoices): Promise<void> {
    const ships = structuredClone(this.#choices.ships);
    for (const { id } of this.#lineup.ships.filter(npcTest(this.#lineup))) {
      if ("npcAutopilot" in change) delete ships[id]?.autopilot;
      if ("npcMorale" in change) delete ships[id]?.morale;
    }
    const stored = this.#choose({ ships, rules: { ...this.rules, ...change } });
    const { preset: _preset, switches: _switches, ...npcs } = change;
    const rules = { ...readChoices(lastRules.get()).rules, ...(this.#isScenario ? npcs : this.rules) };
    await Promise.all([stored, lastRules.set(JSON.stringify({ rules }))]);
  }

  chooseBattle(change: Choices["battle"]): Promise<void> {
    return this.#choose({ battle: { ...this.#choices.battle, ...change } });
  }

  chooseShip(id: string, change: ShipChoices): Promise<void> {
    return this.choose({ ships: { [id]: change } });
  }

  chooseSide(id: string, change: SideChoices): Promise<void> {
    return this.choose({ sides: { [id]: change } });
  }

  /** Several at once, by id. */
  choose({ sides = {}, ships = {} }: Partial<Pick<Choices, "sides" | "ships">>): Promise<void> {
    const merged = <Chosen>(old: Record<string, Chosen>, changes: Record<string, Chosen>): Record<string, Chosen> => ({
      ...old,
      ...Object.fromEntries(Object.entries(changes).map(([id, change]) => [id, { ...old[id], ...change }])),
    });
    return this.#choose({ sides: merged(this.#choices.sides, sides), ships: merged(this.#choices.ships, ships) });
  }

  /** The lineup changes at once. The promise is for the storing. */
  async #choose(change: Partial<Choices>): Promise<void> {
    const { scene, preset, switches } = this.#lineup;
    const choices = { ...this.#choices, ...change };
    const isThere = (id: string): boolean => (scene?.tokens ?? game.actors).has(id);
    this.#choices = {
      ...choices,
      // From now on this set-up has rules of its own, which those chosen for another do not change.
      rules: { preset, switches, ...choices.rules },
      ships: Object.fromEntries(Object.entries(choices.ships).filter(([id]) => isThere(id))),
    };
    this.#lineup = this.#build();
    const json = JSON.stringify(this.#choices);
    if (scene) await updateDocument(scene, { [SETUP_FLAG]: json });
    else if (!this.#isScenario) await trackSetup.set(json);
  }

  #documents(): Lineup {
    const { scene, ships } = this.#first;
    const isPicked = (document: unknown): boolean => !this.#unpicked.has(document);
    if (scene) return lineupOfScene(scene, scene.tokens.filter(isPicked));
    const actors = worldShips().filter(isPicked);
    const kept = ships.flatMap((ship) => (actors.includes(ship.actor) ? [{ ...ship, name: ship.actor.name }] : []));
    const added = lineupOfActors(actors).ships.filter(({ id }) => !kept.some((ship) => ship.id === id));
    return { ...this.#first, ships: [...kept, ...added] };
  }

  #build(): Lineup {
    const chosen = chosenLineup(this.#documents(), this.#choices);
    return withNpcDefaults(withCraft(chosen, this.#craftDesigns), this.#choices);
  }
}
