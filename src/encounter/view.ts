// Players get an encounter only through `view`, which leaves out whatever they may not see.
import type { Line } from "../battle/state/event.ts";
import type { Ladder } from "../rules/pools/ladder.ts";
import type { PoolResult } from "../rules/pools/pool.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import type { KeyUnder } from "../rules/text-keys.ts";
import { signed, type Values } from "../rules/words.ts";
import { aftermath, CASUALTIES } from "./aftermath.ts";
import { canImprove } from "./apply.ts";
import { arrivalOf, type Arrival } from "./arrival.ts";
import { isBattleOn } from "./battle-status.ts";
import { checkTotal, paidFor, passed, checkResultOf, successesOf } from "./checks.ts";
import { contactNumber, easing, isBacktracked, isDetected, isIdentified } from "./contacts.ts";
import { crewAt } from "./crew.ts";
import { diceOf } from "./dice.ts";
import { openingOf, type BattleOpening } from "./opening.ts";
import { BONUSES, PREPARATION_IDS } from "./preparation.ts";
import { blackedOut, deltaVLeft, deltaVOf, pursuitOf, safetyThreshold, type Pursuit } from "./pursuit.ts";
import { hasReached, routeOf } from "./route.ts";
import type {
  Check,
  Encounter,
  EncounterContact,
  EncounterPhase,
  Participant,
  StoredEncounter,
  Topic,
} from "./state.ts";
import { burnsFuel, openTasks, type OpenCheck } from "./tasks.ts";

type Note = Line<KeyUnder<"encounter.note">>;

/** As much of a contact as the crew knows. */
export interface ContactReport extends Partial<
  Pick<EncounterContact, "name" | "hostile" | "dossier" | "tons" | "thrust" | "origin">
> {
  readonly number: number;
  readonly coasting: boolean;
}

export interface CheckOutcome extends Pick<
  Check,
  "pool" | "modifiers" | "faces" | "level" | "before" | "after" | "secret" | "ruled"
> {
  readonly total: number;
  readonly target: number;
  readonly result: PoolResult;
  /** What came of it, under `VB.encounter.note`. */
  readonly notes: readonly Note[];
  readonly mine: boolean;
  readonly improvable: boolean;
}

/** In a view, `contact` is the number by which the crew knows it. */
export interface Entry extends Topic, Pick<Check, "phase" | "by" | "name"> {
  /** `null` when it is someone else's secret. */
  readonly outcome: CheckOutcome | null;
}

export interface EncounterView extends Pick<
  StoredEncounter,
  "phase" | "short" | "plainRolls" | "level" | "needed" | "choice" | "undecided" | "awards" | "battle"
> {
  readonly name: string;
  readonly ladder: Ladder;
  readonly route: readonly EncounterPhase[];
  readonly sightings: readonly ContactReport[];
  readonly allies: readonly Pick<EncounterContact, "name" | "tons" | "thrust">[];
  readonly tasks: readonly OpenCheck[];
  readonly log: readonly Entry[];
  /** The crew. Macros read it under this name. */
  readonly hands: readonly {
    readonly id: string;
    readonly name: string;
    readonly isCharacter: boolean;
    /** `null` for someone else's. */
    readonly purse: { readonly credits: number; readonly points: number } | null;
    readonly awaited: boolean;
    readonly blackedOut: boolean;
  }[];
  readonly mayChoose: boolean;
  /** `null` until it is earned. */
  readonly advice: string | null;
  readonly thrust: number;
  readonly deltaV: number;
  readonly left: number;
  readonly threshold: number;
  readonly pursuit: Pick<Pursuit, "won" | "failed" | "spent" | "ending">;
  readonly isBattleOn: boolean;
  /** How its battle ended, under `VB.event`. */
  readonly verdict: Line | null;
  /** `null` before Resolution. */
  readonly arrival: Arrival | null;
  readonly gm: {
    readonly contacts: readonly (EncounterContact & { readonly number: number })[];
    readonly advice: string;
    readonly pursuerLeft: number;
    readonly opening: BattleOpening;
  } | null;
}

function sightings(state: Encounter): ContactReport[] {
  return state.contacts.flatMap((contact, index) => {
    const wasFought = contact.hostile && state.battle !== null && state.phase === "resolution";
    if (!wasFought && !isDetected(state, contact)) return [];
    const { name, hostile, dossier, tons, thrust, origin, coasting } = contact;
    const isKnown = wasFought || isIdentified(state, index);
    const isTraced = isKnown || isBacktracked(state, index);
    return {
      number: contactNumber(state, index),
      coasting,
      ...((isTraced || !coasting) && { tons, thrust }),
      ...(isTraced && { origin }),
      ...(isKnown && { name, hostile, dossier }),
    };
  });
}

/** What a success in Resolution will do to the sheets, or has done. */
function workNote(state: Encounter, { key, kind }: Check): Note[] {
  const count = (state.closed ? state : aftermath(state)).mended[key];
  if (count === undefined) return [];
  const done = kind === "repair" ? "repaired" : key === CASUALTIES ? "casualties" : "healed";
  return [{ code: count === 0 ? "nothingMended" : state.closed ? done : "atClose", values: { count } }];
}

/** An overruling can end the chase before rounds that were flown. */
function isAfterTheChase(state: Encounter, { phase, subject }: Check): boolean {
  return phase === "engagement" && Number(subject) > pursuitOf(state).rounds.length;
}

function notesOn(state: Encounter, check: Check): Note[] {
  const { kind, phase, contact = -1, burn } = check;
  const [result, isPassed] = [checkResultOf(state, check), passed(state, check)];
  if (isAfterTheChase(state, check)) return [{ code: "afterTheChase", values: {} }];
  if (phase === "resolution") return isPassed ? workNote(state, check) : [];
  const isBribe = kind === "bribe" || kind === "stranger";
  const notes: [holds: boolean, code: Note["code"] | undefined, values?: Values][] = [
    [
      kind === "detect" && easing(state) > 0 && !state.short,
      easing(state) > 1 ? "eased" : "easedOnce",
      { levels: easing(state) },
    ],
    [kind === "detect" && !isPassed, "blind"],
    [kind === "search" && isPassed && !state.contacts[contact]?.filed, "unfiled"],
    [kind === "ally", "favor", { name: check.name }],
    [isBribe, "paid", { credits: paidFor(state, check) }],
    [isBribe && result === "autoFailure", "betrayed"],
    [
      phase === "preparation" && result !== "failure",
      PREPARATION_IDS.find((id) => id === kind),
      { bonus: signed(BONUSES[result]) },
    ],
    [burnsFuel(check), "burned", { burn }],
    [kind === "stamina" && !isPassed, "blackedOut"],
  ];
  return notes.flatMap(([holds, code, values = {}]) => (holds && code ? [{ code, values }] : []));
}

export function encounterViewOf(state: Encounter, participant: Participant): EncounterView {
  const { phase, short, level, needed, choice, undecided, awards, battle, ladder, plainRolls, ship, advice } = state;
  const isMine = (member: string): boolean => participant.gm || participant.crew.includes(member);
  const isSeen = ({ secret, by }: Check): boolean => !secret || isMine(by);
  const numbered = <About extends Topic>(topic: About): About =>
    topic.contact === undefined ? topic : { ...topic, contact: contactNumber(state, topic.contact) };
  const entryOf = (check: Check): Entry => {
    const { pool, modifiers, faces, level, before, after, secret, ruled, offer: _offer, burn: _burn, ...topic } = check;
    const outcome = {
      ...{ pool, faces, level, before, after, secret, ruled },
      ...(modifiers && { modifiers }),
      total: checkTotal(check),
      target: diceOf(state).target(level),
      result: checkResultOf(state, check),
      notes: notesOn(state, check),
      mine: isMine(check.by),
      improvable: canImprove(state, check),
    };
    return { ...numbered(topic), outcome: isSeen(check) ? outcome : null };
  };
  // A secret check counts in the figures shown only after Preparation, when the chase or the arrival depends on it.
  const known = phase === "preparation" ? { ...state, checks: state.checks.filter(isSeen) } : state;
  const { won, failed, spent, ending, pursuerLeft } = pursuitOf(state);
  const [tasks, out] = [openTasks(state), blackedOut(state)];
  const isAdvised = successesOf(state, "advice").length > 0;
  const captains = crewAt(state, "captain").map(({ id }) => id);
  const isWanted = ({ kind, contact, by }: OpenCheck): boolean => {
    if (kind === "advice") return !(isAdvised || choice);
    // Anyone may look into a contact, so one try each is enough to have acted.
    return contact === undefined || !state.checks.some((check) => check.phase === phase && check.by === by);
  };
  const awaited = [...tasks.filter(isWanted).map(({ by }) => by), ...(phase === "decision" && !choice ? captains : [])];
  // If a battle was fought the ship did not escape, even if the GM has since changed the chase's results.
  const isEndingTrue = hasReached(state, "engagement") && !(ending === "escaped" && battle !== null);
  const contacts = state.contacts.map((contact, index) => ({ ...contact, number: contactNumber(state, index) }));
  return {
    ...{ phase, short, level, needed, choice, undecided, awards, battle, ladder, plainRolls },
    name: ship.name,
    route: routeOf(state, { forCrew: !participant.gm }),
    sightings: sightings(state),
    allies: state.contacts.flatMap(({ allied, name, tons, thrust }) => (allied ? [{ name, tons, thrust }] : [])),
    tasks: tasks.filter(({ by }) => isMine(by)).map(numbered),
    log: state.checks.map(entryOf),
    hands: state.crew.map(({ id, name, scores, credits, points }) => ({
      id,
      name,
      isCharacter: scores !== null,
      purse: isMine(id) ? { credits, points } : null,
      awaited: awaited.includes(id),
      blackedOut: phase === "engagement" && out.includes(id),
    })),
    mayChoose: captains.some(isMine),
    advice: isAdvised ? advice : null,
    thrust: ratingsOf(ship).thrust,
    deltaV: deltaVOf(ship),
    left: deltaVLeft(known),
    threshold: safetyThreshold(known),
    pursuit: { won, failed, spent, ending: isEndingTrue ? ending : null },
    isBattleOn: isBattleOn(state),
    verdict: state.battleStatus.verdict,
    arrival: phase === "resolution" ? arrivalOf(state) : null,
    gm: participant.gm ? { contacts, advice, pursuerLeft, opening: openingOf(state) } : null,
  };
}
