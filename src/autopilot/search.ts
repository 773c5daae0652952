// The autopilot's part in hidden movement: scanning, searching and running silent. No other file here names that rule.
import type { Command } from "../battle/commands.ts";
import { isOnMap } from "../battle/flight/moves.ts";
import type { Hunt, ScanArea } from "../battle/hunt/hunt.ts";
import { intelOf } from "../battle/hunt/knowledge.ts";
import { blindnessAt, planScan } from "../battle/hunt/scan-plan.ts";
import { skyOf } from "../battle/space/sky.ts";
import { isInTheOpen, silenceRefusal } from "../battle/state/questions.ts";
import { vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import type { Wait } from "../battle/turn/waiting.ts";
import { plus, sameCell, type Cell } from "../rules/flight/cell.ts";
import { coasting } from "../rules/flight/gravity.ts";
import { directionOf, DIRECTIONS } from "../rules/flight/grid.ts";
import { SCAN_AREAS, SENSORS, type Sensor } from "../rules/sensors/signal.ts";
import { isRefusal } from "../rules/words.ts";
import { advice, passing, type Advice, type AdviceReason, type AwaitedAction } from "./advice.ts";

/** Near enough to search an area, and far enough to have it all in sight. */
const SEARCH_RANGE = 6;
const SWEEP_RADIUS = 7;
const SWEEP_DISTANCE = 8;
const PATROL_RADIUS = 8;
const TURNS_A_LEG = 4;

type Lead = Pick<ScanArea, "center" | "radius">;

/** The freshest sign of an enemy, with an area that allows for how far it may have strayed since. */
function bestLead(view: Battle, id: ShipId): Lead | undefined {
  const { contacts, scans } = intelOf(view, vesselOf(view, id).side);
  const leads = [
    ...scans.filter(({ found }) => found === "noticed").map(({ center, radius, turn }) => ({ center, radius, turn })),
    ...contacts.flatMap((contact) => {
      if (contact.kind === "missiles") return [];
      const age = view.turn - contact.turn;
      const drift = contact.kind === "lost" ? coasting(skyOf(view.map), contact, age).at(-1) : undefined;
      return [
        {
          center: drift?.cell ?? contact.cell,
          radius: age === 0 ? 0 : age === 1 ? 2 : SWEEP_RADIUS,
          turn: contact.turn,
        },
      ];
    }),
  ];
  const isCold = ({ center, radius }: Lead): boolean =>
    scans.some(
      (scan) =>
        scan.turn === view.turn && scan.found === "nothing" && scan.radius === radius && sameCell(scan.center, center),
    );
  return leads.filter((lead) => !isCold(lead)).sort((a, b) => b.turn - a.turn || a.radius - b.radius)[0];
}

/** With no lead, the ship tours the hunting ground, which also takes it round any planet in the middle. */
function patrolPoint({ map, turn }: Battle, { center, radius }: Hunt): Cell {
  const { x, y } = directionOf(map.grid, Math.floor(turn / TURNS_A_LEG) * 2);
  const reach = Math.min(PATROL_RADIUS, radius / 2);
  return plus(center, { x: Math.round(x * reach), y: Math.round(y * reach) });
}

/** With no lead, the ship looks each way in turn. */
function sweep(view: Battle, id: ShipId): Lead {
  const { cell, side } = vesselOf(view, id);
  const made = intelOf(view, side).scans.filter(({ turn }) => turn === view.turn).length;
  const ways = DIRECTIONS[view.map.grid].map(({ x, y }): Cell =>
    plus(cell, { x: x * SWEEP_DISTANCE, y: y * SWEEP_DISTANCE }),
  );
  const open = ways.filter((center) => !blindnessAt(view, id, center));
  // Three ways on from the last, so that one turn's two scans do not overlap.
  return { center: open[((view.turn * 2 + made) * 3) % open.length] ?? cell, radius: SWEEP_RADIUS };
}

function adviseScan(view: Battle, waits: AwaitedAction): Advice {
  const { ship } = waits[0];
  const lead = bestLead(view, ship);
  const sensor: Sensor = (view.hunt?.sunFactor ?? 0) >= 4 ? "visual" : "infrared";
  // Radar makes a track of a faint lead, and is worth being seen for.
  const tries: [ScanArea, AdviceReason][] = lead
    ? [
        [{ ...lead, sensor: lead.radius > 0 ? "radar" : sensor }, "followLead"],
        [{ ...lead, sensor }, "followLead"],
      ]
    : [];
  for (const [area, reason] of [...tries, [{ ...sweep(view, ship), sensor }, "sweep"] as const]) {
    if (!isOnMap(area.center)) continue;
    const plan = planScan(view, ship, area);
    // A ship of Size 8 gives radar a signature of 2.
    if (isRefusal(plan) || (area.sensor === "radar" && plan.strength < -2)) continue;
    return advice({ type: "scan", ship, ...area }, reason);
  }
  return passing(waits, "nothingToScan");
}

/** By the action that a phase waits for. */
export const SEARCH_ANSWERS = { scan: adviseScan };

/** Where a ship that knows of no enemy should go to find one, or `null` if none can be hiding. */
export function searchPoint(view: Battle, id: ShipId): { cell: Cell; range: number; reason: AdviceReason } | null {
  if (!view.hunt) return null;
  const lead = bestLead(view, id);
  if (lead) return { cell: lead.center, range: SEARCH_RANGE, reason: "search" };
  return { cell: patrolPoint(view, view.hunt), range: 0, reason: "patrol" };
}

/** A silent ship stays so until it has been found or needs its drive. */
export function advisePowerUp(view: Battle, ship: ShipId, needsDrive: () => boolean): Advice | null {
  const powersUp = silenceRefusal(view, ship) && (isInTheOpen(view, ship) || needsDrive());
  return powersUp ? advice({ type: "runSilent", ship, silent: false }, "powerUp") : null;
}

/** For random play: the legal scans at a sample of places, as there is no end of them. */
export function searchCommands(view: Battle, { ship, action }: Wait): Command[] {
  if (action !== "scan") return [];
  return DIRECTIONS[view.map.grid]
    .flatMap(({ x, y }) => [4, 10].map((far) => plus(vesselOf(view, ship).cell, { x: x * far, y: y * far })))
    .filter(isOnMap)
    .flatMap((center) => SCAN_AREAS.flatMap(({ radius }) => SENSORS.map((sensor) => ({ center, radius, sensor }))))
    .filter((area) => !isRefusal(planScan(view, ship, area)))
    .map((area) => ({ type: "scan", ship, ...area }));
}
