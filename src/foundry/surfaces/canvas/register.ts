import { registerSpaceScenes } from "../../documents/scenes/space-scene.ts";
import { followScene } from "../../features/map-tools/follow-scene.ts";
import { openMapTools, refreshMapTools } from "../../features/map-tools/map-tools.ts";
import { onHook } from "../../platform/casts.ts";
import { SELECT_TOOL } from "../../platform/compat.ts";
import { SYSTEM_ID } from "../../platform/package.ts";
import { onBattleChanged, onBattleEvents } from "../../session/battle/client.ts";
import { dropCourse } from "./helm/courses.ts";
import { HelmBar } from "./helm/helm-bar.ts";
import { mapState, zoomNow } from "./helm/map-state.ts";
import { bringIntoSight } from "./helm/piloting.ts";
import { registerKeys } from "./input/keys.ts";
import { listenToPointer } from "./input/pointer.ts";
import { followSelection } from "./input/targeting.ts";
import { guardTokens } from "./input/token-guard.ts";
import { BattleLayer, LAYER } from "./layer.ts";
import { TOGGLES } from "./overlays/toggles.ts";
import { clearSelection, onRefresh, refresh } from "./selection.ts";

/** After these a cell is no longer the place that it was. */
const REFRAMING = ["recentered", "velocityCancelled", "gridSet"];

function addControls(controls: Record<string, object>): void {
  const tools = [
    { ...SELECT_TOOL, title: "VB.canvas.controls.select", icon: "fa-solid fa-arrow-pointer" },
    {
      name: "mapTools",
      title: "VB.canvas.tools.title",
      icon: "fa-solid fa-compass-drafting",
      button: true,
      visible: game.user.isGM,
      onChange: openMapTools,
    },
    ...[...TOGGLES].map(([{ id, toggle }, setting]) => ({
      name: id,
      title: `VB.canvas.overlay.${id}`,
      icon: toggle?.icon,
      toggle: true,
      active: setting.get(),
      onChange: (_event: Event, active: boolean) => void setting.set(active),
    })),
  ];
  controls[SYSTEM_ID] = {
    name: SYSTEM_ID,
    order: 1.5,
    title: "VB.canvas.controls.title",
    icon: "fa-solid fa-satellite",
    activeTool: SELECT_TOOL.name,
    tools: Object.fromEntries(tools.map((tool, order) => [tool.name, { ...tool, order }])),
  };
}

function followBattle(): void {
  const bar = new HelmBar();
  onRefresh(() => {
    const now = mapState();
    bar.follow(now);
    refreshMapTools();
    if (now) bringIntoSight(now);
  });
  onBattleChanged(refresh);
  onBattleEvents((events) => events.some(({ code }) => REFRAMING.includes(code)) && dropCourse());
  for (const hook of ["canvasReady", "updateToken", "controlToken", "hoverToken"]) onHook(hook, () => refresh());
  onHook("canvasTearDown", clearSelection);
  let zoom = zoomNow();
  // Panning slides what is drawn; only zooming changes it.
  onHook("canvasPan", () => {
    if (zoom !== zoomNow()) refresh();
    zoom = zoomNow();
  });
  refresh();
}

export function registerCanvas(): void {
  Object.assign(CONFIG.Canvas.layers, { [LAYER]: { layerClass: BattleLayer, group: "interface" } });
  onHook("getSceneControlButtons", addControls);
  registerKeys();
  registerSpaceScenes();
  Hooks.once("ready", () => {
    followBattle();
    followSelection();
    followScene();
    guardTokens();
    listenToPointer();
  });
}
