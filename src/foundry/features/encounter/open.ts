import type { EncounterView } from "../../../encounter/view.ts";
import type { TableEncounter } from "./client.ts";
import { EncounterWindow } from "./window.ts";

let encounterWindow: EncounterWindow | undefined;
let lastPhaseKey: string | null = null;
let lastRound: string | undefined;

export async function openEncounter(): Promise<void> {
  (encounterWindow ??= new EncounterWindow()).reloadShips();
  await encounterWindow.render({ force: true });
}

/**
 * The window opens whenever this changes, and is closed while it is `null`, during the battle. A Resolution that was
 * begun before the battle's end has a key of its own, so that the window opens again at that end.
 */
function phaseKeyOf({ phase, isBattleOn }: EncounterView): string | null {
  if (!isBattleOn) return phase;
  return phase === "battle" ? null : `early ${phase}`;
}

/** The window comes up for each new phase, a player's round of the chase and a reload. */
export function openOnNewPhase(encounter: TableEncounter | null): void {
  const view = encounter?.view;
  const phaseKey = view ? phaseKeyOf(view) : null;
  const round = phaseKey === "engagement" && !view?.gm ? view?.tasks[0]?.key : undefined;
  const isNew = phaseKey !== lastPhaseKey || (round !== undefined && round !== lastRound);
  [lastPhaseKey, lastRound] = [phaseKey, round];
  if (!isNew) void encounterWindow?.render();
  else void (phaseKey ? openEncounter() : encounterWindow?.close());
}
