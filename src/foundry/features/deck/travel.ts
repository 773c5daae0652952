import { idOf } from "../../platform/casts.ts";
import { defineGmSignal } from "../../platform/relay/this-tab.ts";

/** With `from`, it is only for those who are looking at that scene. */
export const showScene = defineGmSignal<{ scene: string; from?: string }>("showScene", ({ scene, from }) => {
  const wanted = game.scenes.get(scene);
  if (wanted && !wanted.isView && (!from || game.scenes.viewed?.id === from)) void wanted.view();
});

/** The active scene is everybody's, so it is changed only when everybody is to come. */
export async function goTo(scene: Scene.Implementation, users: readonly User.Implementation[]): Promise<void> {
  if (!scene.active && users.length === game.users.size) await scene.activate();
  else showScene(users.map(idOf), { scene: idOf(scene) });
}

export async function comeBack(deck: Scene.Implementation, home: Scene.Implementation): Promise<void> {
  // Both are active if a tab was cut off in the middle of a change of scene.
  if (deck.active && !home.active) await home.activate();
  else showScene(game.users.map(idOf), { scene: idOf(home), from: idOf(deck) });
}
