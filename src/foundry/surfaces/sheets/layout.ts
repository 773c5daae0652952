import type { KeyUnder, TextKey } from "../../../rules/text-keys.ts";
import type { Refusal } from "../../../rules/words.ts";
import type { ItemType } from "../../documents/models/models.ts";
import type { SheetDocument } from "../../platform/casts.ts";
import { inOrder } from "../../platform/windows/edits.ts";
import type { Tone } from "../../platform/words/events.ts";

/** What every panel may ask about the sheet that it is on. */
export interface SheetState<Document extends SheetDocument = SheetDocument> {
  readonly document: Document;
  /** This user may change the document. */
  readonly editable: boolean;
  /** The sheet is in edit mode. */
  readonly editing: boolean;
  readonly isGM: boolean;
  /** Choices that last only as long as the sheet, such as unticked lines. */
  readonly marks: Set<string>;
  refresh(): void;
}

/** Fired by a click on `data-action="name"`, or by a change to `data-change="name"`. */
export type SheetAction<State> = (state: State, target: HTMLElement, event: Event) => unknown;

/** For a button that saves something. Later edits and buttons wait for it, so that each starts from what it leaves. */
export function saves<State>(action: SheetAction<State>): SheetAction<State> {
  return (state, target, event) => inOrder(() => action(state, target, event));
}

/** `View` is what its template reads. */
export interface Panel<State, View extends object = object> {
  /** A path under templates/. Besides its context it gets `editable`, `editing` and `isGM`. */
  readonly template: string;
  /** Across the top, in the wide column (the default) or in the narrow one. */
  readonly place?: "top" | "main" | "side";
  /** `null` leaves the panel out. */
  context(state: State): View | null;
  readonly actions?: Readonly<Record<string, SheetAction<State>>>;
}

export interface Tab<State> {
  /** Named by `VB.tab.<id>`. */
  readonly id: KeyUnder<"tab">;
  /** A Font Awesome class. */
  readonly icon: string;
  panels(): readonly Panel<State>[];
  shown?(state: State): boolean;
  /** The page of docs/rules that explains it. */
  rules?(state: State): string;
}

export interface HeaderButton<State> {
  /** Its `data-action`. */
  readonly id: string;
  readonly icon: string;
  readonly label: TextKey;
  press(state: State): unknown;
}

/** What the header says under the name. */
export interface SheetSummary {
  readonly line: string;
  readonly pills?: readonly Pill[];
}

export interface Layout<State> {
  state(sheet: SheetState): State;
  summary(state: State): SheetSummary;
  tabs(): readonly Tab<State>[];
  /** The types of item that may be dropped on it. */
  readonly holds?: readonly ItemType[];
  dropRefusal?(state: State, item: Item.Implementation): Refusal | null;
  onItemAdded?(item: Item.Implementation): void;
  headerButtons?(): readonly HeaderButton<State>[];
  onDropActor?(state: State, actor: Actor.Implementation, target: Element | null): Promise<void>;
}

export interface Pill {
  readonly text: string;
  readonly tone: Tone;
}

export function actorState(sheet: SheetState): SheetState<Actor.Implementation> {
  const { document } = sheet;
  if (document.documentName !== "Actor") throw new TypeError(`"${document.name}" is not an actor.`);
  return { ...sheet, document };
}

/** A `data-` value of the element, or of the nearest one around it that has it. */
export function dataAt(target: Element | null, name: string): string {
  return target?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

/** The item whose row the element is in. */
export function itemAt(document: SheetDocument, target: Element): Item.Implementation | undefined {
  return document.documentName === "Actor" ? document.items.get(dataAt(target, "item-id")) : undefined;
}
