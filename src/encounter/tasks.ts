// The checks that can be made now. The odds on a button and the roll itself both come from `checkTerms`.
import { treatmentOf } from "../battle/jobs/treat.ts";
import { healthOf } from "../rules/character/wounds.ts";
import { bribeShift } from "../rules/pools/bribe.ts";
import { EASY, MODERATE, onLadder, VERY_DIFFICULT } from "../rules/pools/ladder.ts";
import type { Skill } from "../rules/ship/crew.ts";
import { isCrewLost, ratingsOf } from "../rules/ship/ratings.ts";
import { repairableParts } from "../rules/ship/repair.ts";
import { word } from "../rules/words.ts";
import { CASUALTIES, repairKey } from "./aftermath.ts";
import { successesOf } from "./checks.ts";
import { easing, isBetrayed, isDetected, isIdentified } from "./contacts.ts";
import { crewAt, woundLevels, type Position } from "./crew.ts";
import { diceOf, type CheckDice, type Handful } from "./dice.ts";
import { bonusFrom, PREPARATION_IDS, PREPARATIONS } from "./preparation.ts";
import { avionicsDice, BLACKOUT_G, blackedOut, pursuerOf, pursuitOf } from "./pursuit.ts";
import type { EncounterContact, Encounter, CrewMember, EncounterCheckKind, EncounterPhase, Topic } from "./state.ts";

/** A check as one crew member would make it. */
export interface OpenCheck extends Topic, Handful {
  readonly by: string;
  /** It may be outside the range of difficulties until `checkTerms` has added every shift. */
  readonly level: number;
  /** For a bribe, the level that sets its price. */
  readonly price?: number;
}

/** What the roller chooses. */
export interface Stakes {
  readonly point?: boolean | undefined;
  readonly offer?: number | undefined;
  readonly burn?: number | undefined;
}

const ADVISERS = [
  ["engineering", "engineer", "engineering"],
  ["nuclear", "engineer", "engineering"],
  ["operations", "pilot", "pilot"],
  ["strategy", "captain", "shipTactics"],
] as const;

/** Wounds hamper a crew member's own skill, and not the computer or an ally. */
function tasks(
  state: Encounter,
  topic: Topic,
  crew: readonly CrewMember[],
  level: number,
  source: Skill | ((member: CrewMember) => Handful),
): OpenCheck[] {
  const dice = diceOf(state);
  const hampering = (member: CrewMember): number => (dice.woundsAddLevels ? (woundLevels(member) ?? 0) : 0);
  return crew.map((member) =>
    typeof source === "string"
      ? { ...topic, by: member.id, ...dice.skill(member, source), level: level + hampering(member) }
      : { ...topic, by: member.id, ...source(member), level },
  );
}

function forContacts(
  state: Encounter,
  make: (contact: EncounterContact, about: (kind: EncounterCheckKind) => Topic) => OpenCheck[],
): OpenCheck[] {
  return state.contacts.flatMap((each, contact) =>
    isDetected(state, each) && !isIdentified(state, contact)
      ? make(each, (kind) => ({ key: `${kind}:${contact}`, kind, contact }))
      : [],
  );
}

function detection(state: Encounter): OpenCheck[] {
  const sweep = (member: CrewMember): Handful => diceOf(state).sweep(member, avionicsDice(state.ship));
  return [
    ...tasks(state, { key: "detect", kind: "detect" }, crewAt(state, "sensors"), 0, sweep),
    ...forContacts(state, ({ coasting }, about) =>
      coasting ? tasks(state, about("backtrack"), crewAt(state), EASY, "computer") : [],
    ),
  ];
}

function determination(state: Encounter): OpenCheck[] {
  const [crew, eased] = [crewAt(state), easing(state)];
  const bribe = (topic: Topic, price: number): OpenCheck[] =>
    tasks(state, topic, crew, price, "broker").map((task) => ({ ...task, price }));
  return forContacts(state, ({ secrecy, bargain }, about) => [
    ...tasks(state, about("search"), crew, MODERATE - eased, "computer"),
    ...tasks(state, about("hack"), crew, secrecy - eased, "computer"),
    ...tasks(state, about("ally"), crew, secrecy - eased, () => diceOf(state).ally),
    ...bribe(about("bribe"), bargain),
    ...bribe(about("stranger"), Math.max(bargain, VERY_DIFFICULT)),
  ]);
}

function decision(state: Encounter): OpenCheck[] {
  return ADVISERS.flatMap(([field, position, skill]) => {
    const topic: Topic = { key: `advice:${field}`, kind: "advice", subject: word(`encounter.field.${field}`) };
    return tasks(state, topic, crewAt(state, position), MODERATE, skill);
  });
}

export function hasPrepared({ short, checks }: Encounter, member: string): boolean {
  return short && checks.some(({ phase, by }) => phase === "preparation" && by === member);
}

function preparation(state: Encounter): OpenCheck[] {
  return PREPARATION_IDS.flatMap((kind) => {
    const [position, skill] = PREPARATIONS[kind];
    const crew = crewAt(state, position).filter(({ id }) => !hasPrepared(state, id));
    return tasks(state, { key: kind, kind }, crew, state.level, skill);
  });
}

function isOpen({ checks }: Encounter, { key }: Topic): boolean {
  return !checks.some((check) => check.key === key);
}

function engagement(state: Encounter): OpenCheck[] {
  const dice = diceOf(state);
  const { rounds, ending } = pursuitOf(state);
  const [crew, done] = [crewAt(state), rounds.length];
  const { thrust } = ratingsOf(state.ship);
  const strained = (rounds.at(-1)?.burn ?? 0) * thrust > BLACKOUT_G ? crew : [];
  const stamina = strained
    .flatMap((member) =>
      tasks(state, { key: `stamina:${done}:${member.id}`, kind: "stamina", subject: done }, [member], MODERATE, () =>
        dice.stamina(member),
      ),
    )
    .filter((task) => isOpen(state, task));
  if (stamina.length > 0 || ending || thrust === 0) return stamina;

  const topic = { key: `round:${done + 1}`, subject: done + 1 };
  if (successesOf(state, "program").length === 0)
    return tasks(state, { ...topic, kind: "program" }, crewAt(state, "pilot"), state.level, "pilot");
  const out = blackedOut(state);
  const next = crew.findIndex(({ id }) => id === rounds.at(-1)?.by) + 1;
  const inTurn = [...crew.slice(next), ...crew.slice(0, next)];
  // With everyone out cold, the computer flies on.
  const roller = [...inTurn.filter(({ id }) => !out.includes(id)), ...inTurn].slice(0, 1);
  const opposing = (pursuerOf(state)?.opposing ?? 0) + (isBetrayed(state) ? 1 : 0);
  const level = opposing - bonusFrom(state, "astrogation", "operations");
  return tasks(state, { ...topic, kind: "round" }, roller, level, () => dice.computer(avionicsDice(state.ship)));
}

function resolution(state: Encounter): OpenCheck[] {
  const { ship, crew } = state;
  const isDestroyed = ratingsOf(ship).wreck === "destroyed";
  const isAble = ({ scores }: CrewMember): boolean => scores !== null || !(isDestroyed || isCrewLost(ship));
  const work = (position: Position, skill: Skill, level: number) => (topic: Topic) =>
    tasks(state, topic, crewAt(state, position).filter(isAble), level, skill);
  const patients: Topic[] = crew
    .filter(({ scores }) => scores && !["unhurt", "dead"].includes(healthOf(scores)))
    .map(({ id, name }) => ({ key: `treat:${id}`, kind: "treat", subject: name }));
  if (!isDestroyed && treatmentOf(ship, false))
    patients.push({ key: CASUALTIES, kind: "treat", subject: word("job.casualties") });
  const parts = repairableParts(ship).map((part): Topic => {
    const mount = ship.mounts.find(({ id }) => part.system === "mount" && id === part.mount);
    return { key: repairKey(part), kind: "repair", subject: mount?.name ?? word(`system.${part.system}`) };
  });
  return [
    ...patients.flatMap(work("medic", "medic", MODERATE - bonusFrom(state, "medicine"))),
    ...parts.flatMap(work("engineer", "engineering", MODERATE)),
  ];
}

const TASKS: Partial<Record<EncounterPhase, (state: Encounter) => OpenCheck[]>> = {
  detection,
  determination,
  decision,
  preparation,
  engagement,
  resolution,
};

export function openTasks(state: Encounter): OpenCheck[] {
  const command = state.phase === "preparation" ? 0 : bonusFrom(state, "command");
  return (TASKS[state.phase]?.(state) ?? [])
    .filter((task) => isOpen(state, task))
    .map((task) => ({ ...task, ...diceOf(state).withCommand(task, command) }));
}

export function burnsFuel({ kind }: Topic): boolean {
  return kind === "program" || kind === "round";
}

/** An ally's roll is not the player's to improve. */
export function takesPoints({ kind }: Topic): boolean {
  return kind !== "ally";
}

export function checkTerms(
  task: OpenCheck,
  { point, offer = 0, burn = 1 }: Stakes,
  dice: CheckDice,
): Handful & { level: number } {
  const handful = { pool: task.pool, ...(task.modifiers && { modifiers: task.modifiers }) };
  const haggling = task.price === undefined ? 0 : bribeShift(task.price, task.kind === "stranger", offer);
  return {
    ...(point && takesPoints(task) ? dice.withPoint(handful) : handful),
    level: onLadder(task.level + haggling - (burnsFuel(task) ? burn - 1 : 0)),
  };
}
