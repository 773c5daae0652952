import { workingBeamMounts } from "../../rules/ship/arms.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import { releaseHeld } from "../damage/damage.ts";
import { fireStepOf, type FireStep } from "../orders/in-force.ts";
import { checkComputers } from "../ship/computer.ts";
import type { Choice, Phase } from "../state/phase.ts";
import { activeShips, anyFoe, isActive, isBystander, isFoe, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { tellOfNoShot } from "./no-shot.ts";
import { canEngage } from "./plan.ts";
import { bearingRefusal, mountRefusal, weaponsRefusal } from "./refusals.ts";
import { reloadRefusal } from "./reload.ts";
import { offerReturnFire } from "./return-fire.ts";

function hasShot(battle: Battle, id: ShipId, mount: Mount): boolean {
  if (mountRefusal(battle, id, mount)) return false;
  const engages = (other: ShipId): boolean => canEngage(battle, id, mount, other);
  const { target } = vesselOf(battle, id);
  const isChosen =
    target !== null && (isFoe(battle, id, target) || (isActive(battle, target) && isBystander(battle, target)));
  return (isChosen && engages(target)) || anyFoe(battle, id, engages);
}

/** A launcher is waited for only when it has run dry and the gunner has no beam to fire instead. */
function mustReload(battle: Battle, id: ShipId, mount: Mount): boolean {
  return mount.ready.missiles + mount.ready.sand === 0 && reloadRefusal(battle, id, mount) === null;
}

export const firePhase: Phase = {
  id: "fire",

  begin(draft) {
    const { battle } = draft;
    checkComputers(draft);
    for (const id of activeShips(battle)) {
      const { target } = vesselOf(battle, id);
      if (target !== null && isActive(battle, target)) draft.thisTurn(id, { declared: target });
      const ready = workingBeamMounts(sheetOf(battle, id)).filter((mount) => !mountRefusal(battle, id, mount));
      if (ready.length > 0)
        tellOfNoShot(draft, id, (foe) => ready.some((mount) => !bearingRefusal(battle, id, mount, foe)));
    }
  },

  /** Those who fire first do so together, and so do those who fire last. */
  groups(battle) {
    const ships = activeShips(battle);
    const step = (wanted: FireStep): ShipId[] => ships.filter((id) => fireStepOf(battle, id) === wanted);
    return [step("first"), ...step("normal").map((id) => [id]), step("last")].filter((group) => group.length > 0);
  },

  choices(battle, id) {
    if (!isActive(battle, id)) return [];
    const ship = sheetOf(battle, id);
    const armed = weaponsRefusal(battle, id) ? [] : workingBeamMounts(ship);
    return ship.mounts.flatMap((mount): Choice[] => {
      const station = mountStation(mount.id);
      if (armed.includes(mount) && hasShot(battle, id, mount)) return [{ station, action: "fire" }];
      return mustReload(battle, id, mount) ? [{ station, action: "reload" }] : [];
    });
  },

  finish(draft, group) {
    const { battle } = draft;
    releaseHeld(draft);
    // Nobody returns fire until this group's damage has landed. An empty group in the queue brings us back here.
    if (battle.pending.length > 0) draft.set({ queue: [[], ...battle.queue] });
    else offerReturnFire(draft, group.length > 0 ? group : battle.order);
  },
};
