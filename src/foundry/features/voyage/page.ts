import type { KeyUnder } from "../../../rules/text-keys.ts";
import type { Dealing } from "../../../voyage/deal.ts";
import type { Books, Campaign } from "../../../voyage/state/campaign.ts";
import type { Button, Control, ControlView } from "../../platform/windows/control-window.ts";

export type PageId = KeyUnder<"voyage.page">;

/** What a page is drawn from. */
export interface PageContext {
  readonly actor: Actor.Implementation;
  readonly campaign: Campaign;
  readonly books: Books;
  show(control: Control): ControlView;
  /** A button that makes a dealing, or says why it cannot. `done` is called once it is made, as to empty a form. */
  dealButton(button: Omit<Button, "press">, dealing: Dealing, done?: () => unknown): ControlView;
  turnTo(page: PageId): void;
  /** In another ship's window. */
  openFor(actor: Actor.Implementation, page: PageId): Promise<void>;
  redraw(): void;
}

/** One page of the voyage window. Each window has its own, so a page may remember what the user has chosen. */
export interface Page {
  readonly id: PageId;
  readonly icon: string;
  /** A path under templates/. */
  readonly template: string;
  /** The page of docs/rules that explains it. */
  readonly rules: string;
  shown?(context: PageContext): boolean;
  /** What is changed on it now is no dealing, so the window's Undo would take back something else. */
  hidesUndo?(): boolean;
  view(context: PageContext): object;
  /** After each render, for a page that listens to more than its controls. */
  drawn?(element: HTMLElement, context: PageContext): void;
}
