import * as v from "valibot";
import { distance, sameCell, type Cell } from "../../rules/flight/cell.ts";
import { inShadow } from "../../rules/flight/sight.ts";
import { recordOf } from "../../rules/numbers.ts";
import {
  MAX_SCAN_RADIUS,
  MISSILE_SIZE,
  SCANS_PER_TURN,
  SENSORS,
  sightingOf,
  signature,
  type Sighting,
} from "../../rules/sensors/signal.ts";
import { signed, word } from "../../rules/words.ts";
import { setOrder } from "../flight/initiative.ts";
import { skyOf } from "../space/sky.ts";
import { atStation, CELL, commandRule, ID, wholeNumber } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { goRefusal } from "../state/go.ts";
import type { Phase } from "../state/phase.ts";
import { sideKnows } from "../state/questions.ts";
import { orRefuse, refuse, refuseIf } from "../state/refused.ts";
import { activeShips, areAllies, isPresent, nameOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, SideId } from "../state/state.ts";
import { isBystanderSide } from "../state/teams.ts";
import type { Contact } from "./hunt.ts";
import { intelOf, runningHunt } from "./knowledge.ts";
import { blindnessAt, planScan, scansLeft, sensorRefusal, signatureOf, type ScanPlan } from "./scan-plan.ts";
import { changeHunt, changeIntel, forgetOldContacts, reviewTracks, seeSalvo, spot } from "./tracks.ts";

const BEST_FIRST: readonly Sighting[] = ["spotted", "detected", "noticed"];

function covers(battle: Battle, plan: ScanPlan, cell: Cell): boolean {
  return distance(battle.map.grid, plan.center, cell) <= plan.radius && !blindnessAt(battle, plan.ship, cell);
}

/** Each hidden ship in the area, sorted by cell so that the list does not reveal the initiative order. */
function shipsUnder(battle: Battle, side: SideId, plan: ScanPlan): { id: ShipId; cell: Cell; sighting: Sighting }[] {
  return Object.values(battle.vessels)
    .filter((vessel) => isPresent(vessel) && !sideKnows(battle, side, vessel.id) && covers(battle, plan, vessel.cell))
    .map(({ id, cell }) => ({
      id,
      cell,
      sighting: sightingOf(plan.sensor, plan.strength + signatureOf(battle, id, plan.sensor)),
    }))
    .sort((a, b) => a.cell.x - b.cell.x || a.cell.y - b.cell.y || (a.id < b.id ? -1 : 1));
}

/** Missiles hold their course, so to detect them is to track them. */
function findSalvos(draft: Draft, side: SideId, plan: ScanPlan): Sighting[] {
  const { battle } = draft;
  const { sensor, strength } = plan;
  const known = intelOf(battle, side).salvos;
  return battle.salvos
    .filter(
      (salvo) => !areAllies(battle, side, salvo.side) && !known.includes(salvo.id) && covers(battle, plan, salvo.cell),
    )
    .map(({ id, cell }) => {
      const emitter = {
        size: MISSILE_SIZE,
        thrusting: true,
        silent: false,
        shadowed: inShadow(skyOf(battle.map), cell),
      };
      const sighting = sightingOf(sensor, strength + signature(sensor, emitter, battle.hunt?.sunFactor ?? 0));
      if (sighting === "nothing" || sighting === "noticed") return sighting;
      seeSalvo(draft, side, id);
      return "detected";
    });
}

function noteDetections(draft: Draft, side: SideId, cells: readonly Cell[]): void {
  const { battle } = draft;
  const contacts: Contact[] = [...intelOf(battle, side).contacts];
  for (const cell of cells) {
    const isNoted = contacts.some(
      (each) => each.kind === "detected" && each.turn === battle.turn && sameCell(each.cell, cell),
    );
    if (!isNoted) contacts.push({ kind: "detected", cell, turn: battle.turn });
  }
  changeIntel(draft, side, { contacts });
  if (cells.length > 0) draft.set({ lastAction: battle.turn });
}

/** Once a team tracks every ship it needs no more scans, and its unidentified contacts are out of date. */
function callOffSearch(draft: Draft, side: SideId): void {
  const { battle } = draft;
  const allies = battle.sides.filter(({ id }) => areAllies(battle, side, id)).map(({ id }) => id);
  changeHunt(draft, { scansLeft: { ...battle.hunt?.scansLeft, ...recordOf(allies, () => 0) } });
  changeIntel(draft, side, { contacts: intelOf(battle, side).contacts.filter(({ kind }) => kind !== "detected") });
}

function makeScan(draft: Draft, plan: ScanPlan): void {
  const { battle } = draft;
  const { ship, center, radius, sensor, strength, repeats, modifiers } = plan;
  const { side, cell: from } = vesselOf(battle, ship);
  const ships = shipsUnder(battle, side, plan);
  const sightings = [...ships.map(({ sighting }) => sighting), ...findSalvos(draft, side, plan)];
  const found = BEST_FIRST.find((level) => sightings.includes(level)) ?? "nothing";

  changeHunt(draft, { scansLeft: { ...battle.hunt?.scansLeft, [side]: scansLeft(battle, ship) - 1 } });
  const made = { ship, from, center, radius, sensor, turn: battle.turn, strength, repeats, found };
  changeIntel(draft, side, { scans: [...intelOf(battle, side).scans, made] });
  noteDetections(
    draft,
    side,
    ships.filter(({ sighting }) => sighting === "detected").map(({ cell }) => cell),
  );
  const values = { ship: nameOf(battle, ship), sensor: word(`sensor.${sensor}`), radius, strength: signed(strength) };
  draft.tell(ship, "scanned", values, { modifiers, results: [{ code: `found.${found}`, values: {} }] });

  for (const { id } of ships.filter(({ sighting }) => sighting === "spotted")) {
    spot(draft, side, id);
    if (sensor === "radar") spot(draft, vesselOf(battle, id).side, ship);
  }
  if (!hasShipsToFind(battle, side)) callOffSearch(draft, side);
}

export const scan = commandRule({
  schema: v.object({ ship: ID, center: CELL, radius: wholeNumber(0, MAX_SCAN_RADIUS), sensor: v.picklist(SENSORS) }),
  authority: (_, { ship }) => atStation(ship, "sensors"),
  run(draft, { ship, ...area }) {
    const plan = orRefuse(planScan(draft.battle, ship, area));
    refuseIf(goRefusal(draft.battle, ship, "scan"));
    if (scansLeft(draft.battle, ship) === 0) refuse("noScansLeft");
    makeScan(draft, plan);
  },
});

/** Which ships take part is no secret, so a side that tracks them all is spared the search. */
function hasShipsToFind(battle: Battle, side: SideId): boolean {
  if (isBystanderSide(battle, side)) return false;
  return Object.values(battle.vessels).some(({ id, status }) => status !== "reserve" && !sideKnows(battle, side, id));
}

export const scanPhase: Phase = {
  id: "scan",

  begin(draft) {
    const { battle } = draft;
    if (!runningHunt(battle)) return;
    forgetOldContacts(draft);
    // Tracks on ships that have moved out of sight are lost before anyone scans.
    reviewTracks(draft);
    const sides = battle.sides.map(({ id }) => id);
    changeHunt(draft, { scansLeft: recordOf(sides, (side) => (hasShipsToFind(battle, side) ? SCANS_PER_TURN : 0)) });
  },

  /** The sides take turns to go first. */
  groups(battle) {
    if (!runningHunt(battle)) return [];
    const first = (battle.turn - 1) % battle.sides.length;
    const sides = [...battle.sides.slice(first), ...battle.sides.slice(0, first)];
    return sides.map((side) => activeShips(battle).filter((id) => vesselOf(battle, id).side === side.id));
  },

  choices: (battle, id) =>
    scansLeft(battle, id) > 0 && !sensorRefusal(battle, id, "visual") ? [{ station: "sensors", action: "scan" }] : [],

  finish(draft) {
    // Ships that were Spotted just now no longer fire first, so the order is set again.
    if (draft.battle.queue.length === 0) setOrder(draft);
  },
};
