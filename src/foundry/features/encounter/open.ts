import type { EncounterView } from "../../../encounter/view.ts";
import type { TableEncounter } from "./client.ts";
import type { EncounterWindow } from "./window.ts";

let encounterWindow: EncounterWindow | undefined;
let lastPhaseKey: string | null = null;
let lastRound: string | undefined;

/** The window's script is fetched at its first use, and by then `isWanted` may have changed its mind. */
async function open(isWanted: () => boolean): Promise<void> {
  const loaded = await import("./window.ts");
  await (encounterWindow ??= new loaded.EncounterWindow()).reloadShips();
  if (isWanted()) await encounterWindow.render({ force: true });
}

export function openEncounter(): Promise<void> {
  return open(() => true);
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
  else void (phaseKey ? open(() => lastPhaseKey !== null) : encounterWindow?.close());
}
