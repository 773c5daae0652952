// A boarding that is settled quickly. In each round the characters act, the captains say whether to go on, and both
// sides throw.
import { ACT_RULES, actModifiers, ACTS, gambleOf, usualAct, type Act } from "../../rules/boarding/acts.ts";
import { byRole, less, lossesIn, resultOf, ROLES, victorOf, type Role } from "../../rules/boarding/round.ts";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { totalOf } from "../../rules/modifier.ts";
import { recordOf } from "../../rules/numbers.ts";
import { charactersAboard, headcount } from "../../rules/ship/complement.ts";
import { stationsOf, type Crewman } from "../../rules/ship/crew.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import { signed, word, type Values } from "../../rules/words.ts";
import type { DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import type { EventDetails, Line } from "../state/event.ts";
import type { Docking, Fight, Stand } from "../state/fight.ts";
import { sidesKnowing } from "../state/questions.ts";
import { nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle } from "../state/state.ts";
import { finishBoarding, loseHands, namesOf } from "./outcome.ts";
import {
  actsOpenTo,
  afterAct,
  fightersOf,
  forcesOf,
  freshRound,
  losesNerve,
  newFight,
  oddsFor,
  roleOf,
  roundOf,
  shipIn,
  throwModifiers,
} from "./standing.ts";

export const WAYS_OUT = { boarders: "fallBack", defenders: "giveUp" } as const;

/** Only to those who see both ships. A hunt would otherwise pass its results to those who see just one. */
function report(draft: Draft, fight: Docking, code: EventCode, values: Values, details: EventDetails = {}): void {
  const { battle } = draft;
  const { boarder: ship, boarded: target } = fight;
  const sides = sidesKnowing(battle, ship, target);
  const audience = sides.length === battle.sides.length ? "all" : sides;
  draft.emit(code, { ...namesOf(battle, fight), ...values }, { ship, target, audience, ...details });
}

function isPlayers(battle: Battle, fight: Fight, role: Role): boolean {
  return vesselOf(battle, shipIn(fight, role)).protected;
}

/** Players are asked. Between two other ships the boarders' captain is, so that the GM sees each round. */
function askedRoles(battle: Battle, fight: Fight): Role[] {
  const players = ROLES.filter((role) => isPlayers(battle, fight, role));
  return players.length > 0 ? players : ["boarders"];
}

function finishIfWon(draft: Draft, fight: Fight): boolean {
  const victor = victorOf(forcesOf(draft.battle, fight));
  if (victor) finishBoarding(draft, fight, victor === "boarders" ? "boardersWin" : "repelled");
  return victor !== null;
}

function quit(draft: Draft, fight: Fight, role: Role): void {
  report(draft, fight, `boarding.${WAYS_OUT[role]}`, {});
  finishBoarding(draft, fight, role === "boarders" ? "repelled" : "boardersWin");
}

/** What a medic's success did, with a hand put back on the sheet. */
function tended(draft: Draft, before: Fight, after: Fight, role: Role): Line {
  const id = shipIn(before, role);
  const friend = charactersAboard(sheetOf(draft.battle, id)).find(({ ref }) => ref === before[role].down[0]);
  if (friend) return { code: "boarding.backUp", values: { who: friend.name } };
  const lost = less(before[role].hands, after[role].hands);
  loseHands(draft, id, lost);
  return { code: headcount(lost) < 0 ? "boarding.handBack" : "boarding.noEffect", values: {} };
}

function effectOf(who: Crewman, act: Act, succeeds: boolean): Line {
  const dm = ACT_RULES[act][succeeds ? "gain" : "loss"];
  if (dm !== 0) return { code: "boarding.edge", values: { dm: signed(dm) } };
  if (act === "storm") return { code: "boarding.down", values: { who: who.name } };
  return { code: act === "rally" && succeeds ? "boarding.rallied" : "boarding.noEffect", values: {} };
}

function rollAct(draft: Draft, fight: Fight, role: Role, who: Crewman, act: Act): Fight {
  const { target } = ACT_RULES[act];
  const modifiers = actModifiers(who, act);
  const rolled = roll(draft.dice, 2, totalOf(modifiers, "job"));
  const succeeds = rolled.total >= target;
  const after = afterAct(fight, role, who, act, succeeds);
  const values = { job: word(`option.${act}`), target };
  const throws: Throw[] = [{ label: "job", ...rolled, outcome: succeeds ? "success" : "failure", values }];
  const result = act === "tend" && succeeds ? tended(draft, fight, after, role) : effectOf(who, act, succeeds);
  const ships = role === "boarders" ? {} : { ship: fight.boarded, target: fight.boarder };
  report(draft, fight, `boarding.act.${act}`, { who: who.name }, { ...ships, modifiers, throws, results: [result] });
  return after;
}

function askCaptains(draft: Draft, fight: Fight): void {
  const { battle } = draft;
  if (finishIfWon(draft, fight)) return;
  for (const role of askedRoles(battle, fight)) {
    const ship = shipIn(fight, role);
    draft.ask({
      kind: "boardingRound",
      ...fight,
      ship,
      stations: ["captain", "pilot"],
      options: ["fightOn", WAYS_OUT[role]],
      chances: { fightOn: oddsFor(battle, fight, role).round },
      values: { ship: nameOf(battle, ship), round: roundOf(fight) },
    });
  }
}

function askCharacter(draft: Draft, fight: Fight, role: Role, who: Crewman): void {
  const ship = shipIn(fight, role);
  const sheet = sheetOf(draft.battle, ship);
  const options = actsOpenTo(who, fight[role]);
  draft.ask({
    kind: "boardingAct",
    ...fight,
    who: who.ref,
    ship,
    stations: stationsOf(sheet).filter((station) => sheet.crew[station]?.ref === who.ref),
    options,
    chances: recordOf(options, (act) => gambleOf(who, act).chance),
    values: { who: who.name, round: roundOf(fight) },
  });
}

function beginRound(draft: Draft, start: Fight): void {
  const { battle } = draft;
  if (finishIfWon(draft, start)) return;
  const asked = askedRoles(battle, start);
  const quitter = ROLES.find((role) => !asked.includes(role) && losesNerve(battle, start, role));
  if (quitter) return quit(draft, start, quitter);
  let fight = start;
  for (const role of ROLES.filter((each) => !isPlayers(battle, start, each)))
    for (const who of fightersOf(battle, start, role)) fight = rollAct(draft, fight, role, who, usualAct(who));
  for (const role of ROLES.filter((each) => isPlayers(battle, start, each)))
    for (const who of fightersOf(battle, start, role)) askCharacter(draft, fight, role, who);
  if (!battle.pending.some(({ kind }) => kind === "boardingAct")) askCaptains(draft, fight);
}

function throwRound(draft: Draft, fight: Fight): void {
  const { battle } = draft;
  const forces = forcesOf(battle, fight);
  const modifiers = ROLES.flatMap((role) => throwModifiers(battle, fight, role));
  const rolled = byRole((role) => roll(draft.dice, 2, totalOf(modifiers, role)));
  const result = resultOf(rolled.boarders.total - rolled.defenders.total);
  const lost = byRole((role) => lossesIn(forces, role, result));
  const throws = ROLES.map((role): Throw => {
    const outcome = role === result.winner ? "winsRound" : result.isRout ? "routed" : "pushedBack";
    return { label: role, ...rolled[role], outcome };
  });
  const results = ROLES.flatMap((role) => loseHands(draft, shipIn(fight, role), lost[role]));
  report(draft, fight, `boarding.round.${result.winner}`, { round: roundOf(fight) }, { modifiers, throws, results });
  const next = (role: Role): Stand => {
    const { hands, fallen, won } = fight[role];
    return {
      ...fight[role],
      hands: less(hands, lost[role]),
      fallen: { crew: fallen.crew + lost[role].crew, marines: fallen.marines + lost[role].marines },
      won: won + Number(role === result.winner),
    };
  };
  beginRound(draft, freshRound(battle, { ...fight, ...byRole(next) }));
}

export function settleQuickly(draft: Draft, docking: Docking): void {
  const fight = newFight(draft.battle, docking);
  if (victorOf(forcesOf(draft.battle, fight)) === "boarders") report(draft, fight, "boarding.unopposed", {});
  beginRound(draft, fight);
}

/** The fight that a question is about, without the question. */
function fightOf({ boarder, boarded, afterFight, boarders, defenders }: Fight): Fight {
  return { boarder, boarded, ...(afterFight && { afterFight }), boarders, defenders };
}

export function answerAct(draft: Draft, decision: DecisionOf<"boardingAct">, option: string): void {
  const { battle } = draft;
  const [before, role] = [fightOf(decision), roleOf(decision, decision.ship)];
  // The GM may have taken the character off the ship since.
  const who = fightersOf(battle, before, role).find(({ ref }) => ref === decision.who);
  const act = ACTS.find((each) => each === option);
  const fight = who && act ? rollAct(draft, before, role, who, act) : before;
  draft.set({ pending: battle.pending.map((each) => (each.kind === "boardingAct" ? { ...each, ...fight } : each)) });
  if (!battle.pending.some(({ kind }) => kind === "boardingAct")) askCaptains(draft, fight);
}

export function answerRound(draft: Draft, decision: DecisionOf<"boardingRound">, option: string): void {
  const fight = fightOf(decision);
  if (option !== "fightOn") quit(draft, fight, roleOf(fight, decision.ship));
  else if (!draft.battle.pending.some(({ kind }) => kind === "boardingRound")) throwRound(draft, fight);
}
