// Carried craft, which are in the battle from its start and wait aboard their carrier.
import * as v from "valibot";
import { sameCell } from "../rules/flight/cell.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { refusal, type Refusal } from "../rules/words.ts";
import { fightingRefusal, inCommand } from "./endings/leave.ts";
import { commandRule, ID } from "./state/command.ts";
import { refuse, refuseIf } from "./state/refused.ts";
import {
  areAllies,
  findVessel,
  hasSpent,
  isAboardCarrier,
  nameOf,
  sheetOf,
  shipRefusal,
  vesselOf,
} from "./state/roster.ts";
import type { Battle, ShipId } from "./state/state.ts";
import { dealSteps } from "./flight/initiative.ts";

/** The craft that wait aboard a ship. */
export function craftAboard(battle: Battle, carrier: ShipId): ShipId[] {
  return battle.order.filter((id) => vesselOf(battle, id).carrier === carrier && isAboardCarrier(vesselOf(battle, id)));
}

function handlingRefusal(battle: Battle, craft: ShipId, carrier: ShipId): Refusal | null {
  if (hasSpent(battle, craft, "hangar")) return refusal("craftSpent", { ship: nameOf(battle, craft) });
  return fightingRefusal(battle, carrier) ?? shipRefusal(battle, carrier);
}

export function craftLaunchRefusal(battle: Battle, craft: ShipId): Refusal | null {
  const vessel = vesselOf(battle, craft);
  const values = { ship: nameOf(battle, craft) };
  if (vessel.carrier === null || !isAboardCarrier(vessel)) return refusal("notAboardCarrier", values);
  if (ratingsOf(sheetOf(battle, craft)).wreck) return refusal("outOfFight", values);
  return handlingRefusal(battle, craft, vessel.carrier);
}

export function craftDockRefusal(battle: Battle, craft: ShipId): Refusal | null {
  const { cell, vector, side, carrier: id } = vesselOf(battle, craft);
  const carrier = findVessel(battle, id);
  if (!carrier || !areAllies(battle, side, carrier.side)) return refusal("noCarrier", { ship: nameOf(battle, craft) });
  const isMatched = sameCell(cell, carrier.cell) && sameCell(vector, carrier.vector);
  return (
    fightingRefusal(battle, craft) ??
    handlingRefusal(battle, craft, carrier.id) ??
    (isMatched ? null : refusal("notMatched", { target: nameOf(battle, carrier.id) }))
  );
}

/** The craft starts in its carrier's cell and on its vector. It moves this turn unless its carrier has. */
export const launchCraft = commandRule({
  schema: v.object({ ship: ID, craft: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship, craft }) {
    const { battle } = draft;
    if (vesselOf(battle, craft).carrier !== ship) refuse("notAboardCarrier", { ship: nameOf(battle, craft) });
    refuseIf(craftLaunchRefusal(battle, craft));
    const { cell, vector, facing, thisTurn } = vesselOf(battle, ship);
    draft.vessel(craft, { status: "active", cell, vector, facing, trail: [] });
    draft.thisTurn(craft, { moved: thisTurn.moved });
    draft.spend(craft, "hangar");
    if (!thisTurn.moved && battle.phase !== "orders") dealSteps(draft, craft);
    // It shares its carrier's go, in whichever phase that is still to come.
    draft.set({
      queue: battle.queue.map((group) => (group.includes(ship) && !group.includes(craft) ? [...group, craft] : group)),
    });
    draft.callHooks("launchCraft", craft, ship);
    draft.emit(
      "craftLaunched",
      { ship: nameOf(battle, craft), carrier: nameOf(battle, ship) },
      { ship: craft, target: ship },
    );
  },
});

export const dockCraft = commandRule({
  schema: v.object({ ship: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship }) {
    const { battle } = draft;
    refuseIf(craftDockRefusal(battle, ship));
    const carrier = vesselOf(battle, ship).carrier ?? ship;
    draft.emit(
      "craftDocked",
      { ship: nameOf(battle, ship), carrier: nameOf(battle, carrier) },
      { ship, target: carrier },
    );
    draft.callHooks("removeShip", ship);
    draft.vessel(ship, { status: "reserve", arrives: null, jumpsAt: null, target: null });
    draft.spend(ship, "hangar");
    // Its missiles lose their guidance, and those that chase it their target.
    draft.set({
      queue: battle.queue.map((group) => group.filter((id) => id !== ship)),
      salvos: battle.salvos.filter((salvo) => salvo.ship !== ship && salvo.target !== ship),
    });
    for (const id of battle.order) if (vesselOf(battle, id).target === ship) draft.vessel(id, { target: null });
  },
});
