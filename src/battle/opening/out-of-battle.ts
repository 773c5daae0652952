import { scriptedDice } from "../../rules/dice/sources.ts";
import { newShip } from "../../rules/ship/new-ship.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Switches } from "../../rules/switches/switches.ts";
import { layOut } from "../setup.ts";
import type { Battle } from "../state/state.ts";

export const FIRER_ID = "ship";
export const TARGET_ID = "target";

export interface OutOfBattleSetup {
  readonly ship: Ship;
  /** With only a name, shots are rolled against a plain hull that does not evade. */
  readonly target: Ship | { readonly name: string };
  readonly targetProtected?: boolean;
  readonly range?: number;
  /** Canisters of sand around the target. */
  readonly sand?: number;
  readonly side?: Facing | undefined;
  readonly switches?: Partial<Switches>;
}

/** A temporary state for acting with no battle. The same commands apply to it; the host keeps the changed sheets. */
export function temporaryBattle({
  ship,
  target,
  targetProtected = false,
  range = 0,
  sand = 0,
  side = "fore",
  switches,
}: OutOfBattleSetup): Battle {
  const sheet =
    "tons" in target ? target : newShip(target.name, { programs: [], pointsPlan: [{ task: "evasion", points: 0 }] });
  const draft = layOut(
    {
      switches,
      map: { grid: "line" },
      sides: [{ id: FIRER_ID }, { id: TARGET_ID }],
      ships: [
        { id: FIRER_ID, side: FIRER_ID, sheet: ship, target: TARGET_ID },
        { id: TARGET_ID, side: TARGET_ID, sheet, protected: targetProtected, cell: { x: range, y: 0 } },
      ],
    },
    scriptedDice([]),
  );
  draft.set({ loose: true, looseSide: side, turn: 1, phase: "fire" });
  draft.thisTurn(TARGET_ID, { sand });
  return draft.battle;
}
