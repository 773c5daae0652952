// What this tab shows while it looks at a deck: the picture and, during a fight, the GM's panel.
import { onHook } from "../../platform/casts.ts";
import { announceChange, onBattleChanged } from "../../session/battle/client.ts";
import { frameFighters } from "./frame.ts";
import { deckOf, openFightOn } from "./stored.ts";

const BURST_MS = 30;
const FIGHT_HOOKS = ["updateActor", "updateToken", "deleteToken", "updateCombat", "updateCombatant", "deleteCombatant"];

/** Counts the canvas's draws, since another may begin while the painter loads. */
let draws = 0;
let takeAway: (() => void) | undefined;
let fightShown: string | null = null;

function hidePicture(): void {
  draws++;
  takeAway?.();
  takeAway = undefined;
}

async function showPicture(): Promise<void> {
  hidePicture();
  const [scene, draw] = [canvas?.scene, draws];
  const deck = deckOf(scene);
  if (!scene || !deck) return;
  const { showPlan } = await import("./picture/show.ts");
  if (draw === draws) takeAway = showPlan(scene, deck.plan);
}

export async function showPanel(force: boolean): Promise<void> {
  if (game.user.isGM) await (await import("./panel.ts")).showPanel(force);
}

function followFight(): void {
  const [before, scene] = [fightShown, game.scenes.viewed];
  fightShown = scene && openFightOn(scene) ? scene.id : null;
  if (fightShown || before) void showPanel(fightShown !== before);
}

export function followDecks(): void {
  const follow = foundry.utils.debounce(followFight, BURST_MS);
  onHook("canvasReady", () => void showPicture());
  onHook("canvasReady", () => void (game.user.isGM && deckOf(canvas?.scene)?.fight && frameFighters()));
  onHook("canvasTearDown", hidePicture);
  onBattleChanged(() => follow());
  for (const hook of ["canvasReady", "canvasTearDown", ...FIGHT_HOOKS]) onHook(hook, () => follow());
  // The buttons of a boarding, and whether the tracker is put away, go by which of these exist.
  for (const hook of ["createScene", "createCombat", "deleteCombat"])
    onHook(hook, ({ id }: { id: string }) => void (deckOf(game.scenes.get(id))?.fight && announceChange()));
}
