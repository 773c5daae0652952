import { instances } from "../apps/application.ts";
import { moveSelected } from "../canvas/input.ts";
import { game, table, ui } from "../core/state.ts";
import { macroIn } from "./bars.ts";

const WAYS = { Up: [0, -1, "KeyW"], Down: [0, 1, "KeyS"], Left: [-1, 0, "KeyA"], Right: [1, 0, "KeyD"] } as const;
const CLIMBS = { ascend: ["Raise", "KeyE", 1], descend: ["Lower", "KeyQ", -1] } as const;

/** The keys that Foundry itself takes, so that a system's own cannot lean on them unnoticed. */
export function registerCoreKeys(): void {
  const { canvas } = table;
  const bind = (
    id: string,
    name: string,
    key: string,
    onDown: (context: { isShift?: boolean }) => unknown,
    more = {},
  ): void => game.keybindings.register("core", id, { name, uneditable: [{ key }], onDown, ...more });

  const target = ({ isShift = false }): boolean => {
    const { hover } = canvas.tokens;
    if (hover) hover.setTarget(!hover.isTargeted, { releaseOthers: !isShift });
    else if (!isShift) canvas.tokens.setTargets([]);
    return true;
  };
  bind("target", "Target the token under the pointer", "KeyT", target, { reservedModifiers: ["Shift"] });

  bind("dismiss", "Close windows, or release tokens", "Escape", () => {
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    for (const app of windows) void app.close({ closeKey: true });
    return windows.length > 0 || canvas.tokens.releaseAll() > 0;
  });

  // Tab then moves no focus, unless that is in a field or a form (v14 types: `TokenLayer#_onCycleViewKey`).
  bind("cycleView", "", "Tab", () => canvas.ready);
  const onSelected = (action: "delete" | "hide") => (): boolean => {
    for (const { document } of canvas.tokens.controlled) {
      void (action === "delete" ? document.delete() : document.update({ hidden: !document.hidden }));
    }
    return canvas.tokens.controlled.length > 0;
  };
  bind("delete", "Delete the selected tokens", "Delete", onSelected("delete"), { restricted: true });
  bind("hide", "Hide or show the selected tokens", "KeyH", onSelected("hide"), { restricted: true, precedence: 2 });

  // Arrows and W, A, S, D move the selected tokens (foundryvtt/foundryvtt#14614).
  for (const [name, [x, y, key]] of Object.entries(WAYS)) {
    const move = (): boolean => {
      const size = canvas.grid?.size ?? 0;
      moveSelected(canvas, { x: x * size, y: y * size }, "keyboard");
      return canvas.tokens.controlled.length > 0;
    };
    bind(`move${name}`, `Move a token ${name.toLowerCase()}`, `Arrow${name}`, move, { editable: [{ key }] });
  }
  // By one grid distance (foundryvtt/foundryvtt#11887).
  for (const [id, [verb, key, sign]] of Object.entries(CLIMBS)) {
    bind(id, `${verb} the selected tokens`, key, () => {
      const step = sign * (canvas.grid?.distance ?? 0);
      for (const { document } of canvas.tokens.controlled)
        void document.move({ elevation: document.elevation + step }, { method: "keyboard" });
      return canvas.tokens.controlled.length > 0;
    });
  }
  // Also on a button outside a form (types: `KeyboardManager#hasFocus`). Here a pause holds nobody up.
  const pause = (): boolean => {
    game.paused = !game.paused;
    ui.notifications.info(game.paused ? "Foundry would now be paused." : "Foundry would now go on.");
    return true;
  };
  bind("pause", "", "Space", pause, { restricted: true });
  for (let slot = 1; slot <= 10; slot++) {
    bind(`executeMacro${slot % 10}`, "", `Digit${slot % 10}`, () => macroIn(slot)?.execute());
  }
}
