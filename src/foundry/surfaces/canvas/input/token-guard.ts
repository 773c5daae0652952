// Tokens only display a battle. When a user moves or turns one, the update is cancelled and a command is sent instead.
import { moveRefusal } from "../../../../battle/flight/move.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { cellOfToken, latticeOf, storedPlace } from "../../../documents/scenes/scene-grid.ts";
import { starSeedOf } from "../../../documents/scenes/space-scene.ts";
import { isShip } from "../../../documents/ships/ship-of.ts";
import { onHook, type Data } from "../../../platform/casts.ts";
import { notify, refusalText, t } from "../../../platform/words/words.ts";
import type { TableBattle } from "../../../session/battle/client.ts";
import { send } from "../../../session/battle/send.ts";
import { battleOn, mapState } from "../helm/map-state.ts";
import { commitMove, setFinalFacing, stepCursor } from "../helm/piloting.ts";
import { selection, updateSelection } from "../selection.ts";
import { FREE_PLACEMENT } from "../slots.ts";
import { shipOfToken } from "./targeting.ts";

interface Guarded {
  readonly battle: TableBattle;
  readonly lattice: Lattice;
  readonly ship: ShipId;
}

interface Movement {
  readonly destination: Point & { readonly elevation: number };
  readonly method: string;
  autoRotate: boolean;
}

/** `null` where tokens are free: outside a running battle, on the range track, and for the writer's own updates. */
function guarded(token: TokenDocument.Implementation, options: Data): Guarded | null {
  if (options.vbBattle) return null;
  const [battle, lattice] = [battleOn(token.parent), latticeOf(token.parent)];
  if (!battle || battle.view.ended || lattice?.kind !== battle.view.map.grid) return null;
  const ship = shipOfToken(battle, token);
  return ship ? { battle, lattice, ship } : null;
}

function isArranging(): boolean {
  return FREE_PLACEMENT.parts.some((holds) => holds());
}

function refuseOutOfTurn({ battle, ship }: Guarded): void {
  const refused = moveRefusal(battle.view, ship);
  const reason = refused ? refusalText(refused) : t("canvas.notPilot");
  notify("warn", game.user.isGM ? `${reason} ${t("canvas.tools.reminder")}` : reason);
}

function dropped(token: TokenDocument.Implementation, place: Point, guard: Guarded): void {
  const { battle, lattice, ship } = guard;
  const cell = cellOfToken(lattice, token, place);
  if (isArranging()) return void send({ type: "place", ship, cell }, battle.id);
  updateSelection({ salvo: null });
  const now = mapState(ship);
  if (now?.steering?.ship === ship && !now.steering.salvo) void commitMove(now, cell);
  else refuseOutOfTurn(guard);
}

/** Core's keys move a token by a cell. That only aims, as ours do: it must not spend the ship's move. */
function nudged(from: Point, to: Point, guard: Guarded): void {
  const now = mapState(guard.ship);
  if (now?.steering?.ship !== guard.ship) return refuseOutOfTurn(guard);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!selection().prompt) stepCursor(now, { x: (to.x - from.x) / length, y: (to.y - from.y) / length });
}

/** Core's Q and E, which are our keys for turning too. Space is flat, and a token below it is under the stars. */
function leavesPlane(token: TokenDocument.Implementation, { method, destination }: Movement): boolean {
  return ["keyboard", "dragging"].includes(method) && Math.abs(destination.elevation) > Math.abs(token.elevation);
}

/** Turning the token of the ship that is to move chooses the facing that it ends on. */
function turnedTo(rotation: number, guard: Guarded): void {
  const { battle, lattice, ship } = guard;
  const facing = lattice.facingOf(rotation);
  if (isArranging()) return void send({ type: "place", ship, facing }, battle.id);
  const now = mapState(ship);
  if (now?.steering?.ship === ship && !now.steering.salvo) setFinalFacing(now, facing);
  else refuseOutOfTurn(guard);
}

export function guardTokens(): void {
  onHook("preMoveToken", (token: TokenDocument.Implementation, movement: Movement, options: Data) => {
    // A ship's heading has nothing to do with the way it was dragged, before a battle either.
    if (movement.autoRotate && isShip(token.actor)) movement.autoRotate = false;
    const guard = guarded(token, options);
    const [from, to] = [storedPlace(token), movement.destination];
    if (!guard || (from.x === to.x && from.y === to.y)) {
      const isInSpace = guard !== null || (token.parent !== null && starSeedOf(token.parent) !== null);
      return !(isInSpace && leavesPlane(token, movement));
    }
    if (movement.method === "keyboard" && !isArranging()) nudged(from, to, guard);
    else dropped(token, to, guard);
    return false;
  });
  onHook("preUpdateToken", (token: TokenDocument.Implementation, { rotation }: Data, options: Data) => {
    if (typeof rotation !== "number" || rotation === storedPlace(token).rotation) return true;
    const guard = guarded(token, options);
    if (guard) turnedTo(rotation, guard);
    return guard === null;
  });
}
