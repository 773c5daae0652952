import { askForGrid, spaceSceneData, type SceneGrid } from "../../documents/scenes/space-scene.ts";
import { onHook } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";

export async function createSpaceScene(grid: SceneGrid, name?: string): Promise<Scene.Implementation | undefined> {
  return Scene.implementation.create({ name: "", ...spaceSceneData(grid, name) });
}

export async function newSpaceScene(): Promise<void> {
  const grid = await askForGrid("new");
  if (grid) await (await createSpaceScene(grid))?.view();
}

export function registerSpaceScenes(): void {
  onHook("renderSceneDirectory", (_directory: unknown, html: HTMLElement) => {
    if (!game.user.isGM || html.querySelector(".vb-new-space")) return;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "vb-new-space" });
    button.innerHTML = '<i class="fa-solid fa-meteor" inert></i>';
    button.append(t("canvas.scene.new.title"));
    button.addEventListener("click", () => void newSpaceScene());
    (html.querySelector(".header-actions") ?? html).append(button);
  });
}
