import type { MissileAttack } from "../../rules/fire/model.ts";
import { rangeBand } from "../../rules/fire/range.ts";
import { lengthOf, minus, ORIGIN, type Cell } from "../../rules/flight/cell.ts";
import { sideToward } from "../../rules/flight/sight.ts";
import type { Modifier } from "../../rules/modifier.ts";
import { sum } from "../../rules/numbers.ts";
import { needsGunnerInteract } from "../../rules/programs/computer.ts";
import { workingBeamMounts } from "../../rules/ship/arms.ts";
import { lasersAmong, liveBeamsOf, missileOf, type Mount } from "../../rules/ship/mount.ts";
import { newMount } from "../../rules/ship/new-ship.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { isRefusal } from "../../rules/words.ts";
import { allModifiers, attackBasics } from "../fire/plan.ts";
import { holdFireRefusal } from "../orders/in-force.ts";
import { programRefusal, programsFor } from "../ship/computer.ts";
import { silenceRefusal } from "../state/questions.ts";
import { hasSpent, isActive, rangeBetween, sheetOf, vesselOf } from "../state/roster.ts";
import type { Salvo } from "../state/salvo.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";

/** What a salvo's attack depends on, whether it has flown or not. */
export type Warheads = Pick<
  Salvo,
  "ship" | "mount" | "mounts" | "count" | "missile" | "houseMissile" | "target" | "adjustments"
>;

export interface MissileStrike {
  readonly attack: MissileAttack;
  readonly modifiers: readonly Modifier[];
}

export function lasersIn(mounts: readonly Mount[]): number {
  return sum(mounts.map((mount) => lasersAmong(liveBeamsOf(mount))));
}

export function antiMissileAct(mount: Mount): string {
  return `antiMissile:${mount.id}`;
}

/** The mounts that could fire at a salvo. Each takes on one salvo a turn, and keeps its shot for the fire phase. */
export function freeDefenders(battle: Battle, id: ShipId): Mount[] {
  if (
    !isActive(battle, id) ||
    holdFireRefusal(battle, id) ||
    silenceRefusal(battle, id) ||
    programRefusal(battle, id, "antiMissile")
  )
    return [];
  return workingBeamMounts(sheetOf(battle, id)).filter(
    (mount) => lasersIn([mount]) > 0 && !hasSpent(battle, id, antiMissileAct(mount)),
  );
}

/** Jamming is a program, so a craft with no computer cannot do it by hand. */
export function canJam(battle: Battle, id: ShipId): boolean {
  return isActive(battle, id) && sheetOf(battle, id).computer.model > 0 && !programRefusal(battle, id, "ecm");
}

/** The attack of missiles that come in on `closing`, their vector less the target's, against so many lasers. */
export function missileStrike(battle: Battle, warheads: Warheads, closing: Cell, defenders: number): MissileStrike {
  const { ship, target, mounts, count } = warheads;
  const { grid } = battle.map;
  const sheet = sheetOf(battle, ship);
  // The missiles fly on though their mount has been taken off the sheet.
  const mount = sheet.mounts.find(({ id }) => id === warheads.mount) ?? newMount(warheads.mount);
  const attack: MissileAttack = {
    weapon: missileOf(warheads),
    mounts,
    count,
    relativeSpeed: lengthOf(grid, closing),
    defenders,
    ...attackBasics(battle, ship, target, mount),
    ...(!isOutOfBattle(battle) && { facing: sideToward(grid, vesselOf(battle, target), minus(ORIGIN, closing)) }),
  };
  const programs = programsFor(
    battle,
    ship,
    ["target"],
    needsGunnerInteract(battle.switches) ? ["gunnerInteract"] : [],
  );
  const running = isRefusal(programs) ? [] : programs;
  const band = rangeBand(rangeBetween(battle, ship, target), ratingsOf(sheet));
  const engagement = { ship, target, mount, weapon: attack.weapon, band, running };
  return { attack, modifiers: allModifiers(battle, engagement, attack, warheads.adjustments) };
}
