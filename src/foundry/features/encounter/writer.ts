import * as v from "valibot";
import { ID } from "../../../battle/state/command.ts";
import { attempt, refuse, Refused } from "../../../battle/state/refused.ts";
import { applyToEncounter, inStepWith } from "../../../encounter/apply.ts";
import type { EncounterCommand } from "../../../encounter/commands.ts";
import { contactOf, MOST_CONTACTS, newEncounter } from "../../../encounter/setup.ts";
import type { Encounter } from "../../../encounter/state.ts";
import { encounterViewOf } from "../../../encounter/view.ts";
import { LADDER_IDS, type Ladder } from "../../../rules/pools/ladder.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { WRITES } from "../../documents/writes/write.ts";
import { idOf } from "../../platform/casts.ts";
import { tableDice } from "../../platform/dice.ts";
import { requireGm, type Sender } from "../../platform/relay/requests.ts";
import { defineRequest, writerItself } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";
import { actorIn, type ShipDocuments } from "../../session/battle/stage.ts";
import { BATTLES, isFighting } from "../../session/battle/stored.ts";
import { battleStatusNow } from "./battle-status.ts";
import { currentEncounter, deliverEncounter } from "./client.ts";
import { writeLog } from "./journal.ts";
import { actorsIn, ENCOUNTERS, participantOf, sheetWrites, withCrew } from "./stored.ts";

const ladder = defineSetting<Ladder>("ladder", { scope: "world", default: "steep", choices: LADDER_IDS });

function publish(combat: Combat.Implementation): void {
  const saved = ENCOUNTERS.read(combat);
  const state = withCrew(saved);
  const label = { id: idOf(combat), revision: ENCOUNTERS.summary(combat).revision };
  for (const user of game.users.filter(({ active }) => active)) {
    const participant = participantOf(user, state);
    const takesPart = participant.gm || (participant.crew.length > 0 && state.phase !== "setup");
    deliverEncounter(
      [idOf(user)],
      takesPart
        ? { ...label, view: encounterViewOf(state, participant), cast: participant.gm ? saved.cast : null }
        : null,
    );
  }
}

async function commit(combat: Combat.Implementation, sender: Sender, was: Encounter, now: Encounter): Promise<void> {
  const saved = ENCOUNTERS.read(combat);
  const { ship: _ship, crew: _crew, ...encounter } = now;
  const pendingWrites = { writes: sheetWrites(saved.cast, was, now) };
  await ENCOUNTERS.commit(combat, sender, {
    state: { ...saved, encounter },
    pendingWrites,
    actors: actorsIn(saved.cast),
  });
}

/** An encounter that cannot be read is left as it is. */
function readable(): Combat.Implementation | undefined {
  const [combat] = ENCOUNTERS.all();
  return combat && !isRefusal(attempt(() => ENCOUNTERS.read(combat))) ? combat : undefined;
}

/** Stores any news of the battle, and says whether there was any. */
async function takeInBattle(combat: Combat.Implementation): Promise<boolean> {
  const saved = ENCOUNTERS.read(combat);
  const status = battleStatusNow(saved);
  if (saved.encounter.closed || JSON.stringify(status) === JSON.stringify(saved.encounter.battleStatus)) return false;
  await ENCOUNTERS.settle(combat);
  const was = withCrew(saved);
  await commit(combat, writerItself(), was, inStepWith(was, status));
  return true;
}

export async function followBattle(): Promise<void> {
  const combat = readable();
  if (combat && (await takeInBattle(combat))) await catchUp();
}

/** Finishes the pending writes, and sends each user their view. A closed encounter goes to the journal instead. */
export async function catchUp(): Promise<void> {
  const combat = readable();
  if (!combat) return;
  await takeInBattle(combat);
  const saved = ENCOUNTERS.read(combat);
  const { closed } = saved.encounter;
  await ENCOUNTERS.settle(combat, () => closed || publish(combat));
  if (!closed) return;
  await writeLog(idOf(combat), saved);
  await combat.delete();
}

/** The tab that opened the battle may have been cut off before it told the encounter. */
async function findOpenedBattle(combat: Combat.Implementation): Promise<void> {
  const { encounter } = ENCOUNTERS.read(combat);
  const [ship = ""] = ENCOUNTERS.summary(combat).actors;
  const battle = BATTLES.all().find((each) => BATTLES.summary(each).actors.includes(ship));
  if (!battle || encounter.phase !== "battle" || encounter.battle !== null) return;
  await ENCOUNTERS.settle(combat);
  const was = withCrew(ENCOUNTERS.read(combat));
  const command = { type: "joined", battle: idOf(battle) };
  const outcome = applyToEncounter(was, command, tableDice(), participantOf(game.user, was));
  if (!isRefusal(outcome)) await commit(combat, writerItself(), was, outcome.state);
}

/** After any tab's reload. */
export async function resume(): Promise<void> {
  const combat = readable();
  if (combat) await findOpenedBattle(combat);
  await catchUp();
}

export const askForView = defineRequest("encounterView", v.null(), resume, { quiet: true });

const ENTRANT = v.object({ id: ID, actor: v.string(), token: v.nullable(v.string()), name: v.string() });

export const askToBegin = defineRequest(
  "beginEncounter",
  v.object({
    short: v.boolean(),
    plainRolls: v.boolean(),
    scene: v.nullable(ID),
    ship: ENTRANT,
    contacts: v.array(v.object({ ...ENTRANT.entries, hostile: v.boolean(), allied: v.boolean() })),
    advice: v.string(),
    dossier: v.string(),
    writes: WRITES,
  }),
  async ({ short, plainRolls, scene, ship, contacts, advice, dossier, writes }, sender) => {
    requireGm(sender);
    if (ENCOUNTERS.find(sender.requestId)) return;
    if (ENCOUNTERS.all().length > 0) refuse("encounter.running");
    if (contacts.length === 0 || contacts.length > MOST_CONTACTS) refuse("encounter.contacts", { most: MOST_CONTACTS });
    const documents = [ship, ...contacts].map(({ id, actor, token, name }): [string, ShipDocuments] => [
      id,
      { actor, token, name },
    ]);
    const stage = { name: ship.name, scene, ships: Object.fromEntries(documents) };
    const sheetOf = ({ id, name }: typeof ship): ReturnType<typeof shipOf> => {
      const actor = actorIn(stage, id) ?? refuse("notAShip", { ship: name });
      return isFighting(actor) ? refuse("inBattle", { ship: name }) : shipOf(actor);
    };
    const met = contacts.map((contact) => ({
      ...contactOf(sheetOf(contact), contact.hostile, contact.allied),
      name: contact.name,
      dossier,
    }));
    const encounter = { ...newEncounter(sheetOf(ship), met, { short, plainRolls, ladder: ladder.get() }), advice };
    const cast = { stage, ship: ship.id, contacts: contacts.map(({ id }) => id) };
    await ENCOUNTERS.create(sender, { state: { encounter, cast }, pendingWrites: { writes }, actors: actorsIn(cast) });
    await catchUp();
  },
);

const ask = defineRequest(
  "encounter",
  v.object({ phase: v.string(), command: v.unknown() }),
  async ({ phase, command }, sender) => {
    const combat = ENCOUNTERS.all()[0] ?? refuse("encounter.none");
    await ENCOUNTERS.settle(combat);
    if (ENCOUNTERS.hasTakenIn(combat, sender)) return;
    const saved = ENCOUNTERS.read(combat);
    const { cast } = saved;
    const was = withCrew(saved);
    if (was.phase !== phase) refuse("encounter.stale");
    const outcome = applyToEncounter(was, command, tableDice(), participantOf(sender.user, was));
    if (isRefusal(outcome)) throw new Refused(outcome);
    const { closed, battle } = outcome.state;
    const actor = actorIn(cast.stage, cast.ship);
    const leavesBattle = closed || (was.battle !== null && battle === null);
    if (leavesBattle && actor && isFighting(actor)) refuse("encounter.stillFighting");
    await commit(combat, sender, was, outcome.state);
    await catchUp();
  },
);

/** A command is for the phase that its sender sees. */
export function sendToEncounter(command: EncounterCommand): Promise<Result<unknown>> {
  return ask({ phase: currentEncounter()?.view.phase ?? "", command });
}

export const ENCOUNTER_WRITER = [ladder, askForView, askToBegin, ask];
