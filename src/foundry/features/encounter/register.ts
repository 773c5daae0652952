// When the encounter's window opens, and what keeps its views fresh.
import type { EncounterView } from "../../../encounter/view.ts";
import { onHook } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { inBackground, isWriterOnline, onTakeover } from "../../platform/relay/this-tab.ts";
import { onBattleChanged } from "../../session/battle/client.ts";
import { addCombatType } from "../../session/combat.ts";
import { OPENERS } from "../../surfaces/tracker/slots.ts";
import {
  announceEncounter,
  currentEncounter,
  deliverEncounter,
  onEncounterChanged,
  type TableEncounter,
} from "./client.ts";
import { ENCOUNTERS } from "./stored.ts";
import { EncounterWindow } from "./window.ts";
import { askForView, catchUp, ENCOUNTER_WRITER, followBattle } from "./writer.ts";

const BURST_MS = 50;

let encounterWindow: EncounterWindow | undefined;
let lastScene: string | null = null;
let lastRound: string | undefined;

export async function openEncounter(): Promise<void> {
  (encounterWindow ??= new EncounterWindow()).recast();
  await encounterWindow.render({ force: true });
}

/** `null` while the window makes way for the battle. A Resolution that was begun early starts anew at the battle's end. */
function sceneOf({ phase, isBattleOn }: EncounterView): string | null {
  if (!isBattleOn) return phase;
  return phase === "battle" ? null : `early ${phase}`;
}

/** The window comes up for each new phase, a player's round of the chase and a reload. */
function follow(encounter: TableEncounter | null): void {
  const view = encounter?.view;
  const scene = view ? sceneOf(view) : null;
  const round = scene === "engagement" && !view?.gm ? view?.tasks[0]?.key : undefined;
  const isNew = scene !== lastScene || (round !== undefined && round !== lastRound);
  [lastScene, lastRound] = [scene, round];
  if (!isNew) void encounterWindow?.render();
  else void (scene ? openEncounter() : encounterWindow?.close());
}

export function registerEncounters(): void {
  register(deliverEncounter, ...ENCOUNTER_WRITER);
  addCombatType({ store: ENCOUNTERS, next: openEncounter, previous: openEncounter, end: openEncounter });
  OPENERS.add(30, {
    name: "vbEncounter",
    title: "encounter.title",
    icon: "fa-solid fa-satellite-dish",
    gmOnly: false,
    open: openEncounter,
  });
  onEncounterChanged(follow);
  onBattleChanged(() => void (currentEncounter()?.view.battle && inBackground(followBattle)));
  onTakeover(catchUp);
  onHook("deleteCombat", (combat) => void (ENCOUNTERS.holds(combat) && announceEncounter()));
  const refresh = foundry.utils.debounce(() => inBackground(catchUp), BURST_MS);
  for (const hook of ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"])
    onHook(hook, () => void (ENCOUNTERS.all().length > 0 && refresh()));
  Hooks.once("ready", () => {
    if (isWriterOnline() && ENCOUNTERS.all().length > 0) void askForView(null);
  });
}
