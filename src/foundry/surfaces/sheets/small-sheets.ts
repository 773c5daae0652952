import { isMisbuiltVane, MOST_IN_A_VANE, WEAPONS } from "../../../rules/ship/mount.ts";
import { sourceOf } from "../../platform/casts.ts";
import { numberText, t } from "../../platform/words/words.ts";
import { cargoRoutePanel } from "./cargo.ts";
import { fieldPanel, textPanel } from "./common-panels.ts";
import { conditionPanel } from "./condition-panel.ts";
import { field, type FieldView } from "./fields.ts";
import type { Layout, Panel, SheetState } from "./layout.ts";
import { PLANET_PANELS } from "./planet-panels.ts";
import { poolFields } from "./pool-field.ts";
import { systemSheet } from "./sheet.ts";
import { programText } from "./ship/describe.ts";
import { MOUNT_PANELS } from "./slots.ts";

function mountFields(sheet: SheetState): FieldView[] | null {
  const mount = sourceOf(sheet.document, "mount");
  if (!mount) return null;
  const { missileRack, sandcaster } = mount.weapons;
  return [
    field(sheet, "kind", { words: "mountKind" }),
    field(sheet, "arc", { words: "mountArc" }),
    ...(missileRack && !mount.houseMissile ? [field(sheet, "missile", { words: "missile" })] : []),
    ...(missileRack ? [field(sheet, "ready.missiles", { live: true })] : []),
    ...(sandcaster ? [field(sheet, "ready.sand", { live: true })] : []),
    ...(sheet.editing || mount.computerPoints > 0 ? [field(sheet, "computerPoints")] : []),
    ...(mount.kind === "vane" || mount.folded ? [field(sheet, "folded")] : []),
  ];
}

function weaponFields(sheet: SheetState): FieldView[] | null {
  const mount = sourceOf(sheet.document, "mount");
  const shown = mount && WEAPONS.filter((weapon) => sheet.editing || mount.weapons[weapon] > 0);
  return shown?.map((weapon) => field(sheet, `weapons.${weapon}`, { label: t(`weapon.${weapon}`) })) ?? null;
}

/** As with a hull over its budget, a vane that breaks the rule gets a warning and still works. */
const weaponsPanel: Panel<SheetState> = {
  template: "sheets/fields",
  context(sheet) {
    const mount = sourceOf(sheet.document, "mount");
    const fields = weaponFields(sheet);
    if (!mount || !fields?.length) return null;
    const warning = isMisbuiltVane(mount) && t("vane.misbuilt", { most: MOST_IN_A_VANE });
    return { title: t("panel.weapons"), fields, warning };
  },
};

function personalWeaponFields(sheet: SheetState): FieldView[] | null {
  const gear = sourceOf(sheet.document, "gear");
  if (!gear || !(sheet.editing || gear.weapon.dice > 0)) return null;
  const { range, magazine } = gear.weapon;
  return [
    field(sheet, "weapon.dice"),
    field(sheet, "weapon.bonus"),
    field(sheet, "weapon.skill"),
    field(sheet, "weapon.characteristic", { words: "characteristic" }),
    ...(sheet.editing || range > 0 ? [field(sheet, "weapon.range")] : []),
    ...(sheet.editing || magazine > 0 ? [field(sheet, "weapon.magazine")] : []),
    ...(magazine > 0 ? [field(sheet, "weapon.rounds", { live: true, placeholder: numberText(magazine) })] : []),
  ];
}

const DETAILS: Readonly<Record<string, (sheet: SheetState) => FieldView[] | null>> = {
  mount: mountFields,
  component: (sheet) => [field(sheet, "kind", { words: "componentKind" }), field(sheet, "tons")],
  program: (sheet) => [
    field(sheet, "kind", { words: "program" }),
    field(sheet, "load", { words: "programLoad", live: true }),
  ],
  skill: (sheet) => [
    field(sheet, "level"),
    ...poolFields(sheet),
    field(sheet, "kind", { words: "skill", label: t("field.skillKind") }),
    field(sheet, "characteristic", { words: "characteristic" }),
  ],
  gear: (sheet) => [field(sheet, "quantity", { live: true }), field(sheet, "price"), field(sheet, "armor")],
  cargo: (sheet) => (["tons", "cost", "fee"] as const).map((name) => field(sheet, name, { label: t(`hold.${name}`) })),
  planet: (sheet) => [field(sheet, "gravity"), field(sheet, "atmosphere"), field(sheet, "large")],
};

const panels = (): Panel<SheetState>[] => [
  fieldPanel("details", (sheet) => DETAILS[sheet.document.type]?.(sheet) ?? null),
  ...PLANET_PANELS,
  weaponsPanel,
  ...MOUNT_PANELS.parts,
  fieldPanel("personalWeapon", personalWeaponFields, { hint: "personalWeapon" }),
  cargoRoutePanel,
  conditionPanel,
  textPanel("notes"),
];

const LAYOUT: Layout<SheetState> = {
  state: (sheet) => sheet,
  summary({ document }) {
    const program = sourceOf(document, "program");
    return {
      line: program ? programText(program.kind) : game.i18n.localize(`TYPES.${document.documentName}.${document.type}`),
    };
  },
  tabs: () => [{ id: "details", icon: "fa-list", panels }],
};

const SMALL = { position: { width: 480, height: "auto" } };

export class PlanetSheet extends systemSheet("Actor", LAYOUT) {
  static override DEFAULT_OPTIONS: object = SMALL;
}

export class PartSheet extends systemSheet("Item", LAYOUT) {
  static override DEFAULT_OPTIONS: object = SMALL;
}
