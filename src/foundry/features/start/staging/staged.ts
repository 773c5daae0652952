// The lineup that the start window offers: the documents, then the window's defaults, then the GM's choices.
import { USUAL_MORALE } from "../../../../opposition/hulls.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { t } from "../../../platform/words/words.ts";
import { isPlayersShip } from "../../../session/battle/access.ts";
import { carrierOf, goalInForce } from "../launch.ts";
import {
  findFriends,
  newSide,
  outlineOf,
  sidesInUse,
  type Lineup,
  type LineupShip,
  type LineupSide,
} from "../lineup.ts";
import type { Choices } from "./choices.ts";
import { kindOf, usualStance } from "./temper.ts";

/** The side of the players' ships or, while they have none, the first that fights. */
export function partyOf(lineup: Lineup): LineupSide | undefined {
  const fighting = lineup.sides.filter(({ bystander }) => !bystander);
  const played = lineup.scene && outlineOf(lineup.scene)?.sides.find(({ players }) => players)?.id;
  const isCrewed = ({ id }: LineupSide): boolean =>
    lineup.ships.some(({ side, actor }) => side === id && isPlayersShip(actor));
  return fighting.find(isCrewed) ?? fighting.find(({ id }) => id === played) ?? fighting[0];
}

/** The side that an added ship joins: the first of its sort that has ships, or else the usual one. */
export function sideFor(lineup: Lineup, sort: "friendly" | "hostile" | "neutral"): LineupSide {
  const party = partyOf(lineup);
  const suits = ({ bystander = false, team }: LineupSide): boolean =>
    sort === "neutral" ? bystander : !bystander && team !== party?.team;
  const found = sort === "friendly" ? party : [...sidesInUse(lineup), ...lineup.sides].find(suits);
  const id = lineup.sides.some((side) => side.id === sort) ? foundry.utils.randomID() : sort;
  return found ?? { ...newSide(id, t(`start.side.${sort}`)), bystander: sort === "neutral" };
}

/** Neutral tokens stand by, on a scenario's scene too, and do not keep the hostile ones from being told apart. */
function withBystanders(lineup: Lineup): Lineup {
  const isNeutral = ({ token, place }: LineupShip): boolean => place === undefined && token?.disposition === 0;
  const ships = lineup.ships.map((ship) => ({ ...ship }));
  if (ships.some(({ place }) => place !== undefined)) {
    if (!ships.some(isNeutral)) return lineup;
    const neutral = sideFor(lineup, "neutral");
    for (const ship of ships.filter(isNeutral)) ship.side = neutral.id;
    return { ...lineup, ships, sides: [...new Set([...lineup.sides, neutral])] };
  }
  if (ships.some(isNeutral)) findFriends(ships.filter((ship) => !isNeutral(ship)));
  return {
    ...lineup,
    ships,
    sides: lineup.sides.map((side) => (side.id === "neutral" ? { ...side, bystander: true } : side)),
  };
}

function withChoices(lineup: Lineup, { rules, battle, sides, ships }: Choices): Lineup {
  const added = Object.keys(sides).filter((id) => !lineup.sides.some((side) => side.id === id));
  const { preset = lineup.preset, switches = lineup.switches } = rules;
  return {
    ...{ ...lineup, preset, switches },
    // A scene that has lost its grid is on the range track, whatever was chosen while it had one.
    ...(lineup.grid === "line" ? { ...battle, range: battle.range ?? lineup.range } : battle),
    ...(lineup.grid !== "line" && !battle.noMap && { range: null }),
    sides: [...lineup.sides, ...added.map((id) => newSide(id, id))].map((side) => ({ ...side, ...sides[side.id] })),
    ships: lineup.ships.map((ship) => ({ ...ship, ...ships[ship.id] })),
  };
}

/** With no ship of the players', the GM flies the party, or the battle would play itself to its end. */
export function npcTest(lineup: Lineup): (ship: LineupShip) => boolean {
  const hasPlayers = lineup.ships.some(({ actor, side }) => side && isPlayersShip(actor));
  const party = hasPlayers ? undefined : partyOf(lineup)?.id;
  const isNpc = (ship: LineupShip): boolean => {
    const carrier = carrierOf(lineup, ship);
    return carrier
      ? isNpc({ ...carrier, carrier: undefined })
      : !isPlayersShip(ship.actor) && (ship.side !== party || ship.reserve);
  };
  return isNpc;
}

/** A scenario's ships keep the stance and the morale that it was balanced with. */
export function withNpcDefaults(lineup: Lineup, choices: Choices): Lineup {
  const { npcAutopilot = true, npcMorale = true } = choices.rules;
  if (lineup.tutorial) return lineup;
  const isNpc = npcTest(lineup);
  // Only a ship that is told to attack plays for its side's goal.
  const withGoals = lineup.sides.filter((side) => goalInForce(lineup, side)).map(({ id }) => id);
  const ships = lineup.ships.map((ship): LineupShip => {
    if (!isNpc(ship)) return ship;
    const sheet = shipOf(ship.actor);
    const kind = ship.place === undefined ? kindOf(sheet, ship.actor.img) : undefined;
    // A craft's crew is played as its carrier's is.
    const chosen = choices.ships[carrierOf(lineup, ship)?.id ?? ship.id];
    return {
      ...ship,
      autopilot: chosen?.autopilot ?? (npcAutopilot && (ship.autopilot ?? true)),
      stance: ship.stance ?? (kind && !withGoals.includes(ship.side) ? usualStance(sheet, kind) : undefined),
      morale: chosen?.morale ?? (npcMorale ? (ship.morale ?? (kind && USUAL_MORALE[kind])) : undefined),
    };
  });
  return { ...lineup, ships };
}

export function chosenLineup(lineup: Lineup, choices: Choices): Lineup {
  return withChoices(withBystanders(lineup), choices);
}
