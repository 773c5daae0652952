// The sheet of a weapon Item: its plain figures and traits beside what they come to under each fire model.
import { FIRE_MODEL_IDS } from "../../../rules/fire/models.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import { derivedFigures, figuresOf } from "../../../rules/weapons/figures.ts";
import { houseWeapon, rebased } from "../../../rules/weapons/stock.ts";
import {
  BEAM_LOOKS,
  isLaunched,
  isStockKey,
  MISSILE_LOOKS,
  MODEL_FIGURES,
  STOCK_KEYS,
  STRUCK_SYSTEMS,
} from "../../../rules/weapons/weapon.ts";
import { newWeaponKey } from "../../documents/models/first-data.ts";
import { createWeapons, mountsCarrying, weaponOf } from "../../documents/weapons/library.ts";
import { openSheet, updateDocument } from "../../platform/casts.ts";
import { listText, numberText, t } from "../../platform/words/words.ts";
import { fieldPanel, textPanel } from "../../surfaces/sheets/common-panels.ts";
import { field, type FieldView } from "../../surfaces/sheets/fields.ts";
import { dataAt, saves, type Layout, type Panel } from "../../surfaces/sheets/layout.ts";
import { systemSheet } from "../../surfaces/sheets/sheet.ts";
import { oddsPanel } from "./odds-panel.ts";
import { baseName, type WeaponState } from "./state.ts";

const MOST_SHIPS_NAMED = 5;

function own(state: WeaponState, path: KeyUnder<"weaponField">, options: Parameters<typeof field>[2] = {}): FieldView {
  return field(state, path, { ...options, label: t(`weaponField.${path}`) });
}

function carriersText({ weapon, document }: WeaponState): string {
  if (isStockKey(weapon.key)) return t("weaponSheet.stock");
  const mounts = document.pack || !game.user.isGM ? [] : mountsCarrying(weapon.key);
  const names = [...new Set(mounts.map(({ actor, name }) => actor?.name ?? name))];
  if (names.length === 0) return t("weaponSheet.dragHint");
  const more = names.length - MOST_SHIPS_NAMED;
  const shown = more > 0 ? [...names.slice(0, MOST_SHIPS_NAMED), t("weaponSheet.more", { count: more })] : names;
  return t("weaponSheet.carriedBy", { ships: listText(shown) });
}

const copyPanel: Panel<WeaponState> = {
  template: "weapons/copy",
  place: "top",
  context: (state) => (state.isGM ? { text: carriersText(state), isStock: isStockKey(state.weapon.key) } : null),
  actions: {
    copyWeapon: saves(async ({ document, weapon }) => {
      const original = isStockKey(weapon.key) ? baseName(weapon.basedOn) : weapon.name;
      const named = { key: newWeaponKey(), name: t("weaponSheet.copyOf", { name: original }), basedOn: weapon.basedOn };
      const [item] = await createWeapons([houseWeapon(isStockKey(weapon.key) ? named : { ...weapon, ...named })]);
      if (!item) return;
      // Two sheets that look alike invite an edit to the wrong one.
      await document.sheet?.close();
      openSheet(item, { editing: true });
    }),
  },
};

const figuresPanel: Panel<WeaponState> = {
  template: "weapons/figures",
  context(state) {
    const { weapon, editing } = state;
    const launched = isLaunched(weapon);
    // A beam cannot become a missile while a mount holds it.
    const isFree = editing && mountsCarrying(weapon.key).length === 0;
    const bases = STOCK_KEYS.filter((basedOn) => isFree || isLaunched({ basedOn }) === launched);
    const paths = ["accuracy", "penetration", "damage", "range"] as const;
    return {
      editing,
      bases: bases.map((id) => ({ id, text: baseName(id), chosen: id === weapon.basedOn })),
      fields: [...paths, ...(launched ? (["thrust", "endurance"] as const) : [])].map((path) => own(state, path)),
      hint: t(launched ? "weaponSheet.missileHint" : "weaponSheet.beamHint"),
    };
  },
  actions: {
    async rebaseWeapon({ document, weapon }, select) {
      const base = STOCK_KEYS.find((key) => select instanceof HTMLSelectElement && key === select.value);
      if (!base) return;
      const { name: _name, ...system } = rebased(weapon, base);
      await updateDocument(document, { system });
    },
  },
};

/** Only salvo fire lets sand stop a missile, so a missile has one choice fewer. */
function sandField(state: WeaponState): FieldView {
  const sand = own(state, "sand", { words: "weaponDefense" });
  const choices = sand.choices?.filter(({ id, chosen }) => chosen || id !== "counts");
  return isLaunched(state.weapon) ? { ...sand, choices } : sand;
}

const traitsPanel: Panel<WeaponState> = {
  template: "weapons/traits",
  context(state) {
    const { weapon, editing } = state;
    const flags = isLaunched(weapon) ? (["hardened"] as const) : (["laser", "traceless"] as const);
    const systems = STRUCK_SYSTEMS.map((id) => ({ id, text: t(`struck.${id}`), chosen: weapon.strikes.includes(id) }));
    return {
      editing,
      fields: [
        own(state, "armor", { words: "weaponDefense" }),
        sandField(state),
        ...(isLaunched(weapon)
          ? []
          : [{ ...own(state, "rounds"), ...(weapon.rounds === 0 && { text: t("weaponSheet.unlimited") }) }]),
        ...flags.map((path) => own(state, path)),
      ],
      systems,
      isBeam: !isLaunched(weapon),
      strikes: listText(systems.flatMap(({ text, chosen }) => (chosen ? [text] : []))),
    };
  },
  actions: {
    strikeSystem({ document, weapon }, box) {
      const [id, ticked] = [dataAt(box, "key"), box instanceof HTMLInputElement && box.checked];
      const strikes = STRUCK_SYSTEMS.filter((each) => (each === id ? ticked : weapon.strikes.includes(each)));
      return updateDocument(document, { "system.strikes": strikes });
    },
  },
};

const yardPanel = fieldPanel<WeaponState>("weaponYard", (state) => {
  const price = (path: "price" | "roundPrice"): FieldView =>
    own(state, path, { placeholder: t("weaponSheet.usualPrice") });
  if (isLaunched(state.weapon)) return [price("roundPrice")];
  return [own(state, "size"), price("price"), ...(state.weapon.rounds > 0 ? [price("roundPrice")] : [])];
});

const lookPanel: Panel<WeaponState> = {
  template: "weapons/look",
  context(state) {
    const look = own(state, "look", { words: "weaponLook" });
    const fitting: readonly string[] = isLaunched(state.weapon) ? MISSILE_LOOKS : BEAM_LOOKS;
    const choices = look.choices?.filter(({ id }) => fitting.includes(id));
    return { editing: state.editing, look: { ...look, choices }, color: state.weapon.color };
  },
};

const modelsPanel: Panel<WeaponState> = {
  template: "weapons/models",
  place: "side",
  context(state) {
    const { weapon, editing } = state;
    const [derived, figures] = [derivedFigures(weapon), figuresOf(weapon)];
    const models = FIRE_MODEL_IDS.map((model) => ({
      name: t(`fireModel.${model}.name`),
      figures: MODEL_FIGURES[model].map((figure) => ({
        name: t(`weaponFigure.${figure}`),
        isOverridden: !isStockKey(weapon.key) && weapon.overrides[figure] !== null,
        input: {
          ...field(state, `overrides.${figure}`, {
            label: t("weaponSheet.figureOf", {
              model: t(`fireModel.${model}.name`),
              figure: t(`weaponFigure.${figure}`),
            }),
            placeholder: numberText(derived[figure]),
          }),
          text: numberText(figures[figure]),
        },
      })),
    }));
    return { editing, models };
  },
};

const PANELS = [copyPanel, figuresPanel, traitsPanel, lookPanel, yardPanel, oddsPanel, modelsPanel];

const LAYOUT: Layout<WeaponState> = {
  state(sheet) {
    const weapon = weaponOf(sheet.document);
    if (!weapon) throw new TypeError(`"${sheet.document.name}" is not a weapon.`);
    // The rules know ours by their keys, so editing one in an unlocked compendium would change nothing.
    return { ...sheet, weapon, editing: sheet.editing && !isStockKey(weapon.key) };
  },
  summary({ weapon }) {
    const kind = t(isLaunched(weapon) ? "weaponSheet.missile" : "weaponSheet.beam");
    return { line: isStockKey(weapon.key) ? kind : t("weaponSheet.house", { base: baseName(weapon.basedOn) }) };
  },
  tabs: () => [
    { id: "details", icon: "fa-list", panels: () => PANELS, rules: () => "weapons" },
    { id: "notes", icon: "fa-book", panels: () => [textPanel("notes")], rules: () => "weapons" },
  ],
};

export class WeaponSheet extends systemSheet("Item", LAYOUT) {
  static override DEFAULT_OPTIONS: object = { classes: ["vb-weapon"], position: { width: 830, height: 690 } };
}
