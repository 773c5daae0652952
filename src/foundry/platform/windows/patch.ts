// A sheet redraws whenever anyone changes anything. Changing it in place, instead of replacing it, keeps the focus,
// the scroll position, half-typed text and a click that has begun.
import { Idiomorph, type ConfigCallbacks } from "idiomorph";
import { isSaving } from "./edits.ts";

/** The attributes that say which field, button or row an element is. */
const IDENTITY = ["name", ...["action", "key", "item-id", "ship", "station", "uuid"].map((name) => `data-${name}`)];
const TEMPORARY_ID = "vb-patch:";

/** Idiomorph tells elements apart only by id. Without one, a half-typed field could be turned into its neighbor. */
function addTemporaryIds(parent: Element, scope = TEMPORARY_ID, counts = new Map<string, number>()): void {
  for (const child of parent.children) {
    const values = IDENTITY.map((name) => child.getAttribute(name));
    if (!child.id && values.some((value) => value !== null)) {
      const identity = `${scope}${child.localName}${JSON.stringify(values)}`;
      const earlier = counts.get(identity) ?? 0;
      counts.set(identity, earlier + 1);
      child.id = `${identity}${earlier}`;
    }
    addTemporaryIds(child, child.id.startsWith(TEMPORARY_ID) ? child.id : scope, counts);
  }
}

/** A field that is being saved, or one that stores nothing and only feeds the button beside it, keeps the user's value. */
function keepsItsValue(field: Element): boolean {
  return isSaving(field) || !field.matches("[name], [data-key], input[data-change]");
}

function isTextField(node: Node): node is HTMLInputElement | HTMLTextAreaElement {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
}

function keepingUserInput(): ConfigCallbacks {
  const beingTyped = new Set<Node>();
  const picked = new Map<Node, string>();
  return {
    beforeNodeMorphed(old, fresh) {
      if (!(fresh instanceof Element) || old.id !== fresh.id) return true;
      if (isTextField(old) && old.value !== old.defaultValue && (keepsItsValue(old) || old.matches(":focus")))
        beingTyped.add(old);
      if (old instanceof HTMLSelectElement && keepsItsValue(old)) picked.set(old, old.value);
      if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
      return true;
    },
    beforeAttributeUpdated(name, old) {
      if (name === "value") return !beingTyped.has(old);
      return name !== "checked" || !isSaving(old);
    },
    afterNodeMorphed(old, fresh) {
      // The stored value still has to arrive, since a field falls back on it when what was typed is refused.
      if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && beingTyped.has(old))
        old.defaultValue = fresh.defaultValue;
      if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement)
        old.value = [...old.options].find(({ value }) => value === picked.get(old))?.value ?? fresh.value;
    },
  };
}

/** Makes the children of `old` like those of `fresh`, which it uses up. */
export function patchChildren(old: Element, fresh: Element): void {
  addTemporaryIds(old);
  addTemporaryIds(fresh);
  void Idiomorph.morph(old, [...fresh.childNodes], { morphStyle: "innerHTML", callbacks: keepingUserInput() });
  for (const element of old.querySelectorAll(`[id^="${TEMPORARY_ID}"]`)) element.removeAttribute("id");
}

/** When the control in focus is disabled or gone afterwards, its nearest neighbor takes over. */
export function patchKeepingFocus(old: Element, fresh: Element): void {
  const focused = document.activeElement;
  const around: Element[] = [];
  for (let at = focused?.parentElement; at && old.contains(at); at = at.parentElement) around.push(at);
  patchChildren(old, fresh);
  if (focused?.isConnected && !focused.matches(":disabled")) return;
  const [neighbor] = around.flatMap(
    (each) => (each.isConnected && each.querySelector<HTMLElement>("button:enabled")) || [],
  );
  neighbor?.focus({ preventScroll: true });
}
