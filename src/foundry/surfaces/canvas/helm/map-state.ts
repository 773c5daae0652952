// The battle on the viewed scene, and what this user may do on it now.
import { moveRefusal } from "../../../../battle/flight/move.ts";
import { chosenEnemy } from "../../../../battle/space/foes.ts";
import { findVessel, isActive, isPresent } from "../../../../battle/state/roster.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { awaited } from "../../../../battle/turn/waiting.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { distance, minus, sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import type { Helm } from "../../../../rules/flight/maneuver.ts";
import { mountStation, type Station } from "../../../../rules/ship/crew.ts";
import type { Refusal } from "../../../../rules/words.ts";
import type { Lattice } from "../../../documents/scenes/lattice.ts";
import { cellOfToken, latticeOf } from "../../../documents/scenes/scene-grid.ts";
import { holdersOf, isAutomatic, mayAct, maySend } from "../../../session/battle/authority.ts";
import { battles, tokenOf, type TableBattle } from "../../../session/battle/client.ts";
import { chosenTarget } from "../../../session/battle/target.ts";
import { chartOf, type Chart } from "../drawing/chart.ts";
import { wordsArea } from "../screen-area.ts";
import { selection } from "../selection.ts";
import { plotOf, type Plot } from "./courses.ts";
import { salvoSteering } from "./salvo-steering.ts";
import { moveKey, shipSteering, type Steering, type SteeringPreview } from "./steering.ts";

export interface ViewedBattle {
  readonly battle: TableBattle;
  readonly view: BattleView;
  readonly lattice: Lattice;
}

export interface MapState extends ViewedBattle {
  readonly steering: Steering | null;
  /** This user's ships that are waited for to move, of which one is being steered. */
  readonly movers: readonly ShipId[];
  readonly helm: Helm;
  /** Where the move is drawn: the scene's own lattice, or one slid to its edge for a move that is off the scene. */
  readonly helmLattice: Lattice;
  /** The cell that the pointer or the keyboard has chosen. */
  readonly aimed: Cell | null;
  readonly preview: SteeringPreview | Refusal | null;
  readonly focus: ShipId | null;
  readonly plot: Plot | null;
}

/** A battle that is over stays on its scene only until another is running, here or anywhere. */
export function battleOn(scene: Scene.Implementation | null | undefined): TableBattle | undefined {
  const running = battles().filter(({ view }) => !view.ended);
  return (running.length > 0 ? running : battles()).findLast(({ stage }) => scene && stage.scene === scene.id);
}

/** `null` while there is nothing to draw, as on the range track or just after the scene's grid has changed. */
export function viewedBattle(): ViewedBattle | null {
  const scene = canvas?.ready ? canvas.scene : null;
  const [battle, lattice] = [battleOn(scene), latticeOf(scene)];
  return battle && lattice?.kind === battle.view.map.grid ? { battle, view: battle.view, lattice } : null;
}

export function selectedShip(view: BattleView, id = selection().selected): ShipId | null {
  const vessel = findVessel(view, id);
  return vessel && isPresent(vessel) ? vessel.id : null;
}

/** The ships that a player owns or serves on. A GM has none in particular. */
export function ownShips(battle: TableBattle): ShipId[] {
  const { view } = battle;
  const isAboard = (ship: ShipId): boolean => maySend({ type: "target", ship, target: null }, battle);
  return game.user.isGM ? [] : view.order.filter((ship) => isActive(view, ship) && isAboard(ship));
}

/** A GM may act for anyone, but leaves a station to a player who is there, unless that ship is selected. */
function playsStation(battle: TableBattle, ship: ShipId, station: Station, selected: ShipId | null): boolean {
  if (!mayAct(ship, station, battle) || isAutomatic(ship, station, battle)) return false;
  return !game.user.isGM || ship === selected || !holdersOf(ship, station, battle).some(({ active }) => active);
}

/** Of a player's ships, the one that waits for them, or else one that is not left to the autopilot. */
function currentShip(battle: TableBattle): ShipId | null {
  const { view } = battle;
  const own = ownShips(battle);
  const waits = own.length > 1 && !view.ended ? awaited(view) : [];
  const up = waits.find(({ ship, station }) => own.includes(ship) && playsStation(battle, ship, station, null));
  return up?.ship ?? own.find((ship) => view.vessels[ship]?.autopilot.stations !== "all") ?? own[0] ?? null;
}

function moversOf(battle: TableBattle, selected: ShipId | null): ShipId[] {
  const { view } = battle;
  if (view.ended || view.phase !== "move") return [];
  const ships = awaited(view).flatMap(({ ship, action }) => (action === "move" ? [ship] : []));
  return ships.filter((ship) => !moveRefusal(view, ship) && playsStation(battle, ship, "pilot", selected));
}

export function maySteer(battle: TableBattle, { ship, mount }: Salvo): boolean {
  return !battle.view.ended && isActive(battle.view, ship) && mayAct(ship, mountStation(mount), battle);
}

/** The salvo that this user has picked, or else one that the battle waits for them to steer. */
function currentSalvo(battle: TableBattle): Salvo | undefined {
  const { salvos, phase } = battle.view;
  const isAwaited = ({ ship, mount, manual, steered }: Salvo): boolean =>
    phase === "missiles" && manual && steered === null && playsStation(battle, ship, mountStation(mount), null);
  const picked = salvos.filter(({ id }) => id === selection().salvo);
  return [...picked, ...salvos.filter(isAwaited)].find((salvo) => maySteer(battle, salvo));
}

export function helmOf(key: string): Helm {
  const { helm, helmFor } = selection();
  return helmFor === key ? helm : {};
}

/** On the plotted step the ship ends facing as the course needs, unless the pilot has chosen another facing. */
export function steeringOf(view: BattleView, ship: ShipId): Steering {
  const helm = helmOf(moveKey(view, ship));
  const step = plotOf(view, ship)?.legs[0];
  const steering = shipSteering(view, ship, helm, (cell) =>
    step && sameCell(cell, step.cell) ? { ...helm, facing: helm.facing ?? step.facing } : helm,
  );
  return step ? { ...steering, usual: step.cell } : steering;
}

function helmLatticeOf(lattice: Lattice, { drift, thrust }: Steering): Lattice {
  if (lattice.holds(drift)) return lattice;
  return lattice.showing(drift, lattice.cellAt(lattice.within(lattice.center(drift), (thrust + 2.5) * lattice.size)));
}

/** The cell of the move that is drawn on a cell of the scene, if the drive could get there at all. */
export function cellOfMove(
  { steering, lattice, helmLattice }: Pick<MapState, "steering" | "lattice" | "helmLattice">,
  sceneCell: Cell | null,
): Cell | null {
  if (!steering || !sceneCell) return null;
  const cell = minus(sceneCell, lattice.cellAt(helmLattice.origin));
  return distance(lattice.kind, cell, steering.drift) <= steering.thrust ? cell : null;
}

/** `selectedBefore` stands in for the selected ship, when a press has changed it since the user last saw the map. */
export function mapState(selectedBefore = selection().selected): MapState | null {
  const viewed = viewedBattle();
  if (!viewed) return null;
  const { battle, view, lattice } = viewed;
  const { hover, cursor, helmFor, prompt } = selection();
  const selected = selectedShip(view, selectedBefore);
  const movers = moversOf(battle, selected);
  const salvo = currentSalvo(battle);
  const mover = salvo ? undefined : (movers.find((ship) => ship === selected) ?? movers[0]);
  const steering = mover ? steeringOf(view, mover) : salvo ? salvoSteering(view, salvo) : null;
  const helmLattice = steering ? helmLatticeOf(lattice, steering) : lattice;
  const keyed = helmFor === steering?.key ? cursor : null;
  const aimed = prompt ? null : (keyed ?? cellOfMove({ steering, lattice, helmLattice }, hover));
  const focus = (aimed && steering?.ship) ?? selected ?? steering?.ship ?? currentShip(battle);
  const plotted = mover ?? focus;
  return {
    ...viewed,
    steering,
    movers,
    helm: steering ? helmOf(steering.key) : {},
    helmLattice,
    aimed,
    preview: steering && aimed && steering.previewAt(aimed),
    focus,
    plot: plotted && !salvo ? plotOf(view, plotted) : null,
  };
}

export function zoomNow(): number {
  return canvas?.stage?.scale.x ?? 1;
}

/** Once a ship's target is out of the fight, the one that the tracker and the guns have turned to. */
function nextTarget(battle: TableBattle, ship: ShipId | null): ShipId | null | undefined {
  const { view } = battle;
  const stored = findVessel(view, findVessel(view, ship)?.target);
  if (ship === null || !stored || isActive(view, stored.id)) return undefined;
  return chosenTarget(battle, ship) ?? chosenEnemy(view, ship);
}

export function chartNow({ battle, view, lattice, focus = null, preview }: ViewedBattle & Partial<MapState>): Chart {
  return chartOf(view, lattice, {
    zoom: zoomNow(),
    focus,
    target: nextTarget({ ...battle, view }, focus),
    room: wordsArea(),
    outlook: preview && "outlook" in preview ? preview.outlook : undefined,
    tokenCells({ id, cell }) {
      const token = !battle.isReplay && tokenOf(id, battle);
      const shows =
        token && !token.hidden && token.parent === canvas?.scene && sameCell(cellOfToken(lattice, token), cell);
      return shows ? Math.max(token.width, token.height) : 0;
    },
  });
}
