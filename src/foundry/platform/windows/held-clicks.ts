// A click on any button of ours is held back while edits are being saved, and made again once they are in.
import { isEditing, latestEdit, pressInOrder } from "./edits.ts";

const BUTTON = ".vb .window-content button, .vb:not(.application) button";
/** The `data-` attributes, of the button or of its row, that tell one button from another. */
const IDENTITY = ["action", "key", "item-id", "mounts", "station", "ship", "side", "what", "roll", "racks", "uuid"];

interface Press {
  readonly button: HTMLButtonElement;
  readonly identity: string;
  readonly frame: Element | null;
  /** Whether the value that was being typed, if any, has been accepted. */
  readonly accepted?: Promise<boolean>;
}

/** A press that began straight from a field. The browser's click is dropped, and `hold` makes one later. */
let fromField: Press | null = null;

function buttonAt({ target }: Event): HTMLButtonElement | null {
  return target instanceof Element ? target.closest<HTMLButtonElement>(BUTTON) : null;
}

function identityOf(button: Element): string {
  return JSON.stringify(IDENTITY.map((name) => button.closest(`[data-${name}]`)?.getAttribute(`data-${name}`)));
}

function pressOf(button: HTMLButtonElement): Press {
  return { button, identity: identityOf(button), frame: button.closest(".application.vb") };
}

/** A redraw may have put a new element in its place. */
function findAgain({ button, identity, frame }: Press): HTMLButtonElement | undefined {
  if (button.isConnected && identityOf(button) === identity) return button;
  const matches = [...(frame?.querySelectorAll("button") ?? [])].filter((each) => identityOf(each) === identity);
  return matches.length === 1 ? matches[0] : undefined;
}

function hold(press: Press, { shiftKey, ctrlKey, altKey, metaKey }: MouseEvent, detail: number): void {
  const isStale = isEditing();
  pressInOrder(async () => {
    if ((await press.accepted) === false) return null;
    if (isStale) await foundry.applications.instances.get(press.frame?.id ?? "")?.render();
    const click = { bubbles: true, cancelable: true, detail, shiftKey, ctrlKey, altKey, metaKey };
    return () => {
      const button = findAgain(press);
      if (button && !button.disabled) button.dispatchEvent(new MouseEvent("click", click));
    };
  });
}

/** The button may be disabled until the value is in, and then it would get no click at all. */
function onDown(event: PointerEvent): void {
  const [button, field] = [buttonAt(event), document.activeElement];
  fromField = null;
  if (!button || event.button !== 0) return;
  const isBox = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isBox || !field.closest(".vb") || field.value === field.defaultValue) return;
  const [press, before] = [pressOf(button), latestEdit()];
  field.blur();
  if (isEditing()) fromField = { ...press, ...(latestEdit() !== before && { accepted: latestEdit() }) };
}

function onUp(event: PointerEvent): void {
  const button = buttonAt(event);
  if (fromField && button && event.button === 0 && identityOf(button) === fromField.identity) hold(fromField, event, 1);
}

function onClick(event: MouseEvent): void {
  const button = buttonAt(event);
  const isOurs = fromField !== null && event.isTrusted && event.detail > 0;
  if (!button || !(isOurs || isEditing())) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!isOurs) hold(pressOf(button), event, event.detail);
}

export function holdClicksForEdits(): void {
  const early = { capture: true };
  window.addEventListener("pointerdown", onDown, early);
  window.addEventListener("pointerup", onUp, early);
  window.addEventListener("click", onClick, early);
}
