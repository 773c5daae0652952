// A sheet redraws whenever anyone changes anything. Changing it in place, instead of replacing it, keeps the focus,
// the scroll position, half-typed text and a click that has begun.
import { isSaving } from "./edits.ts";

const IDENTITY = ["name", "data-action", "data-item-id", "data-key"];

function isSame(old: Node, fresh: Node): boolean {
  if (old.nodeName !== fresh.nodeName) return false;
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  return IDENTITY.every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

function patchAttributes(old: Element, fresh: Element): void {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

function patchNode(old: Node, fresh: Node): void {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const isText = old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement;
  // A list or box that stores nothing, and only feeds the button beside it, keeps what the user gave it.
  const isUsers = isSaving(old) || !old.matches("[name], [data-key], input[data-change]");
  const isBeingTyped = isText && (isUsers || old.matches(":focus")) && old.value !== old.defaultValue;
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  const picked = old instanceof HTMLSelectElement && isUsers ? old.value : chosen;
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  patchAttributes(old, fresh);
  patchChildren(old, fresh);
  if (old instanceof HTMLSelectElement)
    old.value = [...old.options].some(({ value }) => value === picked) ? picked : chosen;
  else if (old instanceof HTMLInputElement && ["checkbox", "radio"].includes(old.type)) {
    if (!isSaving(old)) old.checked = old.defaultChecked;
  } else if (isText && !isBeingTyped && old.value !== old.defaultValue) old.value = old.defaultValue;
}

/** Makes the children of `old` like those of `fresh`, which it uses up. */
export function patchChildren(old: Element, fresh: Element): void {
  const wanted = [...fresh.childNodes];
  for (const [index, child] of wanted.entries()) {
    const present = old.childNodes[index];
    if (!present) old.append(child);
    else if (isSame(present, child)) patchNode(present, child);
    else present.replaceWith(child);
  }
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** When the control in focus is disabled or gone afterwards, its nearest neighbor takes over. */
export function patchKeepingFocus(old: Element, fresh: Element): void {
  const focused = document.activeElement;
  const around: Element[] = [];
  for (let at = focused?.parentElement; at && old.contains(at); at = at.parentElement) around.push(at);
  patchChildren(old, fresh);
  if (focused?.isConnected && !focused.matches(":disabled")) return;
  const [heir] = around.flatMap(
    (each) => (each.isConnected && each.querySelector<HTMLElement>("button:enabled")) || [],
  );
  heir?.focus({ preventScroll: true });
}
