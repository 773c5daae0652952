// What `orders/picker.hbs` shows, for giving orders and for training alike.
import type { ControlView } from "../../platform/windows/control-window.ts";

export interface OrderCard {
  readonly usable: boolean;
  readonly chosen: boolean;
  readonly button: ControlView;
  readonly benefit: string;
  readonly burden: string;
  readonly whyDisabled?: string | null;
  /** Each figure that the order would change. */
  readonly preview?: readonly string[];
  readonly details?: readonly ControlView[];
}

export interface OrderCardsView {
  readonly heading: string;
  readonly basis: string | false;
  readonly fleet: readonly ControlView[];
  readonly cards: readonly OrderCard[];
  readonly footer: readonly ControlView[];
}
