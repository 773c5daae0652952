// Which ships a battle leaves as prizes, and to whom.
import { resists } from "../../battle/boarding/parties.ts";
import { areAllies, isActive, isBeaten, isBystander, isPresent, sheetOf, vesselOf } from "../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../battle/state/state.ts";
import { teamOf } from "../../battle/state/teams.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Capture } from "../state/prize.ts";

const MOST_CAPTORS = 12;

export interface Captured {
  readonly ship: ShipId;
  readonly how: Capture;
  readonly by: readonly ShipId[];
}

/** The players' ships share a prize. Among NPCs it goes to one, for the GM to play. */
function sharers(battle: Battle, ships: readonly ShipId[], boarder: ShipId | null): ShipId[] {
  const players = ships.filter((id) => vesselOf(battle, id).protected);
  const largest = ships.toSorted((a, b) => sheetOf(battle, b).tons - sheetOf(battle, a).tons).slice(0, 1);
  const first = boarder !== null && ships.includes(boarder) ? [boarder] : players.length > 0 ? [] : largest;
  return [...new Set([...first, ...players])].slice(0, MOST_CAPTORS);
}

/** For a battle that has ended, or for one that would end now with that winner. */
export function capturesIn(battle: Battle, winner = battle.ended?.winner ?? null): Captured[] {
  const team = (id: ShipId): string => teamOf(battle, vesselOf(battle, id).side);
  const ratings = (id: ShipId): ReturnType<typeof ratingsOf> => ratingsOf(sheetOf(battle, id));
  const afloat = battle.order.filter((id) => isActive(battle, id) && !isBystander(battle, id));
  const winners = afloat.filter((id) => team(id) === winner);
  const holdField = afloat.every((id) => team(id) === winner || isBeaten(battle, id));
  const fastest = Math.max(0, ...winners.map((id) => ratings(id).thrust));
  const winnersSharers = sharers(battle, winners, null);

  const captured = (ship: ShipId): Captured | null => {
    const vessel = vesselOf(battle, ship);
    const { wreck, thrust } = ratings(ship);
    if (!isPresent(vessel) || wreck === "destroyed" || team(ship) === winner) return null;
    const { takenBy, status } = vessel;
    const keeps = takenBy !== null && (team(takenBy) === winner || (winner === null && isActive(battle, takenBy)));
    if (keeps) {
      const allies = afloat.filter((id) =>
        areAllies(battle, vesselOf(battle, id).side, vesselOf(battle, takenBy).side),
      );
      return { ship, how: "boarded", by: sharers(battle, [...new Set([takenBy, ...allies])], takenBy) };
    }
    if (winners.length === 0) return null;
    if (status === "surrendered") return { ship, how: "surrendered", by: winnersSharers };
    if (vessel.heldOut && resists(battle, ship)) return null;
    const isCaught = isBeaten(battle, ship) && !isBystander(battle, ship) && (thrust === 0 || thrust < fastest);
    return holdField && isCaught ? { ship, how: "disabled", by: winnersSharers } : null;
  };
  return battle.order.flatMap((ship) => captured(ship) ?? []);
}

/** Whether that ship would be no prize, if the battle ended now in this one's favor. */
export function wouldGetAway(battle: Battle, id: ShipId, target: ShipId): boolean {
  return !capturesIn(battle, teamOf(battle, vesselOf(battle, id).side)).some(({ ship }) => ship === target);
}
