// The card that takes a new GM to a first battle.
import { damagedParts } from "../../../battle/reports/recap.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { createDocuments, idOf, onHook } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { asGm, playersAtTable } from "../../platform/relay/as-gm.ts";
import { isWriter, onWriterChanged } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { isFighting } from "../../session/battle/stored.ts";
import { openTracker } from "../../surfaces/tracker/register.ts";
import { launchLineup } from "./launch.ts";
import { lineupOfScene, outlineOf, type Lineup } from "./lineup.ts";
import { scenarioFile } from "./saved-scenarios.ts";
import { openStart } from "./open.ts";

const welcomed = defineSetting<boolean>("welcomed", { scope: "world", default: false, hidden: true });

async function welcome(): Promise<void> {
  if (!isWriter() || welcomed.get()) return;
  await welcomed.set(true);
  const content = await renderTemplate("start/welcome", {});
  const whisper = game.users.filter(({ isGM }) => isGM).map(idOf);
  await createDocuments(ChatMessage.implementation, [{ content, whisper, speaker: { alias: game.system.title } }]);
}

export function showChat(): void {
  ui.sidebar?.changeTab("chat", "primary");
  ui.sidebar?.expand();
}

/** Foundry starts with its sidebar collapsed, and beside it shows a new card for a few seconds only. */
function showIfWelcome(message: ChatMessage.Implementation | undefined): void {
  if (game.user.isGM && message?.author?.isGM && message.content.includes("data-vb-welcome")) showChat();
}

/** Its ships are fighting now, or are unharmed and can begin. */
function isPlayable({ ships, tutorial }: Lineup): boolean {
  // The lessons hold only from the opening cells, which a finished tutorial has left.
  const canBegin = (actor: Actor.Implementation): boolean => !tutorial && damagedParts(shipOf(actor)).length === 0;
  return ships.length > 0 && ships.every(({ actor }) => isFighting(actor) || canBegin(actor));
}

/** A scenario that is set up already is used again. Played `alone`, it starts at once, with its NPCs on autopilot. */
async function offer(id: string, alone: boolean): Promise<unknown> {
  const [{ checkedScenario }, { createScenario }] = await Promise.all([
    import("./scenario-files.ts"),
    import("./create-scenario.ts"),
  ]);
  const scenario = checkedScenario(scenarioFile(id));
  const scenes = game.scenes.filter((each) => outlineOf(each)?.name === scenario.name);
  const ready = scenes.map((scene) => lineupOfScene(scene, [])).find(isPlayable);
  await ready?.scene?.view();
  if (ready?.ships.some(({ actor }) => isFighting(actor))) return openTracker();
  const lineup = ready ?? (await createScenario(scenario, playersAtTable()));
  if (lineup.tutorial) return launchLineup(lineup);
  if (!alone) return openStart(lineup);
  for (const ship of lineup.ships)
    ship.autopilot = !scenario.sides.some((side) => side.id === ship.side && side.players);
  return launchLineup(lineup);
}

export function registerWelcome(): void {
  register(welcomed);
  onWriterChanged(() => void welcome());
  onHook("createChatMessage", showIfWelcome);
  Hooks.once("ready", () => showIfWelcome(game.messages.contents.at(-1)));
  onHook("renderChatMessageHTML", (_message: unknown, html: HTMLElement) => {
    for (const button of html.querySelectorAll<HTMLButtonElement>("[data-vb-welcome]")) {
      button.addEventListener("click", () => {
        button.disabled = true;
        void asGm(() => offer(button.dataset.vbWelcome ?? "", "alone" in button.dataset)).finally(
          () => (button.disabled = false),
        );
      });
    }
  });
}
