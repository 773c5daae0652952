import { CHARACTERISTICS, currentScore, dmOf } from "../../../rules/character/characteristics.ts";
import { kindOf, USUAL_CHARACTERISTICS } from "../../../rules/character/skills.ts";
import { jackDm, UNTRAINED_DM } from "../../../rules/character/task.ts";
import { healed } from "../../../rules/character/wounds.ts";
import { poolText, skillPool } from "../../../rules/pools/pool.ts";
import { creditsAfter } from "../../../rules/port/typed-credits.ts";
import { SKILLS } from "../../../rules/ship/crew.ts";
import { armorOf } from "../../documents/characters/fighter.ts";
import { itemData } from "../../documents/models/first-data.ts";
import { itemsOf, type Owned } from "../../documents/ships/items.ts";
import { idOf, openSheet, updateDocument } from "../../platform/casts.ts";
import { labelOf, typedNumber } from "../../platform/words/typed-numbers.ts";
import { signedText, t } from "../../platform/words/words.ts";
import type { CharacterState } from "../../surfaces/sheets/character-sheet.ts";
import { creditsField, creditsIn } from "../../surfaces/sheets/credits-field.ts";
import { field, type FieldView } from "../../surfaces/sheets/fields.ts";
import { addItem } from "../../surfaces/sheets/item-actions.ts";
import { itemAt, saves, type SheetAction, type Panel } from "../../surfaces/sheets/layout.ts";
import { attackWith, reloadWeapon } from "../rolls/attack.ts";
import { rollsPlain } from "../rolls/in-force.ts";
import { rollByUuid } from "../rolls/roll.ts";
import { MAX_WOUND } from "../rolls/rolled-damage.ts";
import { weaponView, type WeaponView } from "./weapon-view.ts";
import { wound } from "./wounding.ts";

const rollAction: SheetAction<CharacterState> = ({ document }, target, event) => {
  const dialog = !(event instanceof MouseEvent && event.shiftKey);
  return rollByUuid(itemAt(document, target)?.uuid ?? document.uuid, target.dataset.roll, { dialog });
};

export const characteristicsPanel: Panel<CharacterState> = {
  template: "character/characteristics",
  place: "top",
  context: (state) => ({
    scores: CHARACTERISTICS.map((id) => {
      const { characteristics } = state.source;
      const name = t(`characteristic.${id}`);
      return {
        id,
        name,
        built: characteristics[id].value,
        now: currentScore(characteristics[id]),
        hurt: characteristics[id].damage > 0,
        dm: signedText(dmOf(characteristics, id)),
        value: field(state, `characteristics.${id}.value`, { label: name }),
      };
    }),
  }),
  actions: { roll: rollAction },
};

/** What a skill comes to in a roll, and why. One that is of no use aboard has nothing to add to its level. */
function worthOf(
  state: CharacterState,
  { item, source }: Owned<"skill">,
  isPlain: boolean,
): { text: string; hint: string } | null {
  const { level } = source;
  const kind = kindOf({ ...source, name: item.name });
  if (kind === "jackOfAllTrades") {
    const dm = signedText(UNTRAINED_DM + jackDm(level));
    return { text: t("character.untrainedAt", { dm }), hint: t("character.jackHint") };
  }
  if (!kind) return null;
  if (!isPlain) return { text: poolText(skillPool(level, source.pool)), hint: t("field.pool") };
  const characteristic = source.characteristic || USUAL_CHARACTERISTICS[kind];
  const dm = dmOf(state.source.characteristics, characteristic);
  return {
    text: `${t(`characteristicShort.${characteristic}`)} ${signedText(dm)}`,
    hint: t("character.plainHint", { roll: poolText({ dice: 2, pips: level + dm }) }),
  };
}

export const skillsPanel: Panel<CharacterState> = {
  template: "character/skills",
  context(state) {
    const skills = itemsOf(state.document, "skill");
    const isPlain = rollsPlain(state.document);
    const isShipboard = skills.some(({ source: { kind } }) => kind && kind !== "jackOfAllTrades");
    return {
      note: isShipboard && t(isPlain ? "character.plainNote" : "character.poolNote"),
      skills: skills.map(({ item, source }) => ({
        id: idOf(item),
        name: item.name,
        worth: worthOf(state, { item, source }, isPlain),
        level: field(state, "level", { item, label: t("character.levelOf", { name: item.name }) }),
      })),
      points: field(state, "progressPoints", { live: true }),
      lacking: SKILLS.filter(
        (kind) => !skills.some(({ item, source }) => kindOf({ ...source, name: item.name }) === kind),
      ).map((id) => ({
        id,
        name: t(`skill.${id}`),
      })),
    };
  },
  actions: {
    addSkill: saves(async ({ document }, target) => {
      const chosen = target.parentElement?.querySelector("select")?.value;
      const kind = SKILLS.find((each) => each === chosen) ?? "";
      const name = kind ? t(`skill.${kind}`) : game.i18n.localize("TYPES.Item.skill");
      const item = await addItem(document, itemData("skill", name, { kind, level: 1 }));
      if (item && !kind) openSheet(item, { editing: true });
    }),
  },
};

interface GearRow {
  readonly id: string;
  readonly name: string;
  readonly figures: readonly string[];
  readonly attack: WeaponView | null;
  readonly quantity: FieldView;
}

function gearRow(state: CharacterState, { item, source: { weapon, armor, price } }: Owned<"gear">): GearRow {
  const view = weaponView(item);
  const figures = [
    view?.damage,
    view && weapon.range > 0 && t("foot.range", { range: weapon.range }),
    view?.rounds,
    armor > 0 && t("character.armor", { armor }),
    price > 0 && t("foot.price", { price }),
  ];
  return {
    id: idOf(item),
    name: item.name,
    figures: figures.flatMap((figure) => figure || []),
    attack: state.editable && !state.editing ? view : null,
    quantity: field(state, "quantity", { item, live: true, label: t("character.quantityOf", { name: item.name }) }),
  };
}

function withWeapon(use: (item: Item.Implementation, isShifted: boolean) => unknown): SheetAction<CharacterState> {
  return ({ document }, target, event) => {
    const item = itemAt(document, target);
    return item && use(item, event instanceof MouseEvent && event.shiftKey);
  };
}

export const gearPanel: Panel<CharacterState> = {
  template: "character/gear",
  place: "side",
  context: (state) => ({
    credits: creditsField(state, t("field.credits"), state.source.credits),
    gear: itemsOf(state.document, "gear").map((owned) => gearRow(state, owned)),
  }),
  actions: {
    credits({ document, source: { credits } }, box) {
      const typed = creditsIn(box, credits);
      return typed !== null && updateDocument(document, { "system.credits": creditsAfter(credits, typed) });
    },
    attack: withWeapon(attackWith),
    aim: withWeapon((item) => attackWith(item, true)),
    reload: withWeapon(reloadWeapon),
  },
};

export const tokenPanel: Panel<CharacterState> = {
  template: "ship/token",
  context: ({ document, editing }) =>
    editing && !document.isToken ? { linked: document.prototypeToken.actorLink } : null,
};

export const woundsPanel: Panel<CharacterState> = {
  template: "character/wounds",
  context(state) {
    const { characteristics } = state.source;
    const shown = CHARACTERISTICS.filter((id, index) => index < 3 || state.editing || characteristics[id].damage > 0);
    return {
      armor: armorOf(state.document),
      hurt: CHARACTERISTICS.some((id) => characteristics[id].damage > 0),
      most: MAX_WOUND,
      fields: shown.map((id) =>
        field(state, `characteristics.${id}.damage`, {
          live: true,
          label: t("character.lost", { name: t(`characteristicShort.${id}`) }),
        }),
      ),
    };
  },
  actions: {
    takeDamage: saves(({ document }, target) => {
      const input = target.parentElement?.querySelector("input");
      if (!input) return false;
      const damage = typedNumber(input.value, labelOf(input), { least: 1, most: MAX_WOUND, whole: true });
      input.value = "";
      return damage !== null && wound(document, damage);
    }),
    heal: saves(({ document, source }) =>
      updateDocument(document, { "system.characteristics": healed(source.characteristics) }),
    ),
  },
};
