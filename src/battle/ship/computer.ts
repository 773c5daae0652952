import { plainRating } from "../../rules/character/rating.ts";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { totalOf } from "../../rules/modifier.ts";
import type { ProgramFamily, ProgramKind } from "../../rules/programs/catalog.ts";
import { computerSize, loadedPrograms, runPrograms } from "../../rules/programs/computer.ts";
import { isUnmanned, skillAt } from "../../rules/ship/crew.ts";
import { openHits } from "../../rules/ship/damage.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { isRefusal, refusal, word, type Refusal, type Result } from "../../rules/words.ts";
import type { Draft } from "../state/draft.ts";
import { activeShips, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** The programs that run for a task, or why it cannot be done. A craft built with no computer does all by hand. */
export function programsFor(
  battle: Battle,
  id: ShipId,
  needed: readonly ProgramFamily[],
  wanted: readonly ProgramFamily[] = [],
): Result<readonly ProgramKind[]> {
  const ship = sheetOf(battle, id);
  const { loaded, paralysed } = vesselOf(battle, id);
  if (ship.computer.model === 0) return [];
  if (ratingsOf(ship).computer === 0) return refusal("computerLost");
  if (paralysed) return refusal("paralysed");
  const result = runPrograms(loaded, computerSize(ship.computer).cpu, needed, wanted);
  if ("running" in result) return result.running;
  return refusal("needsProgram", { program: word(`programFamily.${result.missing}`) });
}

export function programRefusal(battle: Battle, id: ShipId, ...needed: ProgramFamily[]): Refusal | null {
  const programs = programsFor(battle, id, needed);
  return isRefusal(programs) ? programs : null;
}

/** A sound computer needs nobody's help, and one that nobody tends gets none. */
function operatorDm({ switches }: Battle, ship: Ship): number {
  if (openHits(ship.damage.computer) === 0 || isUnmanned(ship, "sensors")) return 0;
  if (switches.plainRolls) return totalOf(plainRating(ship, "sensors", "computer", "job"), "job");
  return skillAt(ship, "sensors", "computer") ?? 0;
}

/** A damaged computer must throw 1+ at the start of a phase, or the ship is paralysed for it. */
export function checkComputers(draft: Draft): void {
  const { battle } = draft;
  for (const id of activeShips(battle)) {
    const ship = sheetOf(battle, id);
    const dm = operatorDm(battle, ship) - openHits(ship.damage.computer);
    const rolled = 2 + dm < 1 && ratingsOf(ship).computer > 0 ? roll(draft.dice, 2, dm) : null;
    const paralysed = rolled !== null && rolled.total < 1;
    if (paralysed !== vesselOf(battle, id).paralysed) draft.vessel(id, { paralysed });
    if (!rolled) continue;
    const throws: Throw[] = [{ label: "computer", ...rolled, outcome: paralysed ? "failure" : "success" }];
    draft.tell(id, paralysed ? "computerFailed" : "computerHeld", { ship: ship.name }, { throws });
  }
}

export function reprogram(draft: Draft, id: ShipId): void {
  const loaded = loadedPrograms(sheetOf(draft.battle, id), draft.battle.switches);
  if (loaded !== vesselOf(draft.battle, id).loaded) draft.vessel(id, { loaded });
}
