// Saving takes a round trip, and users do not wait for it. So this tab's edits are saved one after another, each from
// what the last one left, and a button that is pressed meanwhile acts only once they are saved.
import { isRefusal } from "../../../rules/words.ts";
import { notify, t } from "../words/words.ts";

/** An edit that is never answered must not hold every button for good. */
const TIMEOUT_MS = 10_000;

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** It has been refused if it gives `false`, or a refusal. */
type Edit = () => unknown;

/** Whether the latest edit was accepted; `null` when none is under way. */
let latest: Promise<boolean> | null = null;
/** The edits of the button whose turn it is. They go ahead of whatever was done after it was pressed. */
let begun: Promise<boolean>[] | null = null;
const saving = new WeakMap<Element, number>();

async function isAccepted(edit: Edit): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, TIMEOUT_MS, false))).then(() => {
    notify("warn", t("sheet.fault.slow"));
    return false;
  });
  try {
    const result = await Promise.race([edit(), late]);
    return result !== false && !isRefusal(result);
  } catch (error) {
    reportError(error);
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** Makes an edit after all earlier ones. It must not wait for a later edit or a window's button, which wait for it. */
export function inOrder(edit: Edit): Promise<boolean> {
  if (begun) {
    const done = isAccepted(edit);
    begun.push(done);
    return done;
  }
  const done = latest ? latest.then(() => isAccepted(edit)) : isAccepted(edit);
  latest = done;
  void done.then(() => latest === done && (latest = null));
  return done;
}

/** Such a field keeps what the user gave it, whatever a redraw says. */
export function isSaving(field: Element): boolean {
  return (saving.get(field) ?? 0) > 0;
}

/** Saves a field in its turn. It then shows what is stored, so a value that was refused does not stay in it. */
export function saveInOrder(field: Field, edit: Edit, redraw: () => Promise<unknown>): void {
  const typed = field.value;
  const count = (change: number): unknown => saving.set(field, (saving.get(field) ?? 0) + change);
  count(1);
  void inOrder(async () => {
    try {
      return await edit();
    } finally {
      count(-1);
      await redraw();
      const isBox = field instanceof HTMLInputElement && ["text", "number"].includes(field.type);
      if (isBox && !isSaving(field) && field.value === typed) field.value = field.defaultValue;
    }
  });
}

export function isEditing(): boolean {
  return latest !== null && begun === null;
}

/** Presses a button in its turn, which lasts until the edits that it makes are saved too. */
export function pressInOrder(prepare: () => Promise<(() => void) | null>): void {
  void inOrder(async () => {
    const press = await prepare();
    const edits: Promise<boolean>[] = (begun = []);
    try {
      press?.();
    } finally {
      begun = null;
    }
    await Promise.all(edits);
  });
}

/** Whether the edit made last is, or will be, accepted. */
export function latestEdit(): Promise<boolean> {
  return latest ?? Promise.resolve(true);
}
