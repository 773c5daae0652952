// These go before Foundry's own keys, and pass the key on whenever there is nothing to steer.
import { scanKey } from "../hunt/aim.ts";
import { SYSTEM_ID } from "../system.ts";
import { attend, attention } from "./attention.ts";
import { go, nextMover, resetHelm, stepCursor, toggleRoll, turnFinalFacing } from "./piloting.ts";
import { situation, type Situation } from "./situation.ts";
import { targetUnderPointer } from "./pointer.ts";

/** Returns `false` to pass the key on. */
type Act = (now: Situation) => unknown;

function bind(name: string, keys: readonly string[], act: Act, repeat = false): void {
  game.keybindings.register(SYSTEM_ID, name, {
    name: `VB.canvas.key.${name}`,
    editable: keys.map((key) => ({ key })),
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    repeat,
    onDown() {
      const now = situation();
      return now !== null && (scanKey(now.battle, name) || act(now) !== false);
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
    if (!now.steering || attention().question || focused()?.closest(".application:not(#vb-tracker), dialog"))
      return false;
    focused()?.blur();
    return act(now);
  };
}

function cancel(now: Situation): boolean {
  const { question, salvo } = attention();
  if (!question && resetHelm(now)) return true;
  if (question || salvo) attend(question ? { question: null } : { salvo: null });
  return question !== null || salvo !== null;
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
  bind("go", ["Enter", "NumpadEnter"], (now) => !focused()?.matches("button, a, summary") && steer(go)(now));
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
