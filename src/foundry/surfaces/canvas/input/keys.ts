// These go before Foundry's own keys, and pass the key on whenever there is nothing to steer.
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import { fullKey } from "../../../platform/words/words.ts";
import { mapState, type MapState } from "../helm/map-state.ts";
import { commitMove, nextMover, resetHelm, stepCursor, toggleRoll, turnFinalFacing } from "../helm/piloting.ts";
import { selection, updateSelection } from "../selection.ts";
import { KEY_HANDLERS } from "../slots.ts";
import { targetUnderPointer } from "./pointer.ts";

/** Returns `false` to pass the key on. */
type Act = (now: MapState) => unknown;

function bind(name: KeyUnder<"canvas.key">, keys: readonly string[], act: Act, repeat = false): void {
  game.keybindings.register(SYSTEM_ID, name, {
    name: fullKey(`canvas.key.${name}`),
    editable: keys.map((key) => ({ key })),
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    repeat,
    onDown() {
      const now = mapState();
      return now !== null && (KEY_HANDLERS.parts.some((handle) => handle(now.battle, name)) || act(now) !== false);
    },
  });
}

function focused(): HTMLElement | null {
  const element = document.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : null;
}

/** A key that is pressed in some window is that window's. After a click on the helm bar or the tracker, the keys go on steering. */
function steer(act: Act): Act {
  return (now) => {
    if (!now.steering || selection().prompt || focused()?.closest(".application:not(#vb-tracker), dialog"))
      return false;
    focused()?.blur();
    return act(now);
  };
}

function cancel(now: MapState): boolean {
  const { prompt, salvo } = selection();
  if (!prompt && resetHelm(now)) return true;
  if (prompt || salvo) updateSelection(prompt ? { prompt: null } : { salvo: null });
  return prompt !== null || salvo !== null;
}

export function registerKeys(): void {
  const ways = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
  const codes = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
  const letters = { up: "KeyW", down: "KeyS", left: "KeyA", right: "KeyD" };
  for (const way of ["up", "down", "left", "right"] as const) {
    const [x, y] = ways[way];
    bind(
      way,
      [codes[way], letters[way]],
      steer((now) => stepCursor(now, { x, y })),
      true,
    );
  }
  // On a button, Enter presses the button.
  bind("go", ["Enter", "NumpadEnter"], (now) => !focused()?.matches("button, a, summary") && steer(commitMove)(now));
  bind(
    "turnLeft",
    ["KeyQ"],
    steer((now) => turnFinalFacing(now, -1)),
  );
  bind(
    "turnRight",
    ["KeyE"],
    steer((now) => turnFinalFacing(now, 1)),
  );
  bind("roll", ["KeyR"], steer(toggleRoll));
  bind("next", ["KeyN"], steer(nextMover));
  bind("cancel", ["Escape"], cancel);
  bind("target", ["KeyT"], targetUnderPointer);
}
