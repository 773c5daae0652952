// How a quick boarding stands: each side's DMs, choices and odds. All of it takes a view.
import { ACT_RULES, ACTS, gambleOf, isTrainedFor, usualAct, type Act } from "../../rules/boarding/acts.ts";
import { boardingOdds, type BoardingOdds, type Prospect } from "../../rules/boarding/odds.ts";
import { byRole, less, numbersDm, otherRole, strengthOf } from "../../rules/boarding/round.ts";
import type { ByRole, Force, Role } from "../../rules/boarding/round.ts";
import { modifier, totalOf, type Modifier } from "../../rules/modifier.ts";
import { headcount, NO_HANDS } from "../../rules/ship/complement.ts";
import type { Crewman } from "../../rules/ship/crew.ts";
import type { CrewQuality, Hands } from "../../rules/ship/ship.ts";
import { word } from "../../rules/words.ts";
import type { Docking, Fight, Stand } from "../state/fight.ts";
import { isBeaten, isBuiltHelpless, sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { boardersOf, defendersOf, type Party } from "./parties.ts";

const QUALITY_DMS: Readonly<Record<CrewQuality, number>> = {
  green: -1,
  trained: 0,
  experienced: 0,
  veteran: 1,
  crack: 2,
};
const BEATEN_DM = -1;
const RALLY_DM = 1;
/** A side that answers for itself quits when its chance of winning the boarding is below this. */
const HOPELESS: ByRole<number> = { boarders: 0.1, defenders: 0.05 };

export function shipIn({ boarder, boarded }: Docking, role: Role): ShipId {
  return role === "boarders" ? boarder : boarded;
}

export function roleOf({ boarder }: Docking, ship: ShipId | null): Role {
  return ship === boarder ? "boarders" : "defenders";
}

function partyIn(battle: Battle, docking: Docking, role: Role): Party {
  return (role === "boarders" ? boardersOf : defendersOf)(battle, shipIn(docking, role));
}

export function roundOf({ boarders, defenders }: Fight): number {
  return boarders.won + defenders.won + 1;
}

/** The characters of a side who are on their feet. */
export function fightersOf(battle: Battle, fight: Fight, role: Role): Crewman[] {
  return partyIn(battle, fight, role).characters.filter(({ ref }) => !fight[role].down.includes(ref));
}

/** The same fight with nobody having acted yet in this round. */
export function freshRound(battle: Battle, fight: Fight): Fight {
  const fresh = (role: Role): Stand => ({
    ...fight[role],
    toAct: fightersOf(battle, fight, role).map(({ ref }) => ref),
    edge: [],
  });
  return { ...fight, ...byRole(fresh) };
}

export function newFight(battle: Battle, docking: Docking): Fight {
  const { boarder, boarded, afterFight } = docking;
  const stand = (role: Role): Stand => {
    const { hands } = partyIn(battle, docking, role);
    return { hands, fallen: NO_HANDS, won: 0, down: [], rallied: false, toAct: [], edge: [] };
  };
  return freshRound(battle, { boarder, boarded, ...(afterFight && { afterFight }), ...byRole(stand) });
}

export function forcesOf(battle: Battle, fight: Fight): ByRole<Force> {
  return byRole((role) => ({
    hands: fight[role].hands,
    characters: fightersOf(battle, fight, role).length,
    won: fight[role].won,
  }));
}

function lastingModifiers(battle: Battle, fight: Fight, role: Role): Modifier[] {
  const id = shipIn(fight, role);
  const ship = sheetOf(battle, id);
  const quality = word(`crewQuality.${ship.crewQuality}`);
  const isShaken = isBeaten(battle, id) && !isBuiltHelpless(ship);
  return [
    ...modifier("boarding.quality", role, QUALITY_DMS[ship.crewQuality], { quality }),
    ...modifier("boarding.beaten", role, isShaken ? BEATEN_DM : 0),
    ...modifier("boarding.rallied", role, fight[role].rallied ? RALLY_DM : 0),
  ];
}

/** On that side's throw, as far as this round has got. */
export function throwModifiers(battle: Battle, fight: Fight, role: Role): Modifier[] {
  const forces = forcesOf(battle, fight);
  const [own, enemy] = [forces[role], forces[otherRole(role)]];
  return [
    ...modifier("boarding.numbers", role, numbersDm(own, enemy), { own: strengthOf(own), enemy: strengthOf(enemy) }),
    ...lastingModifiers(battle, fight, role),
    ...fight[role].edge,
  ];
}

/** That side's chances, of this round and of the whole boarding. */
export function oddsFor(battle: Battle, fight: Fight, role: Role): BoardingOdds {
  const forces = forcesOf(battle, fight);
  const prospect = (each: Role): Prospect => {
    const rolls = fightersOf(battle, fight, each).map((who) => ({ ...gambleOf(who, usualAct(who)), ref: who.ref }));
    return {
      ...forces[each],
      dm: totalOf(lastingModifiers(battle, fight, each), each),
      edge: totalOf(fight[each].edge, each),
      toRoll: rolls.filter(({ ref }) => fight[each].toAct.includes(ref)),
      usual: rolls,
    };
  };
  const odds = boardingOdds(byRole(prospect));
  return role === "boarders" ? odds : { round: 1 - odds.round, ship: 1 - odds.ship };
}

/** That one ship would take the other, if it boarded now. */
export function chanceOfTaking(battle: Battle, boarder: ShipId, boarded: ShipId): number {
  return oddsFor(battle, newFight(battle, { boarder, boarded }), "boarders").ship;
}

/** Boarders who chose to come fight at least one round. */
export function losesNerve(battle: Battle, fight: Fight, role: Role): boolean {
  return (role === "defenders" || roundOf(fight) > 1) && oddsFor(battle, fight, role).ship < HOPELESS[role];
}

/** The default first. */
export function actsOpenTo(who: Crewman, { rallied, down, fallen }: Stand): Act[] {
  const isOfUse = (act: Act): boolean =>
    act === "rally" ? !rallied : act !== "tend" || down.length + headcount(fallen) > 0;
  return [...new Set([usualAct(who), ...ACTS.filter((act) => isTrainedFor(who, act) && isOfUse(act))])];
}

/** A character before a marine, and a marine before one of the crew. */
function withOneTended(stand: Stand): Stand {
  const { down, fallen, hands } = stand;
  if (down.length > 0 || headcount(fallen) === 0) return { ...stand, down: down.slice(1) };
  const back: Hands = fallen.marines > 0 ? { crew: 0, marines: 1 } : { crew: 1, marines: 0 };
  return {
    ...stand,
    fallen: less(fallen, back),
    hands: { crew: hands.crew + back.crew, marines: hands.marines + back.marines },
  };
}

export function afterAct(fight: Fight, role: Role, who: Crewman, act: Act, succeeds: boolean): Fight {
  const before = fight[role];
  const value = ACT_RULES[act][succeeds ? "gain" : "loss"];
  const stand: Stand = {
    ...before,
    toAct: before.toAct.filter((ref) => ref !== who.ref),
    edge: [...before.edge, ...modifier("boarding.act", role, value, { who: who.name, act: word(`option.${act}`) })],
    rallied: before.rallied || (act === "rally" && succeeds),
    down: act === "storm" && !succeeds ? [...before.down, who.ref] : before.down,
  };
  return { ...fight, [role]: act === "tend" && succeeds ? withOneTended(stand) : stand };
}

/** The side's chances if this character makes that choice. */
export function oddsAfter(battle: Battle, fight: Fight, role: Role, who: Crewman, act: Act): BoardingOdds {
  const { chance } = gambleOf(who, act);
  const given = (succeeds: boolean): BoardingOdds => oddsFor(battle, afterAct(fight, role, who, act, succeeds), role);
  const [good, bad] = [given(true), given(false)];
  return { round: chance * good.round + (1 - chance) * bad.round, ship: chance * good.ship + (1 - chance) * bad.ship };
}
