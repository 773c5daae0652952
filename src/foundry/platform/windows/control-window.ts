// Windows whose buttons and fields are data, each with the function that it calls.
import type { NumberRange } from "../../../rules/numbers.ts";
import { templatePath } from "../package.ts";
import { typedNumber } from "../words/typed-numbers.ts";
import { notify } from "../words/words.ts";
import { saveInOrder } from "./edits.ts";
import { patchChildren } from "./patch.ts";
import { SystemWindow } from "./window.ts";

interface Labelled {
  /** Unique in the window, and the same from one render to the next, so that the focus survives. */
  readonly key: string;
  readonly label: string;
  readonly hint?: string | undefined;
  /** The label is for screen readers only. */
  readonly bare?: boolean;
}

export interface Button extends Labelled {
  /** A Font Awesome name, such as `fa-crosshairs`. */
  readonly icon?: string;
  /** Odds or a result, beside the label. */
  readonly figure?: string | undefined;
  readonly variant?: "primary" | "quiet" | "bad" | undefined;
  readonly pressed?: boolean;
  /** Quick clicks count one by one. */
  readonly repeats?: boolean;
  /** Why it cannot be used now. */
  readonly whyDisabled?: string | null;
  press(event: MouseEvent): unknown;
}

export interface Select extends Labelled {
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly value: string;
  change(value: string): unknown;
}

export interface Checkbox extends Labelled {
  readonly checked: boolean;
  toggle(checked: boolean): unknown;
}

export interface Input extends Labelled {
  readonly type: "text" | "number";
  readonly value: string;
  /** A number outside it is refused, and `change` is not called. */
  readonly range?: NumberRange | null;
  /** Return the promise of whatever it saves, since buttons wait for that, or `false` to refuse the value. */
  change(value: string): unknown;
}

export type Control = Button | Select | Checkbox | Input;

interface ButtonView extends Omit<Button, "pressed"> {
  readonly isButton: true;
  readonly tip: string;
  /** For `aria-pressed`, which a button that is no toggle leaves out. */
  readonly pressed: string | undefined;
}

interface SelectView extends Select {
  readonly options: readonly (Select["options"][number] & { readonly selected: boolean })[];
}

/** What `controls/control.hbs` takes. */
export type ControlView = { readonly id: string } & (
  ButtonView | SelectView | (Checkbox & { readonly isCheck: true }) | Input
);

/** A select whose `change` is given one of `values`, and nothing else. */
export function selectOf<Value extends string>(
  select: Labelled & { value: Value; change(value: Value): unknown },
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Select {
  return {
    ...select,
    options: values.map((value) => ({ value, label: labelOf(value) })),
    change: (chosen) => values.filter((value) => value === chosen).map(select.change)[0],
  };
}

export const CONTROL_PARTIAL = templatePath("controls/control");

/** A subclass has one part. */
export class ControlWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      press(this: ControlWindow, event: MouseEvent, target: HTMLElement) {
        const control = this.#shown.get(target.dataset.key ?? "");
        // By the second click of a double click, another button may lie under the pointer.
        if (!control || !("press" in control) || (event.detail > 1 && !control.repeats)) return;
        if (control.whyDisabled) return notify("warn", control.whyDisabled);
        void control.press(event);
        this.used();
      },
    },
  };

  #shown = new Map<string, Control>();
  #coming = new Map<string, Control>();

  /** Makes the control answer to the user from the next render on. Call it while preparing the context. */
  protected show(control: Control): ControlView {
    this.#coming.set(control.key, control);
    const id = `${this.id}-${control.key.replace(/[^\w-]/g, "-")}`;
    if ("press" in control) {
      const tip = control.whyDisabled ?? control.hint ?? (control.bare ? control.label : "");
      return { ...control, id, isButton: true, tip, pressed: control.pressed?.toString() };
    }
    if ("toggle" in control) return { ...control, id, isCheck: true };
    if ("type" in control) return { ...control, id };
    const options = control.options.map((option) => ({ ...option, selected: option.value === control.value }));
    return { ...control, id, options };
  }

  /** Called after any control has been used. */
  protected used(): void {}

  /** Other users cause renders at any time, so the window changes in place: an open list or a click that has begun survives. */
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const [shown, fresh] = [content.firstElementChild, Object.values(parts)[0]];
    if (shown && fresh) patchChildren(shown, fresh);
    else super._replaceHTML(parts, content, options);
    [this.#shown, this.#coming] = [this.#coming, new Map()];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const key = target.dataset.key ?? "";
      const [shown, value, checked] = [this.#shown.get(key), target.value, "checked" in target && target.checked];
      if (!shown) return;
      const change = (): unknown => this.#change(this.#shown.get(key) ?? shown, value, checked);
      saveInOrder(target, change, () => this.render());
    });
  }

  #change(control: Control, value: string, checked: boolean): unknown {
    if ("press" in control) return undefined;
    if ("type" in control && control.range && typedNumber(value, control.label, control.range) === null) return false;
    const result = "toggle" in control ? control.toggle(checked) : control.change(value);
    this.used();
    // `false` means a refused value to the caller, but a toggle that returns it has only been switched off.
    return "toggle" in control && result === false ? undefined : result;
  }
}
