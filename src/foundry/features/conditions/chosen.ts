// The condition that the GM has chosen or is writing, until it is put on something.
import type { ConditionEntry } from "../../../exchange/schema.ts";
import { BOUNDS, rangeOf } from "../../../rules/bounds.ts";
import { CONDITION_DMS, dmsInUse, hasDms, type ConditionDefinition } from "../../../rules/condition.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { refusal } from "../../../rules/words.ts";
import { keepConditions, keptConditions, likenessOf } from "../../documents/ships/conditions.ts";
import type { Button, Control, Input } from "../../platform/windows/control-window.ts";
import { dmsText } from "../../platform/words/conditions.ts";
import { typedNumber } from "../../platform/words/typed-numbers.ts";
import { notify, refusalText, t } from "../../platform/words/words.ts";

export class Chosen {
  /** The kept one that it started from. */
  readonly original: ConditionEntry | null;
  #entry: ConditionEntry;
  #isOpen: boolean;

  constructor(original: ConditionEntry | null) {
    this.original = original;
    this.#entry = original ?? { name: "", dms: {}, turns: null, notes: "" };
    this.#isOpen = original === null;
  }

  get definition(): ConditionDefinition {
    const { name, dms, turns } = this.#entry;
    return { name: name.slice(0, LIMITS.conditionName), dms, turns };
  }

  /** Why it cannot be used yet. */
  get fault(): string | null {
    const { name } = this.#entry;
    if (name === "") return t("conditions.needsName");
    return hasDms(this.#entry) ? null : refusalText(refusal("conditionEmpty", { condition: name }));
  }

  get summary(): string | null {
    return this.#isOpen ? null : dmsText(this.#entry.dms);
  }

  #set(change: Partial<ConditionEntry>): void {
    this.#entry = { ...this.#entry, ...change };
  }

  nameField(): Input | null {
    const change = (name: string): void => this.#set({ name: name.trim() });
    const label = t("conditions.name");
    return this.#isOpen ? { key: "name", type: "text", label, value: this.#entry.name, change } : null;
  }

  /** An empty field is 0. */
  dmFields(): Input[] {
    return (this.#isOpen ? CONDITION_DMS : []).map((kind) => {
      const label = t(`conditions.dm.${kind}`);
      const change = (text: string): boolean => {
        const value = text === "" ? 0 : typedNumber(text, label, rangeOf(BOUNDS.conditionDm));
        if (value !== null) this.#set({ dms: Object.fromEntries(dmsInUse({ ...this.#entry.dms, [kind]: value })) });
        return value !== null;
      };
      return { key: `dm:${kind}`, type: "number", label, value: String(this.#entry.dms[kind] ?? ""), change };
    });
  }

  #turnsField(): Input {
    const label = t("conditions.turns");
    const change = (text: string): boolean => {
      const turns = text === "" ? null : typedNumber(text, label, rangeOf(BOUNDS.conditionTurns));
      const isGood = text === "" || turns !== null;
      if (isGood) this.#set({ turns });
      return isGood;
    };
    const hint = t("conditions.turnsHint");
    return { key: "turns", type: "number", label, hint, value: String(this.#entry.turns ?? ""), change };
  }

  #keepButton(): Button {
    const isKept = keptConditions().some((kept) => likenessOf(kept) === likenessOf(this.#entry));
    const press = async (): Promise<void> => {
      const [made] = await keepConditions([this.#entry]);
      if (made) notify("info", t("conditions.kept", { condition: made.name }));
    };
    const whyDisabled = this.fault ?? (isKept ? t("conditions.keptAlready") : null);
    return { key: "keep", label: t("conditions.keep"), icon: "fa-floppy-disk", whyDisabled, press };
  }

  terms(): Control[] {
    const open = { key: "change", label: t("conditions.change"), icon: "fa-pen", press: () => (this.#isOpen = true) };
    return [this.#turnsField(), this.#isOpen ? this.#keepButton() : open];
  }
}
