import { facingCount } from "../../rules/flight/grid.ts";
import { canTakeOff, landingSpeed } from "../../rules/flight/landing.ts";
import { thrustOnTurn, type MoveLimits } from "../../rules/flight/maneuver.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { thrustOf } from "../conditions/in-force.ts";
import { orderedLimits } from "../orders/in-force.ts";
import { programRefusal } from "../ship/computer.ts";
import { landedOn } from "../space/sky.ts";
import { silenceRefusal } from "../state/questions.ts";
import { isActive, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, Planet, ShipId } from "../state/state.ts";
import { tableSteps } from "./initiative.ts";

export interface ShipLimits extends MoveLimits {
  /** Why it has no thrust at all. */
  readonly refused: Refusal | null;
}

/** The turn in which a ship next moves. */
export function nextMoveTurn(battle: Battle, id: ShipId): number {
  return battle.turn + (vesselOf(battle, id).thisTurn.moved ? 1 : 0);
}

function thrustRefusal(battle: Battle, id: ShipId): Refusal | null {
  const ship = sheetOf(battle, id);
  const thrust = thrustOf(battle, id);
  if (!ratingsOf(ship).fueled) return refusal("noFuel");
  if (thrust === 0) return refusal("noThrust", { ship: ship.name });
  const silence = silenceRefusal(battle, id);
  if (silence) return silence;
  const planet = landedOn(battle, id);
  if (!planet || canTakeOff(thrust, planet)) return programRefusal(battle, id, "maneuver");
  return refusal("tooHeavy", { planet: planet.name, gravity: planet.gravity, thrust });
}

/**
 * All that bounds a ship's move on a turn: its next move, unless a later turn is named. Whatever changes how a ship may
 * fly belongs here. Turn steps that are yet to be rolled are read from the size table.
 */
export function moveLimits(battle: Battle, id: ShipId, turn = nextMoveTurn(battle, id)): ShipLimits {
  const ship = sheetOf(battle, id);
  const { thisTurn, paralysed } = vesselOf(battle, id);
  const still = { thrust: 0, steps: 0, deadAhead: false };
  if (!isActive(battle, id)) return { ...still, refused: refusal("outOfFight", { ship: ship.name }) };
  const unmanned = unmannedRefusal(ship, "pilot");
  if (unmanned) return { ...still, refused: unmanned };
  const now = turn === battle.turn;
  if (paralysed && now && battle.phase === "move") return { ...still, refused: refusal("paralysed") };

  // Paralysis lasts one phase, so it says nothing of a move still to come.
  const found = thrustRefusal(battle, id);
  const refused = found?.code === "paralysed" ? null : found;
  const allowed = now && battle.phase !== "orders" ? thisTurn.steps - thisTurn.skipped : tableSteps(battle, id, turn);
  const liftsOff = turn === nextMoveTurn(battle, id) && landedOn(battle, id) !== undefined;
  const limits = {
    thrust: refused ? 0 : thrustOnTurn(thrustOf(battle, id), turn),
    // A ship lifts off on whichever heading it likes.
    steps: liftsOff ? Math.max(allowed, facingCount(battle.map.grid) / 2) : allowed,
    deadAhead: false,
  };
  return { refused, ...orderedLimits(battle, id, turn, limits) };
}

/** The fastest that a ship can come down on a planet unharmed. */
export function safeLandingSpeed(battle: Battle, id: ShipId, planet: Planet, turn?: number): number {
  const { streamlining } = ratingsOf(sheetOf(battle, id));
  return landingSpeed(moveLimits(battle, id, turn).thrust, streamlining, planet.atmosphere);
}
