import { reloadRefusal } from "../../../battle/fire/reload.ts";
import { vaneRefusal } from "../../../battle/fire/vanes.ts";
import { groupedMounts, MOUNTS_APART, type MountGroup } from "../../../battle/reports/diagram.ts";
import { brokenMountRefusal } from "../../../rules/ship/arms.ts";
import { lacksGunner, mountStation } from "../../../rules/ship/crew.ts";
import { mannedMounts } from "../../../rules/ship/manning.ts";
import { beamsOf, fullLoad, houseWeaponsOn, roundsLeft, type Mount } from "../../../rules/ship/mount.ts";
import { isRefusal } from "../../../rules/words.ts";
import { plural, refusalText, semicolonListText, t } from "../../platform/words/words.ts";
import { act, mayActOn } from "../../session/act.ts";
import { copiesInPlay } from "../../session/patterns.ts";
import { dataAt, type Panel } from "../../surfaces/sheets/layout.ts";
import { mountsText, serviceText, traitsText, weaponsText } from "../../surfaces/sheets/ship/describe.ts";
import type { ShipInPlay, ShipState } from "../../surfaces/sheets/ship/state.ts";
import { fire, fireStatus, shotStatus } from "./actions.ts";
import type { Mounts } from "./aim.ts";
import { oddsText, type OddsText } from "./odds-text.ts";
import { PHASE_OF, type WeaponKind } from "./preview.ts";

interface ArmView {
  readonly isDisabled: boolean;
  /** The dialog can choose another target or range, so it is disabled only while the ship waits for its go. */
  readonly optionsDisabled: boolean;
  readonly reason: string | null;
  /** The reason, unless it is only that the ship must wait. */
  readonly fault: string | null;
  readonly odds: OddsText | null;
  /** It could fire, but do no damage. */
  readonly isFutile: boolean;
}

/** The fields of an `ArmView` are those of the mount's beams. */
interface FireView extends Partial<ArmView> {
  readonly armed: boolean;
  readonly racks: ArmView | null;
}

export interface MountRowView
  extends
    Partial<FireView>,
    Readonly<Record<"id" | "ids" | "station" | "name" | "weapons" | "traits" | "rounds" | "gunner", string>> {
  readonly outdoes: string | undefined;
  readonly uuid: string | undefined;
  /** This user may act at its station. */
  readonly served: boolean;
  readonly reloadable: boolean;
  readonly vane: { readonly folded: boolean; readonly isDisabled: boolean } | false;
  readonly copyable: boolean;
}

function roundsText(alike: MountGroup): string {
  const [{ weapons, missile, houseMissile, houseWeapons }] = alike;
  const kinds = (["missiles", "sand"] as const).filter((kind) => fullLoad(weapons)[kind] > 0);
  const texts = kinds.map((kind) =>
    t(`ship.ready.${kind === "missiles" && houseMissile ? "house" : kind}`, {
      name: houseMissile?.name ?? "",
      ready: alike.reduce((rounds, { ready }) => rounds + ready[kind], 0),
      full: fullLoad(weapons)[kind] * alike.length,
      missile: t(`missile.${missile}`),
    }),
  );
  const loaded = houseWeapons
    .filter(({ weapon, count }) => weapon.rounds > 0 && count > 0)
    .map((each) =>
      t("ship.ready.house", { name: each.weapon.name, ready: roundsLeft(each), full: each.weapon.rounds }),
    );
  return [...loaded, ...texts].join(" · ");
}

function armView({ actor, rules }: ShipInPlay, mounts: Mounts, arm: WeaponKind): ArmView {
  const { odds, refusal, waiting, target } = shotStatus(actor, mounts, arm);
  const reason = refusal ?? waiting;
  return {
    isDisabled: reason !== null,
    optionsDisabled: waiting !== null,
    reason: reason && refusalText(reason),
    fault: refusal && refusalText(refusal),
    odds: target === null ? null : odds && oddsText(odds, rules),
    isFutile: target !== null && odds?.damage === 0,
  };
}

/** The row says why the weapon of this phase, beams or racks, cannot fire. Of the other it names only a fault. */
function fireView(inPlay: ShipInPlay, alike: MountGroup): FireView {
  const [mount] = alike;
  const ids = alike.map(({ id }) => id);
  const beams = beamsOf(mount).length > 0 ? armView(inPlay, ids, "beams") : null;
  const racks = mount.weapons.missileRack > 0 ? armView(inPlay, ids, "missiles") : null;
  const first = inPlay.view.phase === PHASE_OF.missiles ? (racks ?? beams) : (beams ?? racks);
  const fault = brokenMountRefusal(inPlay.ship, mount);
  const reasons = first ? [first.reason, beams?.fault, racks?.fault] : [fault && refusalText(fault)];
  return { ...beams, armed: beams !== null, racks, reason: [...new Set(reasons)].filter(Boolean).join(" ") };
}

/** What the partial `vbMount` shows for one mount, or for several that are alike. */
export function mountRow(inPlay: ShipInPlay, alike: MountGroup): MountRowView {
  const { actor, ship, view, id } = inPlay;
  const [mount] = alike;
  const station = mountStation(mount.id);
  const served = !lacksGunner(ship, mount) && mayActOn(actor, station);
  const { who, skill, outdoes } = serviceText(ship, station);
  return {
    ...(copiesInPlay(actor).length === 0 && !lacksGunner(ship, mount) && fireView(inPlay, alike)),
    id: mount.id,
    ids: alike.map((each) => each.id).join(" "),
    uuid: actor.items.get(mount.id)?.uuid,
    station: alike.length === 1 ? station : "",
    name: mountsText(alike),
    weapons: weaponsText(mount),
    traits: semicolonListText(
      houseWeaponsOn(mount).flatMap((weapon) => {
        const traits = traitsText(weapon);
        return traits ? [t("weaponTrait.named", { name: weapon.name, traits })] : [];
      }),
    ),
    rounds: roundsText(alike),
    gunner: skill ? `${who} · ${skill}` : who,
    outdoes,
    served,
    reloadable: served && reloadRefusal(view, id, mount) === null,
    vane: served &&
      mount.kind === "vane" && { folded: mount.folded, isDisabled: vaneRefusal(view, id, mount) !== null },
    copyable: true,
  };
}

/** A row for each of a few mounts, and for each group of like ones among many. */
export function mountGroupsOf({ ship, view, id }: ShipInPlay, mounts: readonly Mount[], apart = false): MountGroup[] {
  if (apart || mounts.length <= MOUNTS_APART) return mounts.map((mount) => [mount]);
  return groupedMounts(mounts, ({ id: mountId, name: _name, ...build }) => {
    const station = mountStation(mountId);
    const spent = view.vessels[id]?.thisTurn.spent.includes(station);
    return [build, ship.crew[station]?.ref, ship.readiness[station] ?? 0, spent];
  });
}

function mountIdsAt(target: Element): string[] {
  return dataAt(target, "mounts").split(" ");
}

function armAt(target: Element): WeaponKind {
  return target.closest("[data-racks]") ? "missiles" : "beams";
}

/** The buttons of a mount's row, on the ship's sheet and on its gunner's. */
export const MOUNT_ACTIONS = {
  fire: (actor: Actor.Implementation, target: HTMLElement, event: Event) =>
    fire(actor, mountIdsAt(target), { dialog: event instanceof MouseEvent && event.shiftKey, arm: armAt(target) }),
  fireOptions: (actor: Actor.Implementation, target: HTMLElement) =>
    fire(actor, mountIdsAt(target), { dialog: true, arm: armAt(target) }),
  async foldVane(actor: Actor.Implementation, target: HTMLElement): Promise<void> {
    const folded = dataAt(target, "folded") !== "true";
    for (const mount of mountIdsAt(target)) await act(actor, { type: "foldVane", mount, folded });
  },
  async reload(actor: Actor.Implementation, target: HTMLElement): Promise<void> {
    for (const mount of mountIdsAt(target)) if (isRefusal(await act(actor, { type: "reload", mount }))) return;
  },
};

export function targetText(actor: Actor.Implementation): string {
  const { target, range, band } = fireStatus(actor, "all");
  if (target === null) return t("ship.noTarget");
  if (range === null || band === null) return t("ship.target", { target });
  return plural("ship.targetAt", range, { target, band: t(`band.${band}`) });
}

export const mountsPanel: Panel<ShipState> = {
  template: "ship/mounts",
  context(state) {
    const { actor, ship } = state;
    const armed = mannedMounts(ship).filter(
      (mount) => beamsOf(mount).length > 0 && mayActOn(actor, mountStation(mount.id)),
    );

    return {
      onShip: true,
      target: copiesInPlay(actor).length === 0 && targetText(actor),
      fireAll: armed.length > 1 && armView(state, "all", "beams"),
      mounts: mountGroupsOf(state, ship.mounts, state.editing).map((alike) => mountRow(state, alike)),
    };
  },
  actions: {
    fire: ({ actor }, target, event) => MOUNT_ACTIONS.fire(actor, target, event),
    fireOptions: ({ actor }, target) => MOUNT_ACTIONS.fireOptions(actor, target),
    foldVane: ({ actor }, target) => MOUNT_ACTIONS.foldVane(actor, target),
    reload: ({ actor }, target) => MOUNT_ACTIONS.reload(actor, target),
    fireAll: ({ actor }, _, event) => fire(actor, "all", { dialog: event instanceof MouseEvent && event.shiftKey }),
  },
};
