import * as v from "valibot";
import { attempt, refuse } from "../battle/state/refused.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import type { Result } from "../rules/words.ts";
import { aftermath } from "./aftermath.ts";
import { passed } from "./checks.ts";
import { ENCOUNTER_COMMAND, type EncounterCommand } from "./commands.ts";
import { crewAfterCosts, crewAt, type Purse } from "./crew.ts";
import { NOT_OVER } from "./defaults.ts";
import { diceOf } from "./dice.ts";
import { hasEnemy, pursuitOf, safetyThreshold } from "./pursuit.ts";
import { phaseBeside } from "./route.ts";
import type { BattleStatus, Check, CrewMember, Encounter, Participant } from "./state.ts";
import { burnsFuel, checkTerms, hasPrepared, openTasks, takesPoints } from "./tasks.ts";

type EncounterChange = Partial<Encounter>;

function memberOf({ crew }: Encounter, id: string): CrewMember {
  return crew.find((member) => member.id === id) ?? refuse("encounter.noSuchHand");
}

function checkOf({ checks }: Encounter, key: string): Check {
  return checks.find((check) => check.key === key) ?? refuse("encounter.notRolled");
}

function amended({ checks }: Encounter, check: Check, change: Partial<Check>): EncounterChange {
  return { checks: checks.map((each) => (each === check ? { ...check, ...change } : each)) };
}

function charge({ name, credits, points }: CrewMember, cost: Purse): void {
  if (cost.credits > Math.max(0, credits)) refuse("encounter.noMoney", { name, credits, cost: cost.credits });
  if (cost.points > points) refuse("encounter.noPoints", { name });
}

function roll(state: Encounter, command: Extract<EncounterCommand, { type: "roll" }>, dice: Dice): EncounterChange {
  const { key, by } = command;
  const { phase } = state;
  const member = memberOf(state, by);
  const { name } = member;
  if (state.checks.some((check) => check.key === key)) refuse("encounter.rolledTwice");
  if (phase === "preparation" && hasPrepared(state, by)) refuse("encounter.oneEach", { name });
  const open = openTasks(state).filter((task) => task.key === key);
  if (open.length === 0) refuse("encounter.notNow");
  const task = open.find((each) => each.by === by) ?? refuse("encounter.notTheirs", { name });

  const { price, ...topic } = task;
  const before = command.point && takesPoints(task) ? 1 : 0;
  const offer = price === undefined ? 0 : (command.offer ?? 0);
  const burn = burnsFuel(task) ? (command.burn ?? 1) : 0;
  const left = Math.max(0, safetyThreshold(state) - pursuitOf(state).spent);
  if (burn > left) refuse("encounter.noDeltaV", { left });
  charge(member, { credits: offer, points: before });

  const terms = checkTerms(task, command, diceOf(state));
  const secret = phase === "preparation" && command.secret === true;
  const made = { phase, name, ...terms, before, after: 0, offer, burn, secret, ruled: null };
  return { checks: [...state.checks, { ...topic, ...made, faces: diceOf(state).roll(dice, terms.pool) }] };
}

/** Whether a point spent now could change anything. Any total of the sweep may reach another level. */
export function canImprove(state: Encounter, check: Check): boolean {
  const isOpen = check.phase === state.phase && check.ruled === null && takesPoints(check);
  return isOpen && (check.kind === "detect" || !passed(state, check));
}

/** A crew that has not chosen in time fights or, with nobody to fight, holds its course. */
function moveOn(state: Encounter): EncounterChange {
  const phase = phaseBeside(state, 1) ?? refuse("encounter.noPhase");
  if (state.phase !== "decision" || state.choice) return { phase };
  return { phase, choice: hasEnemy(state) ? "fight" : "hold", undecided: true };
}

function back(state: Encounter): EncounterChange {
  const checks = state.checks.filter((check) => check.phase !== state.phase);
  const phase = phaseBeside(state, -1) ?? refuse("encounter.noPhase");
  const isChoiceOpen = state.phase === "decision" || (phase === "decision" && state.undecided);
  return {
    phase,
    checks,
    ...(state.phase === "battle" && { battle: null, battleStatus: NOT_OVER }),
    ...(isChoiceOpen && { choice: null, undecided: false }),
  };
}

/** To mark a contact as an ally or as hostile clears the other mark. */
function setContact(
  { contacts }: Encounter,
  { contact, change }: Extract<EncounterCommand, { type: "setContact" }>,
): EncounterChange {
  const was = contacts[contact] ?? refuse("encounter.noSuchContact");
  if (change.allied && change.hostile) refuse("encounter.hostileAlly");
  const cleared = { ...(change.allied && { hostile: false }), ...(change.hostile && { allied: false }) };
  return { contacts: contacts.with(contact, { ...was, ...change, ...cleared }) };
}

/** Striking out a round of the chase strikes out the later rounds too, since they followed from its result. */
function strike({ checks, phase }: Encounter, check: Check): EncounterChange {
  if (check.phase !== phase) refuse("encounter.pastPhase");
  const follows = (each: Check, at: number): boolean =>
    burnsFuel(check) && each.phase === check.phase && at > checks.indexOf(check);
  return { checks: checks.filter((each, at) => each !== check && !follows(each, at)) };
}

function run(state: Encounter, command: EncounterCommand, dice: Dice): EncounterChange {
  switch (command.type) {
    case "roll":
      return roll(state, command, dice);
    case "spend": {
      const check = checkOf(state, command.key);
      if (!canImprove(state, check)) refuse("encounter.settled");
      return amended(state, check, { after: check.after + 1 });
    }
    case "reveal":
      return amended(state, checkOf(state, command.key), { secret: false });
    case "overrule":
      return amended(state, checkOf(state, command.key), { ruled: command.result });
    case "strike":
      return strike(state, checkOf(state, command.key));
    case "choose":
      if (state.phase !== "decision") refuse("encounter.notNow");
      if (command.choice === "flight" && ratingsOf(state.ship).thrust === 0) refuse("encounter.cannotRun");
      return { choice: command.choice };
    case "award":
      return { awards: [...state.awards, { to: command.to, name: characterOf(state, command.to).name }] };
    case "set":
      if ((command.change.plainRolls ?? state.plainRolls) !== state.plainRolls && state.checks.length > 0)
        refuse("encounter.diceChosen");
      return command.change;
    case "setContact":
      return setContact(state, command);
    case "joined":
      return state.phase === "battle" ? { battle: command.battle, battleStatus: NOT_OVER } : refuse("encounter.notNow");
    case "next":
      return moveOn(state);
    case "back":
      return back(state);
    case "close":
      return { ...aftermath(state), closed: true };
  }
}

function characterOf(state: Encounter, id: string): CrewMember {
  const member = memberOf(state, id);
  return member.scores ? member : refuse("encounter.noSuchHand");
}

function requireAuthority(state: Encounter, command: EncounterCommand, { gm, crew }: Participant): void {
  if (gm) return;
  let allowed: string[];
  if (command.type === "roll") allowed = [command.by];
  else if (command.type === "spend" || command.type === "reveal") allowed = [checkOf(state, command.key).by];
  else if (command.type === "choose") allowed = crewAt(state, "captain").map(({ id }) => id);
  else refuse("gmOnly");
  if (!allowed.some((id) => crew.includes(id))) refuse("notYourStation");
}

/** Resolution follows a battle that has ended or been deleted, and is taken back if the end is undone. */
export function inStepWith(state: Encounter, battleStatus: BattleStatus): Encounter {
  const told = { ...state, battleStatus };
  if (battleStatus.over) return { ...told, phase: "resolution" };
  if (!state.battleStatus.over || state.phase !== "resolution") return told;
  const resumed = { ...told, ...back(told) };
  return { ...resumed, crew: crewAfterCosts(state, resumed) };
}

/** The one way for a user to change an encounter. The host writes back whatever has changed in `ship` and `crew`. */
export function applyToEncounter(
  state: Encounter,
  command: unknown,
  dice: Dice,
  participant: Participant = { gm: true, crew: [] },
): Result<{ readonly state: Encounter }> {
  return attempt(() => {
    const parsed = v.safeParse(ENCOUNTER_COMMAND, command, { abortEarly: true });
    if (!parsed.success) refuse("malformedCommand", { field: v.getDotPath(parsed.issues[0])?.slice(0, 100) ?? "" });
    if (state.closed) refuse("encounter.none");
    requireAuthority(state, parsed.output, participant);
    const next = { ...state, ...run(state, parsed.output, dice) };
    if (next.closed) return { state: next };
    const crew = crewAfterCosts(state, next);
    for (const { id, credits, points } of crew) {
      const was = memberOf(state, id);
      charge(was, { credits: was.credits - credits, points: was.points - points });
    }
    return { state: { ...next, crew } };
  });
}
