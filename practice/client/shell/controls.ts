import type { Data } from "../../shared/data.ts";
import type { RenderOptions } from "../apps/options.ts";
import { h, iconButton, type Child } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, table } from "../core/state.ts";
import { DOCKED, Panel } from "./panel.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  toggle?: boolean;
  button?: boolean;
  active?: boolean;
  /** From v14, tokens can be selected only under a tool that says so (v14 types: `SceneControls.Tool`). */
  control?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

interface Control extends Tool {
  tools: Record<string, Tool>;
  activeTool: string;
}

function shown<T extends Tool>(record: Record<string, T>): T[] {
  const entries = Object.values(record).filter(({ visible }) => visible !== false);
  return entries.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

function tokenControl(): Control {
  const tools = {
    select: { name: "select", order: 1, title: "Select tokens", icon: "fa-solid fa-expand", control: true },
    target: { name: "target", order: 2, title: "Select targets", icon: "fa-solid fa-bullseye" },
  };
  const onChange = (_event: Event, active: boolean): unknown => active && table.canvas.tokens?.activate();
  return {
    name: "tokens",
    order: 1,
    title: "Token controls",
    icon: "fa-solid fa-user",
    tools,
    activeTool: "select",
    onChange,
  };
}

/** Controls are records, gathered on the first render and again only on `reset` (types: `SceneControls`). */
export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: Data = { ...DOCKED, id: "scene-controls", tag: "aside" };
  controls: Record<string, Control> = {};
  #control = "tokens";

  get control(): Control | undefined {
    return this.controls[this.#control];
  }
  get tool(): Tool | undefined {
    return this.control?.tools[this.control.activeTool];
  }

  async activate({ control = this.#control, tool }: { control?: string; tool?: string } = {}): Promise<void> {
    const event = new Event("change");
    if (control !== this.#control && this.controls[control]) {
      const before = this.control;
      this.#control = control;
      before?.onChange?.(event, false);
      this.control?.onChange?.(event, true);
    }
    if (tool && this.control && tool !== this.control.activeTool) {
      this.tool?.onChange?.(event, false);
      this.control.activeTool = tool;
      this.tool?.onChange?.(event, true);
    }
    await this.render();
  }

  #use(tool: Tool, event: Event): unknown {
    if (!table.canvas.ready) return undefined;
    if (tool.button) return tool.onChange?.(event, true);
    if (!tool.toggle) return this.activate({ tool: tool.name });
    tool.active = !tool.active;
    tool.onChange?.(event, tool.active);
    return this.render();
  }

  protected override build({ isFirstRender, reset }: RenderOptions): Child[] {
    if (isFirstRender || reset) {
      this.controls = { tokens: tokenControl() };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const item = (entry: Tool, kind: string, pressed: boolean, click: (event: Event) => unknown): HTMLElement => {
      const attributes = { [`data-${kind}`]: entry.name, "aria-pressed": !entry.button && String(pressed), click };
      return h("li", {}, iconButton(entry.icon, game.i18n.localize(entry.title), attributes));
    };
    const controls = shown(this.controls).map((control) => {
      // foundryvtt/foundryvtt#12966 and #12904.
      const active = control.tools[control.activeTool];
      if (!active || active.toggle)
        throw new Error(`The control "${control.name}" needs an activeTool that is no toggle.`);
      return item(control, "control", control === this.control, () => this.activate({ control: control.name }));
    });
    const tools = shown(this.control?.tools ?? {}).map((tool) =>
      item(tool, "tool", tool.toggle ? Boolean(tool.active) : tool === this.tool, (event) => this.#use(tool, event)),
    );
    return [h("menu.plain", {}, ...controls), h("menu.plain", {}, ...tools)];
  }
}
