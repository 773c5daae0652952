// The opponent that the autopilot is measured against.
import type { Command } from "../battle/commands.ts";
import { canEngage, planFire } from "../battle/fire/plan.ts";
import { isOnMap, legalMoves } from "../battle/flight/moves.ts";
import { jobsOpenTo } from "../battle/jobs/plan.ts";
import { planLaunch } from "../battle/missiles/plan.ts";
import type { ShipSetup } from "../battle/ship/add-vessels.ts";
import { foesOf } from "../battle/space/foes.ts";
import { defaultStanding } from "../battle/state/initial.ts";
import { mountOf, sheetOf, vesselOf } from "../battle/state/roster.ts";
import { STANDING_MATTERS, type Battle } from "../battle/state/state.ts";
import type { Wait } from "../battle/turn/waiting.ts";
import { pick, type Dice } from "../rules/dice/dice.ts";
import { recordOf } from "../rules/numbers.ts";
import { orderRefusal } from "../rules/orders/given.ts";
import { trainedOrders } from "../rules/orders/training.ts";
import { mountIdOf } from "../rules/ship/crew.ts";
import { repairableParts } from "../rules/ship/repair.ts";
import { isRefusal } from "../rules/words.ts";
import { advice, passing, type Player } from "./advice.ts";
import { searchCommands } from "./search.ts";

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

/** Every command that answers a wait, besides passing.  */
function commandsFor(view: Battle, { ship, station, action }: Wait): Command[] {
  const sheet = sheetOf(view, ship);
  const mount = mountIdOf(station) ?? "";
  const mounts = [mount];
  switch (action) {
    case "giveOrders":
      return trainedOrders(sheet)
        .filter((order) => !orderRefusal(sheet, { order }))
        .map((order) => ({ type: "giveOrders", ship, orders: [{ order }] }));
    case "skipSteps":
      return upTo(vesselOf(view, ship).thisTurn.steps).map((steps) => ({ type: "skipSteps", ship, steps }));
    case "move":
      return legalMoves(view, ship)
        .filter(({ cell }) => isOnMap(cell))
        .map(({ cell }) => ({ type: "move", ship, cell }));
    case "launch":
      return foesOf(view, ship)
        .filter((target) => !isRefusal(planLaunch(view, { ship, target, mounts })))
        .map((target) => ({ type: "launch", ship, target, mounts }));

    case "fire":
      return foesOf(view, ship)
        .filter((target) => canEngage(view, ship, mountOf(sheet, mount), target))
        .flatMap((target) => {
          const plan = planFire(view, { ship, target, mounts });
          return upTo(isRefusal(plan) ? 0 : plan.maxShots).map((shots): Command => ({
            type: "fire",
            ship,
            target,
            mounts,
            shots,
          }));
        });
    case "launchSand":
      return [{ type: "launchSand", ship }];
    case "reload":
      return [{ type: "reload", ship, mount }];
    case "repair":
      return repairableParts(sheet).map((part) => ({ type: "repair", ship, part }));
    case "job":
      return jobsOpenTo(view, ship, station).map(({ station, job, target, helps }) => ({
        type: "job",
        ship,
        station,
        job,
        target,
        helps,
      }));
    default:
      return searchCommands(view, { ship, station, action });
  }
}

/** Takes any legal command with equal chance, passing included. It never leaves the fight. */
export function randomPlayer(dice: Dice): Player {
  return {
    answer(view, [wait]) {
      const command = pick(dice, [null, ...commandsFor(view, wait)]);
      return command ? advice(command, "random") : passing([wait], "random");
    },
    decide: (_, { id, kind, options }) =>
      advice(
        {
          type: "decide",
          decision: id,
          option: kind === "demand" || kind === "boardingRound" ? options[0] : pick(dice, options),
        },
        "random",
      ),
    unprompted: () => null,
  };
}

/** Whatever a standing setting would do for the ship is asked of it instead, or it would not be playing at random. */
export function askedEverything(ship: ShipSetup): ShipSetup {
  const standing = { ...defaultStanding(ship.protected ?? false), ...ship.standing };
  const asked = recordOf(STANDING_MATTERS, (matter) => (standing[matter] === "never" ? "never" : "ask"));
  return { ...ship, standing: asked };
}
