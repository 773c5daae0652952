import * as v from "valibot";
import type { Authority } from "../../battle/state/command.ts";
import type { Station } from "../../rules/ship/crew.ts";
import type { Campaign, Ref } from "./campaign.ts";
import type { Draft } from "./draft.ts";

/** Who may make a dealing, besides the GM. A ship's id is its `Ref`. */
export type DealingAuthority =
  | Authority
  /** Whoever holds one of these stations or owns the ship, and anyone aboard while no player holds any of them. */
  | { readonly of: "stationsOrCrew"; readonly ship: Ref; readonly stations: readonly Station[] }
  | { readonly of: "owner"; readonly character: Ref };

export interface DealingRule<Fields> {
  readonly schema: v.GenericSchema<unknown, Fields>;
  /** The sender must meet every one. */
  authority(dealing: NoInfer<Fields>, campaign: Campaign): readonly DealingAuthority[];
  /** Changes the draft, or calls `refuse`. With no event it gets no card and no undo, so it must only set values. */
  run(draft: Draft, dealing: Fields): void;
}

export function dealingRule<Fields>(rule: DealingRule<Fields>): DealingRule<Fields> {
  return rule;
}

export function anyoneAboard({ ship }: { readonly ship: Ref }): DealingAuthority[] {
  return [{ of: "crew", ship }];
}

export const REF = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
export const ADDRESS = v.pipe(v.string(), v.maxLength(100));
