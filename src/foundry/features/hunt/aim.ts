// The scan that this user is lining up, by pointer or by keys. Nothing is sent until they commit it.
import type { ScanArea } from "../../../battle/hunt/hunt.ts";
import { intelOf } from "../../../battle/hunt/knowledge.ts";
import { planScan } from "../../../battle/hunt/scan-plan.ts";
import { contactCourse } from "../../../battle/hunt/tracks.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { distance, plus, type Cell } from "../../../rules/flight/cell.ts";
import { MAX_SCAN_RADIUS, SCAN_AREAS, SENSORS } from "../../../rules/sensors/signal.ts";
import { isRefusal } from "../../../rules/words.ts";
import { mayAct } from "../../session/battle/authority.ts";
import { announceChange, currentBattle, type TableBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { viewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { selection } from "../../surfaces/canvas/selection.ts";
import { trackerContextOf } from "../../surfaces/tracker/context.ts";

interface ScanAim extends ScanArea {
  readonly ship: ShipId;
}

const WIDE_RADIUS = 7;

const WAYS: Readonly<Record<string, Cell>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** Kept from one scan to the next, as repeating a scan strengthens it. A new contact resets its center and radius. */
let chosen: Partial<ScanAim> & { readonly battle?: string; readonly news?: string } = {};

function newsIn({ hunt }: Battle): string {
  return JSON.stringify(Object.values(hunt?.intel ?? {}).map(({ contacts }) => contacts.at(-1)));
}

function choicesFor({ id, view }: TableBattle): Partial<ScanAim> {
  return chosen.battle === id
    ? { ...chosen, ...(chosen.news !== newsIn(view) && { center: undefined, radius: undefined }) }
    : {};
}

/** Where the newest contact should be by now or, with none in reach, around the ship. */
function likeliest(view: Battle, ship: ShipId, area: Omit<ScanArea, "center">): Cell {
  const { side, cell } = vesselOf(view, ship);
  const contact = intelOf(view, side).contacts.at(-1);
  const center = contact && contactCourse(view, contact).at(-1);
  return center && !isRefusal(planScan(view, ship, { ...area, center })) ? center : cell;
}

/** `null` unless the battle waits for this user to scan. */
export function currentScan(battle = currentBattle()): ScanAim | null {
  if (battle?.view.phase !== "scan") return null;
  const { waits, plays, view } = trackerContextOf(battle, null);
  const { ship: wanted, center, radius: chosenRadius, sensor = "visual" } = choicesFor(battle);
  const wait =
    waits.find(({ ship }) => ship === wanted && mayAct(ship, "sensors", battle)) ??
    waits.find(({ ship }) => plays(ship, "sensors"));
  if (!wait) return null;
  const contact = intelOf(view, vesselOf(view, wait.ship).side).contacts.at(-1);
  // A contact of this turn is still in its cell, where the narrowest scan is the strongest.
  const radius = chosenRadius ?? (contact?.kind === "detected" && contact.turn === view.turn ? 0 : WIDE_RADIUS);
  return { ship: wait.ship, radius, sensor, center: center ?? likeliest(view, wait.ship, { radius, sensor }) };
}

export function aimScan(battle: TableBattle, change: Partial<ScanAim>): void {
  const next = { ...choicesFor(battle), ...change, battle: battle.id, news: newsIn(battle.view) };
  if (JSON.stringify(next) === JSON.stringify(chosen)) return;
  chosen = next;
  announceChange();
}

export function commitScan(battle: TableBattle, aim: ScanAim): unknown {
  // A GM who scanned for a player's ship does not go on aiming for it.
  chosen = { ...chosen, ship: undefined };
  return send({ type: "scan", ...aim }, battle.id);
}

/** The helm's keys aim a scan too. Returns whether this one did. */
export function scanKey(battle: TableBattle, key: string): boolean {
  const aim = currentScan(battle);
  const focus = document.activeElement;
  if (!aim || selection().prompt || focus?.closest(".application:not(#vb-tracker), dialog")) return false;
  const { center, radius, sensor } = aim;
  const radii = SCAN_AREAS.map((area) => area.radius);
  const changes: Record<string, Partial<ScanAim>> = {
    ...Object.fromEntries(Object.entries(WAYS).map(([name, way]) => [name, { center: plus(center, way) }])),
    turnLeft: { radius: radii.findLast((each) => each < radius) ?? 0 },
    turnRight: { radius: radii.find((each) => each > radius) ?? radius },
    roll: { sensor: SENSORS[SENSORS.indexOf(sensor) + 1] ?? "visual" },
  };
  const change = changes[key];
  const commits = key === "go" && !focus?.matches("button, a, summary");
  if (commits) commitScan(battle, aim);
  if (!change) return commits;
  if (focus instanceof HTMLElement) focus.blur();
  aimScan(battle, change);
  return true;
}

/** A press sets the middle and a drag the radius. With Shift, the press is Foundry's as ever. */
export function listenForScans(): void {
  let middle: Cell | null = null;
  const follow = (event: PointerEvent): void => {
    const isPress = event.type === "pointerdown";
    if (isPress || event.buttons !== 1) middle = null;
    const isOurs = isPress && event.button === 0 && event.target === canvas?.app?.view && !event.shiftKey;
    const viewed = middle || (isOurs && ui.controls?.tool?.name === "select") ? viewedBattle() : null;
    if (!viewed || !canvas || selection().prompt || !currentScan(viewed.battle)) return;
    const cell = viewed.lattice.cellAt(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
    const radius = Math.min(MAX_SCAN_RADIUS, distance(viewed.lattice.kind, (middle ??= cell), cell));
    if (isPress) event.stopPropagation();
    aimScan(viewed.battle, { center: middle, ...(radius > 0 && { radius }) });
  };
  window.addEventListener("pointerdown", follow, { capture: true });
  window.addEventListener("pointermove", follow, { capture: true });
}
