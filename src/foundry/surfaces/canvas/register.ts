import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { onHook } from "../../platform/casts.ts";
import { SELECT_TOOL } from "../../platform/compat.ts";
import { fullKey } from "../../platform/words/words.ts";
import { onBattleChanged, onBattleEvents } from "../../session/battle/client.ts";
import { dropCourse } from "./helm/courses.ts";
import { HelmBar } from "./helm/helm-bar.ts";
import { mapState, zoomNow } from "./helm/map-state.ts";
import { bringIntoSight } from "./helm/piloting.ts";
import { registerKeys } from "./input/keys.ts";
import { listenToPointer } from "./input/pointer.ts";
import { followSelection } from "./input/targeting.ts";
import { guardTokens } from "./input/token-guard.ts";
import { holdPoses } from "./input/token-poses.ts";
import { BattleLayer, LAYER } from "./layer.ts";
import { STANDARD_GROUND_OVERLAYS, STANDARD_TOP_OVERLAYS } from "./overlays/standard.ts";
import { isReframing } from "./reframing.ts";
import { clearSelection, onRefresh, refresh } from "./selection.ts";
import { GROUND_OVERLAYS, MAP_CONTROLS, TOP_OVERLAYS } from "./slots.ts";
import { addOverlay, overlayToggles } from "./toggles.ts";
import { maskTokens } from "./token-mask.ts";

function addControls(controls: Record<string, object>): void {
  const tools = [
    { ...SELECT_TOOL, title: fullKey("canvas.controls.select"), icon: "fa-solid fa-arrow-pointer" },
    ...MAP_CONTROLS.parts.map((provide) => provide()),
    ...overlayToggles().map(([{ id, toggle }, setting]) => ({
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
    title: fullKey("canvas.controls.title"),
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

    if (now) bringIntoSight(now);
  });
  onBattleChanged(refresh);
  onBattleEvents((events) => isReframing(events) && dropCourse());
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
  maskTokens();
  STANDARD_GROUND_OVERLAYS.forEach((overlay, index) => addOverlay(GROUND_OVERLAYS, 10 * (index + 1), overlay));
  STANDARD_TOP_OVERLAYS.forEach((overlay, index) => addOverlay(TOP_OVERLAYS, 10 * (index + 1), overlay));
  Hooks.once("ready", () => {
    followBattle();
    followSelection();
    holdPoses();
    guardTokens();
    listenToPointer();
  });
}
