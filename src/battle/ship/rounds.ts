import { brokenMountRefusal } from "../../rules/ship/arms.ts";
import { withMount } from "../../rules/ship/harm.ts";
import { LAUNCHER_OF, type Mount, type Ordnance } from "../../rules/ship/mount.ts";
import type { WeaponDefinition } from "../../rules/weapons/weapon.ts";
import type { Draft } from "../state/draft.ts";
import { mountOf, sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** What a mount can launch this turn: one round from each launcher. */
export function launchable(battle: Battle, id: ShipId, mount: Mount, ordnance: Ordnance): number {
  const rounds = Math.min(mount.weapons[LAUNCHER_OF[ordnance]], mount.ready[ordnance]);
  return rounds > 0 && !brokenMountRefusal(sheetOf(battle, id), mount) ? rounds : 0;
}

export function spendRounds(draft: Draft, id: ShipId, mountId: string, ordnance: Ordnance, rounds: number): void {
  const ship = sheetOf(draft.battle, id);
  const { ready } = mountOf(ship, mountId);
  draft.sheet(id, withMount(ship, mountId, { ready: { ...ready, [ordnance]: ready[ordnance] - rounds } }));
}

/** One round from each of the mount's beams of that kind, if they use any. */
export function spendAmmunition(draft: Draft, id: ShipId, mountId: string, { key, rounds }: WeaponDefinition): void {
  if (rounds === 0) return;
  const ship = sheetOf(draft.battle, id);
  const houseWeapons = mountOf(ship, mountId).houseWeapons.map((each) =>
    each.weapon.key === key ? { ...each, spent: each.spent + 1 } : each,
  );
  draft.sheet(id, withMount(ship, mountId, { houseWeapons }));
}
