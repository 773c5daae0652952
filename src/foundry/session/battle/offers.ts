import type { Decision } from "../../../battle/state/decision.ts";
import { Slot } from "../../platform/slot.ts";
import type { TableBattle } from "./client.ts";

/** A button beside a decision's options that does something at the table. */
export interface Offer {
  /** With the name of an option, it is no further button, but what a press of that option does. */
  readonly id: string;
  readonly label: string;
  press(): Promise<unknown>;
}

/** The card and the tracker both show them. */
export const DECISION_OFFERS = new Slot<(battle: TableBattle, decision: Decision) => Offer[]>();

export function offersFor(battle: TableBattle | null, decision: Decision | undefined): Offer[] {
  return battle && decision ? DECISION_OFFERS.parts.flatMap((provide) => provide(battle, decision)) : [];
}
