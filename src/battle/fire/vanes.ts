import * as v from "valibot";
import { mountStation } from "../../rules/ship/crew.ts";
import { withMount } from "../../rules/ship/harm.ts";
import { gunnerRefusal } from "../../rules/ship/manning.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { commandRule, ID } from "../state/command.ts";
import { refuseIf } from "../state/refused.ts";
import { hasSpent, mountOf, sheetOf, shipRefusal } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** Why a vane cannot be folded or raised now. */
export function vaneRefusal(battle: Battle, id: ShipId, mount: Mount): Refusal | null {
  if (mount.kind !== "vane") return refusal("notAVane", { mount: mount.name });
  const spent = hasSpent(battle, id, mountStation(mount.id));
  return (
    shipRefusal(battle, id) ??
    gunnerRefusal(sheetOf(battle, id), mount) ??
    (spent ? refusal("mountSpent", { mount: mount.name }) : null)
  );
}

/** Either way it is the vane's go for the turn, so that it cannot fire and then hide. */
export const foldVane = commandRule({
  schema: v.object({ ship: ID, mount: ID, folded: v.boolean() }),
  authority: (_, { ship, mount }) => ({ of: "anyStation", ship, stations: [mountStation(mount), "captain"] }),
  run(draft, { ship, mount: mountId, folded }) {
    const sheet = sheetOf(draft.battle, ship);
    const mount = mountOf(sheet, mountId);
    refuseIf(vaneRefusal(draft.battle, ship, mount));
    if (mount.folded === folded) return;
    draft.sheet(ship, withMount(sheet, mountId, { folded }));
    draft.spend(ship, mountStation(mountId));
    draft.emit(folded ? "vaneFolded" : "vaneRaised", { ship: sheet.name, mount: mount.name }, { ship, quiet: true });
  },
});
