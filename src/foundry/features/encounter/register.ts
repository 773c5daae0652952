// Adds encounters to Foundry, and sends their views again when a sheet or a battle changes.
import { onHook } from "../../platform/casts.ts";
import { register } from "../../platform/definition.ts";
import { inBackground, isWriterOnline, onTakeover } from "../../platform/relay/this-tab.ts";
import { onBattleChanged } from "../../session/battle/client.ts";
import { addCombatType } from "../../session/combat.ts";
import { OPENERS } from "../../surfaces/tracker/slots.ts";
import { announceEncounter, currentEncounter, deliverEncounter, onEncounterChanged } from "./client.ts";
import { openEncounter, openOnNewPhase } from "./open.ts";
import { ENCOUNTERS } from "./stored.ts";
import { askForView, catchUp, ENCOUNTER_WRITER, followBattle, resume } from "./writer.ts";

const BURST_MS = 50;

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
  onEncounterChanged(openOnNewPhase);
  onBattleChanged(() => void (currentEncounter()?.view.battle && inBackground(followBattle)));
  onTakeover(resume);
  onHook("deleteCombat", (combat) => void (ENCOUNTERS.holds(combat) && announceEncounter()));
  const refresh = foundry.utils.debounce(() => inBackground(catchUp), BURST_MS);
  for (const hook of ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"])
    onHook(hook, () => void (ENCOUNTERS.all().length > 0 && refresh()));
  Hooks.once("ready", () => {
    if (isWriterOnline() && ENCOUNTERS.all().length > 0) void askForView(null);
  });
}
