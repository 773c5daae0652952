import type { OpenSetup } from "../start/slots.ts";
import { battleBoard, setupBoard, type Board } from "./boards.ts";
import { packedConditions } from "./shelf.ts";
import { ConditionsWindow } from "./window.ts";

let conditions: ConditionsWindow | undefined;

async function open(board: Board): Promise<void> {
  const packed = await packedConditions();
  await (conditions ??= new ConditionsWindow(board)).offer(board, packed);
}

export function openForBattle(): Promise<void> {
  return open(battleBoard);
}

export function openForSetup(setup: OpenSetup): Promise<void> {
  return open(setupBoard(setup));
}
