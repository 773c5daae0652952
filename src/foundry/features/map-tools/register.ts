import { register } from "../../platform/definition.ts";
import { onRefresh } from "../../surfaces/canvas/selection.ts";
import { FREE_PLACEMENT, MAP_CONTROLS } from "../../surfaces/canvas/slots.ts";
import { TRACKER_NOTICES } from "../../surfaces/tracker/slots.ts";
import { followScene } from "./follow-scene.ts";
import { isArranging, openMapTools, refreshMapTools } from "./map-tools.ts";
import { registerSpaceScenes } from "./new-scene.ts";
import { newcomerNotices } from "./newcomers.ts";
import { askToShowOn } from "./restage.ts";
import { strayNotices } from "./strays.ts";

export function registerMapTools(): void {
  register(askToShowOn);
  MAP_CONTROLS.add(10, () => ({
    name: "mapTools",
    title: "VB.canvas.tools.title",
    icon: "fa-solid fa-compass-drafting",
    button: true,
    visible: game.user.isGM,
    onChange: openMapTools,
  }));
  FREE_PLACEMENT.add(10, isArranging);
  TRACKER_NOTICES.add(30, newcomerNotices, strayNotices);
  registerSpaceScenes();
  Hooks.once("ready", () => {
    onRefresh(refreshMapTools);
    followScene();
  });
}
