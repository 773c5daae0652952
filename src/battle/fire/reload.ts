import * as v from "valibot";
import { brokenMountRefusal } from "../../rules/ship/arms.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { withMount } from "../../rules/ship/harm.ts";
import { fullLoad, READY_ROUNDS_PER_LAUNCHER, type Mount, type Ordnance } from "../../rules/ship/mount.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { refusal, word, type Refusal } from "../../rules/words.ts";
import { atStation, commandRule, ID } from "../state/command.ts";
import { goRefusal } from "../state/go.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { hasSpent, mountOf, sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

const ORDNANCE: readonly Ordnance[] = ["missiles", "sand"];

/** What reloading one launcher would bring up from the stores. */
function roundsFor(ship: Ship, mount: Mount, ordnance: Ordnance): number {
  const room = fullLoad(mount.weapons)[ordnance] - mount.ready[ordnance];
  return Math.min(READY_ROUNDS_PER_LAUNCHER, room, ship.stores[ordnance]);
}

export function reloadRefusal(battle: Battle, id: ShipId, mount: Mount): Refusal | null {
  const ship = sheetOf(battle, id);
  if (!ORDNANCE.some((ordnance) => roundsFor(ship, mount, ordnance) > 0)) return refusal("nothingToReload");
  if (hasSpent(battle, id, mountStation(mount.id))) return refusal("mountSpent", { mount: mount.name });
  return brokenMountRefusal(ship, mount);
}

/** Refills one launcher, in place of the mount's shot. Left unsaid, it is the emptier kind. */
export const reload = commandRule({
  schema: v.object({ ship: ID, mount: ID, ordnance: v.optional(v.picklist(ORDNANCE)) }),
  authority: (_, { ship, mount }) => atStation(ship, mountStation(mount)),
  run(draft, { ship: id, mount: mountId, ordnance: chosen }) {
    const ship = sheetOf(draft.battle, id);
    const mount = mountOf(ship, mountId);
    refuseIf(goRefusal(draft.battle, id, "fire") ?? reloadRefusal(draft.battle, id, mount));
    const [ordnance = refuse("nothingToReload")] = (chosen ? [chosen] : ORDNANCE)
      .filter((each) => roundsFor(ship, mount, each) > 0)
      .sort((a, b) => mount.ready[a] - mount.ready[b]);
    const rounds = roundsFor(ship, mount, ordnance);
    const ready = { ...mount.ready, [ordnance]: mount.ready[ordnance] + rounds };
    const stores = { ...ship.stores, [ordnance]: ship.stores[ordnance] - rounds };
    draft.sheet(id, { ...withMount(ship, mountId, { ready }), stores });
    draft.spend(id, mountStation(mountId));
    draft.tell(id, "reloaded", { ship: ship.name, mount: mount.name, rounds, ordnance: word(`ordnance.${ordnance}`) });
  },
});
