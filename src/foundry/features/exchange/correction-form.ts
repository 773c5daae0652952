// The fields with which a ship is corrected in the preview.
import {
  NUMBER_FIELDS,
  numberFiguresOf,
  weaponsHeld,
  type Correction,
  type NumberFigure,
} from "../../../exchange/correction.ts";
import type { MountEntry, ShipEntry } from "../../../exchange/schema.ts";
import type { NumberRange } from "../../../rules/numbers.ts";
import { DRIVE_LETTERS } from "../../../rules/ship/drives.ts";
import { MOUNT_KINDS, WEAPONS } from "../../../rules/ship/mount.ts";
import { ARMOR_CLASSES } from "../../../rules/ship/protection.ts";
import { t } from "../../platform/words/words.ts";

/** What `controls/control.hbs` takes, and the correction that the control's value stands for. */
export interface CorrectionControl {
  readonly key: string;
  readonly id: string;
  readonly label: string;
  readonly bare?: boolean;
  readonly type?: "text" | "number";
  readonly value?: string;
  readonly range?: NumberRange;
  readonly options?: readonly { value: string; label: string; selected: boolean }[];
  readonly isCheck?: boolean;
  readonly checked?: boolean;
  readonly isButton?: boolean;
  readonly icon?: string;
  readonly look?: "quiet";
  readonly tip?: string;
  readonly correction: (value: string) => Correction;
}

interface MountRow {
  readonly label: string;
  readonly count: CorrectionControl;
  readonly kind: CorrectionControl;
  /** For each weapon, its number, its kind and the button that removes it. */
  readonly weapons: readonly (readonly CorrectionControl[])[];
  readonly buttons: readonly CorrectionControl[];
}

export interface CorrectionForm {
  readonly figures: readonly CorrectionControl[];
  readonly mounts: readonly MountRow[];
  readonly addMount: CorrectionControl;
}

type Unkeyed = Omit<CorrectionControl, "key" | "id">;

function numberBox(
  field: keyof typeof NUMBER_FIELDS,
  value: number,
  correction: (value: number) => Correction,
): Unkeyed {
  const { label, range } = NUMBER_FIELDS[field];
  return {
    label: t(label),
    type: "number",
    value: String(value),
    range,
    correction: (text) => correction(text.trim() === "" ? NaN : Number(text)),
  };
}

function select<Value extends string>(
  label: string,
  [current, values]: readonly [Value, readonly Value[]],
  labelOf: (value: Value) => string,
  correction: (value: Value) => Correction,
): Unkeyed {
  return {
    label,
    options: values.map((value) => ({ value, label: labelOf(value), selected: value === current })),
    correction: (chosen) => correction(values.find((value) => value === chosen) ?? current),
  };
}

function iconButton(label: string, icon: string, correction: Correction): Unkeyed {
  return { label, icon, isButton: true, bare: true, look: "quiet", tip: label, correction: () => correction };
}

/** `register` gives a control its place in the window. */
type Register = (key: string, control: Unkeyed) => CorrectionControl;

function mountRow(mount: MountEntry, row: number, register: Register): MountRow {
  const add: Register = (key, control) => register(`mount-${row}-${key}`, { ...control, bare: true });
  const held = weaponsHeld(mount);
  const free = WEAPONS.filter((weapon) => !mount.weapons[weapon]);
  const weapons = held.map(([weapon, number]) => [
    add(
      `${weapon}-number`,
      numberBox("weapons", number, (value) => ({ of: "weapons", row, weapon, value })),
    ),
    add(
      weapon,
      select(
        t("exchange.correct.weapon"),
        [weapon, WEAPONS],
        (each) => t(`weapon.${each}`),
        (value) => ({ of: "weapon", row, weapon, value }),
      ),
    ),
    add(
      `${weapon}-remove`,
      iconButton(t("exchange.correct.removeWeapon"), "fa-xmark", { of: "weapons", row, weapon, value: 0 }),
    ),
  ]);
  const houseWeapons = (mount.houseWeapons ?? []).map(({ weapon: { key, name }, count }, at) => [
    add(
      `house-${at}-number`,
      numberBox("houseWeapon", count, (value) => ({ of: "houseWeapon", row, key, value })),
    ),
    add(
      `house-${at}`,
      select(
        t("exchange.correct.weapon"),
        [key, [key]],
        () => name,
        () => ({ of: "houseWeapon", row, key, value: count }),
      ),
    ),
    add(
      `house-${at}-remove`,
      iconButton(t("exchange.correct.removeWeapon"), "fa-xmark", { of: "houseWeapon", row, key, value: 0 }),
    ),
  ]);
  const kind = select(
    t("exchange.correct.kind"),
    [mount.kind, MOUNT_KINDS],
    (each) => t(`mountKind.${each}`),
    (value) => ({ of: "kind", row, value }),
  );
  const addWeapon = free
    .slice(0, 1)
    .map((weapon) => iconButton(t("exchange.correct.addWeapon"), "fa-plus", { of: "weapons", row, weapon, value: 1 }));
  return {
    label: t("exchange.correct.mount", { row: row + 1 }),
    count: add(
      "count",
      numberBox("count", mount.count, (value) => ({ of: "count", row, value })),
    ),
    kind: add("kind", kind),
    weapons: [...weapons, ...houseWeapons],
    buttons: [
      ...addWeapon.map((button) => add("add", button)),
      add("remove", iconButton(t("exchange.correct.removeMount"), "fa-trash", { of: "removeMount", row })),
    ],
  };
}

export function correctionForm(entry: ShipEntry, register: Register): CorrectionForm {
  const numbers = numberFiguresOf(entry);
  const box = (of: NumberFigure): Unkeyed => numberBox(of, numbers[of], (value) => ({ of, value }));
  const figures: Record<string, Unkeyed> = {
    name: {
      label: t("exchange.correct.name"),
      type: "text",
      value: entry.name,
      correction: (value) => ({ of: "name", value }),
    },
    tons: box("tons"),
    thrust: box("thrust"),
    jump: box("jump"),
    armor: select(t("field.armorClass"), [entry.armor, ARMOR_CLASSES], String, (value) => ({ of: "armor", value })),
    powerPlant: select(
      t("field.powerPlant"),
      [entry.powerPlant, entry.powerPlant ? DRIVE_LETTERS : ["", ...DRIVE_LETTERS]],
      (letter) => letter || t("exchange.correct.none"),
      (value) => ({ of: "powerPlant", value }),
    ),
    fuel: box("fuel"),
    cargo: box("cargo"),
    computer: box("computer"),
    bis: {
      label: t("field.computer.bis"),
      isCheck: true,
      checked: entry.computer.bis,
      correction: (value) => ({ of: "bis", value: value === "true" }),
    },
  };
  const addMount = iconButton(t("exchange.correct.addMount"), "fa-plus", { of: "addMount" });
  return {
    figures: Object.entries(figures).map(([key, control]) => register(key, control)),
    mounts: entry.mounts.map((mount, row) => mountRow(mount, row, register)),
    addMount: register("add", { ...addMount, bare: false, tip: "" }),
  };
}
