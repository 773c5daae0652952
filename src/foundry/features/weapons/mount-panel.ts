// The house weapons on a mount's own sheet.
import { BOUNDS } from "../../../rules/bounds.ts";
import { updatedCopy } from "../../../rules/ship/fitting.ts";
import { houseWeaponsOn, roundsLeft, type Fitted } from "../../../rules/ship/mount.ts";
import { isLaunched, type WeaponDefinition } from "../../../rules/weapons/weapon.ts";
import type { MountSource } from "../../documents/models/sources.ts";
import { createWeapons, houseWeaponItem, houseWeaponItems } from "../../documents/weapons/library.ts";
import { openSheet, sourceOf, updateDocument } from "../../platform/casts.ts";
import { labelOf, typedNumber } from "../../platform/words/typed-numbers.ts";
import { t } from "../../platform/words/words.ts";
import { dataAt, saves, type Panel, type SheetAction, type SheetState } from "../../surfaces/sheets/layout.ts";
import { traitsText } from "../../surfaces/sheets/ship/describe.ts";
import { fitWeapon, updateCopy } from "./fitting.ts";

interface RowView extends Pick<WeaponDefinition, "key" | "name" | "rounds"> {
  readonly traits: string;
  readonly beams: { readonly count: number; readonly left: number } | undefined;
  readonly opens: boolean;
  /** The world's Item has changed since the mount took its copy. */
  readonly isStale: boolean;
}

function rowOf({ isGM, editable }: SheetState, mount: MountSource, weapon: WeaponDefinition): RowView {
  const { key, name, rounds } = weapon;
  const held = mount.houseWeapons.find((each) => each.weapon === weapon);
  const known = houseWeaponItem(key);
  return {
    key,
    name,
    rounds,
    traits: traitsText(weapon),
    beams: held && { count: held.count, left: roundsLeft(held) },
    opens: isGM || Boolean(known?.item.visible),
    isStale: editable && known !== undefined && updatedCopy(mount, known.weapon) !== null,
  };
}

/** Saves a number that was typed in a beam's row. */
function typed(
  most: (held: Fitted) => number,
  change: (held: Fitted, value: number) => Fitted,
): SheetAction<SheetState> {
  return ({ document }, input) => {
    const all = sourceOf(document, "mount")?.houseWeapons ?? [];
    const held = all.find(({ weapon }) => weapon.key === dataAt(input, "weapon"));
    if (!held || !(input instanceof HTMLInputElement)) return false;
    const value = typedNumber(input.value, labelOf(input), { least: 0, most: most(held), whole: true });
    const changed = value !== null && all.map((each) => (each === held ? change(held, value) : each));
    return changed && updateDocument(document, { "system.houseWeapons": changed });
  };
}

export const houseWeaponsPanel: Panel<SheetState> = {
  template: "weapons/mount",
  context(sheet) {
    const mount = sourceOf(sheet.document, "mount");
    if (!mount) return null;
    const rows = houseWeaponsOn(mount).map((weapon) => rowOf(sheet, mount, weapon));
    const offered = (sheet.editing ? houseWeaponItems() : [])
      .filter(({ item, weapon }) => item.visible && !rows.some(({ key }) => key === weapon.key))
      .map(({ weapon }) => ({
        key: weapon.key,
        name: isLaunched(weapon) ? t("weaponSheet.asMissile", { name: weapon.name }) : weapon.name,
      }));
    return rows.length + offered.length > 0 ? { rows, offered, most: BOUNDS.weapons.max } : null;
  },
  actions: {
    async pickWeapon({ document }, select) {
      const picked = select instanceof HTMLSelectElement && houseWeaponItem(select.value);
      if (!picked) return;
      select.value = "";
      await fitWeapon(document, picked.weapon);
    },
    countWeapon: typed(
      () => BOUNDS.weapons.max,
      (held, count) => ({ ...held, count }),
    ),
    loadWeapon: typed(
      ({ weapon }) => weapon.rounds,
      (held, left) => ({ ...held, spent: held.weapon.rounds - left }),
    ),
    removeWeapon: saves(async ({ document }, target) => {
      const [mount, key] = [sourceOf(document, "mount"), dataAt(target, "weapon")];
      const houseWeapons = mount?.houseWeapons.filter(({ weapon }) => weapon.key !== key);
      await updateDocument(document, {
        system: mount?.houseMissile?.key === key ? { houseMissile: null } : { houseWeapons },
      });
    }),
    updateWeapon: saves(async ({ document }, target) => {
      const known = houseWeaponItem(dataAt(target, "weapon"));
      if (known) await updateCopy(document, known.weapon);
    }),
    /** One that the world has lost, or never had, is made again from the mount's copy. */
    openWeapon: saves(async ({ document }, target) => {
      const [mount, key] = [sourceOf(document, "mount"), dataAt(target, "weapon")];
      if (mount) await createWeapons(houseWeaponsOn(mount).filter((weapon) => weapon.key === key));
      const known = houseWeaponItem(key);
      if (known) openSheet(known.item);
    }),
  },
};
