// An encounter as the writer keeps it, and the documents behind it.
import type { ShipId } from "../../../battle/state/state.ts";
import { shipsCrew } from "../../../encounter/crew.ts";
import { withDefaults } from "../../../encounter/defaults.ts";
import type { CrewMember, Encounter, Participant, StoredEncounter } from "../../../encounter/state.ts";
import { CHARACTERISTICS } from "../../../rules/character/characteristics.ts";
import { bestPool } from "../../../rules/character/skills.ts";
import { recordOf } from "../../../rules/numbers.ts";
import { SKILLS } from "../../../rules/ship/crew.ts";
import { word } from "../../../rules/words.ts";
import { linesFor } from "../../../voyage/state/ledger.ts";
import { characterAt, crewmanOf, postingsOf, skillsOf } from "../../documents/ships/crew.ts";
import { lastLineOf } from "../../documents/ships/ledger-pages.ts";
import { documentAt } from "../../documents/writes/apply.ts";
import { lineWrites } from "../../documents/writes/line-writes.ts";
import { writesFor } from "../../documents/writes/ship-writes.ts";
import type { Write } from "../../documents/writes/write.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { stageWithDefaults } from "../../session/battle/defaults.ts";
import { actorIn, documentsOf, sheetIn, type Stage } from "../../session/battle/stage.ts";
import { ENCOUNTER_TYPE } from "../../session/encounter.ts";
import { Store } from "../../session/storage/store.ts";

export interface EncounterShips {
  readonly stage: Stage;
  readonly ship: ShipId;
  /** In the order of the encounter's contacts. */
  readonly contacts: readonly ShipId[];
}

export interface SavedEncounter {
  readonly encounter: StoredEncounter;
  /** The ships that take part. It is stored under this name. */
  readonly cast: EncounterShips;
}

// The compiler asks here for the default of any field that the first release did not store.
const SAVED_DEFAULTS: Omit<SavedEncounter, "encounter" | "cast"> = {};
const SHIPS_DEFAULTS: Omit<EncounterShips, "stage" | "ship" | "contacts"> = {};

export const ENCOUNTERS = new Store<SavedEncounter>(ENCOUNTER_TYPE, (saved) => ({
  ...SAVED_DEFAULTS,
  ...saved,
  encounter: withDefaults(saved.encounter),
  cast: { ...SHIPS_DEFAULTS, ...saved.cast, stage: stageWithDefaults(saved.cast.stage) },
}));

/** For the summary, by which the books know that the crew's ship is taken up. */
export function actorsIn({ stage, ship }: EncounterShips): string[] {
  const actor = actorIn(stage, ship);
  return actor ? [actor.uuid] : [];
}

function charactersAboard(ship: Actor.Implementation): CrewMember[] {
  const postings = postingsOf(ship);
  return [...new Set(postings.map(([, uuid]) => uuid))].flatMap((id) => {
    const character = characterAt(id);
    const source = sourceOf(character, "character");
    if (!character || !source) return [];
    const { skills, rolledWith = {} } = crewmanOf(character);
    const items = skillsOf(character);
    return {
      id,
      name: character.name,
      skills,
      rolledWith,
      stations: postings.filter(([, uuid]) => uuid === id).map(([station]) => station),
      pools: recordOf(SKILLS, (skill) => bestPool(items, skill)),
      scores: source.characteristics,
      credits: source.credits,
      points: source.progressPoints,
    };
  });
}

/** A character's id is its actor's UUID. The ship's own crew has the ship's UUID, and pays from its account. */
export function withCrew({ encounter, cast }: SavedEncounter): Encounter {
  const actor = actorIn(cast.stage, cast.ship);
  const ship = sheetIn(cast.stage, cast.ship);
  const id = actor?.uuid ?? documentsOf(cast.stage, cast.ship)?.actor ?? "";
  const crew = { ...shipsCrew(id, ship, sourceOf(actor, "ship")?.ledger.account ?? 0), name: t("encounter.shipsCrew") };
  return { ...encounter, ship, crew: [...(actor ? charactersAboard(actor) : []), crew] };
}

export function participantOf(user: User.Implementation, { crew }: Encounter): Participant {
  const isOwned = (id: string): boolean => {
    const actor = documentAt(id);
    return actor instanceof Actor && actor.testUserPermission(user, "OWNER");
  };
  return { gm: user.isGM, crew: crew.map(({ id }) => id).filter(isOwned) };
}

function storedOf({ scores, credits, points }: CrewMember): Record<string, number> {
  if (!scores) return { "ledger.account": credits };
  const wounds = CHARACTERISTICS.map((each) => [`characteristics.${each}.damage`, scores[each].damage]);
  return { credits, progressPoints: points, ...Object.fromEntries(wounds) };
}

/** The ship's own crew pays its bribes from the account, and gets one back when its check is taken back. */
function bribeLines(ship: Actor.Implementation, was: Encounter, now: Encounter): Write[] {
  const [before = 0, after = before] = [was, now].map(({ crew }) => crew.find(({ id }) => id === ship.uuid)?.credits);
  if (before === after) return [];
  const entry = { credits: after - before, reason: word(`ledger.reason.${after < before ? "bribe" : "bribeBack"}`) };
  return lineWrites(ship.uuid, linesFor(before, lastLineOf(ship), game.time.worldTime, entry));
}

export function sheetWrites({ stage, ship }: EncounterShips, was: Encounter, now: Encounter): Write[] {
  const actor = actorIn(stage, ship);
  const crewWrites = now.crew.flatMap((member, at) => {
    const before = storedOf(was.crew[at] ?? member);
    return Object.entries(storedOf(member))
      .filter(([path, after]) => before[path] !== after)
      .map(([path, after]) => ({ uuid: member.id, path: `system.${path}`, before: before[path], after }));
  });
  return actor ? [...crewWrites, ...bribeLines(actor, was, now), ...writesFor(actor, was.ship, now.ship)] : crewWrites;
}
