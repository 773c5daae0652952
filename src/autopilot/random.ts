// The opponent that the autopilot is measured against.
import type { Command } from "../battle/commands.ts";
import { foesOf } from "../battle/company.ts";
import type { ShipSetup } from "../battle/enlist.ts";
import { canEngage, planFire } from "../battle/fire/plan.ts";
import { isOnMap, legalMoves } from "../battle/flight/moves.ts";
import { planScan } from "../battle/hunt/scan-plan.ts";
import { jobsOpenTo } from "../battle/jobs/plan.ts";
import { planLaunch } from "../battle/missiles/plan.ts";
import { mountOf, sheetOf, vesselOf } from "../battle/roster.ts";
import { defaultStanding } from "../battle/standing.ts";
import { STANDING_MATTERS, type Battle } from "../battle/state.ts";
import type { Wait } from "../battle/turn/waiting.ts";
import { pick, type Dice } from "../rules/dice/dice.ts";
import { plus } from "../rules/flight/cell.ts";
import { DIRECTIONS } from "../rules/flight/grid.ts";
import { recordOf } from "../rules/numbers.ts";
import { orderRefusal } from "../rules/orders/given.ts";
import { trainedOrders } from "../rules/orders/training.ts";
import { SCAN_AREAS, SENSORS } from "../rules/sensors/signal.ts";
import { mountIdOf } from "../rules/ship/crew.ts";
import { repairableParts } from "../rules/ship/repair.ts";
import { advice, passing, type Player } from "./advice.ts";

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

/** Every command that answers a wait, besides passing. Scans are aimed at a sample of places, as there is no end of them. */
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
        .filter((target) => !("code" in planLaunch(view, { ship, target, mounts })))
        .map((target) => ({ type: "launch", ship, target, mounts }));
    case "scan":
      return DIRECTIONS[view.map.grid]
        .flatMap(({ x, y }) => [4, 10].map((far) => plus(vesselOf(view, ship).cell, { x: x * far, y: y * far })))
        .filter(isOnMap)
        .flatMap((center) => SCAN_AREAS.flatMap(({ radius }) => SENSORS.map((sensor) => ({ center, radius, sensor }))))
        .filter((area) => !("code" in planScan(view, ship, area)))
        .map((area) => ({ type: "scan", ship, ...area }));
    case "fire":
      return foesOf(view, ship)
        .filter((target) => canEngage(view, ship, mountOf(sheet, mount), target))
        .flatMap((target) => {
          const plan = planFire(view, { ship, target, mounts });
          return upTo("code" in plan ? 0 : plan.maxShots).map((shots): Command => ({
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
      return [];
  }
}

/** Takes any legal command with equal chance, passing included. It never leaves the fight. */
export function randomPlayer(dice: Dice): Player {
  return {
    answer(view, [wait]) {
      const command = pick(dice, [null, ...commandsFor(view, wait)]);
      return command ? advice(command, "random") : passing([wait], "random");
    },
    decide: (_, { id, options }) => advice({ type: "decide", decision: id, option: pick(dice, options) }, "random"),
    errand: () => null,
  };
}

/** Whatever a standing setting would do for the ship is asked of it instead, or it would not be playing at random. */
export function askedEverything(ship: ShipSetup): ShipSetup {
  const standing = { ...defaultStanding(ship.protected ?? false), ...ship.standing };
  const asked = recordOf(STANDING_MATTERS, (matter) => (standing[matter] === "never" ? "never" : "ask"));
  return { ...ship, standing: asked };
}
