import type { Dice } from "../../rules/dice/dice.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import type { Values } from "../../rules/words.ts";
import type { Asking, Question } from "./decision.ts";
import type { BattleEvent, EventDetails } from "./event.ts";
import type { HookArguments, OptionalRule } from "./optional-rule.ts";
import { isUnannounced, vesselOf } from "./roster.ts";
import type { Battle, ShipId, ThisTurn, Vessel } from "./state.ts";

/** The next state while a command builds it. It copies only what changes, and leaves the state it came from alone. */
export class Draft {
  readonly dice: Dice;
  readonly events: BattleEvent[] = [];
  /** Updated in place, so a reference to it stays current. A vessel or sheet that was read from it goes stale. */
  readonly battle: Battle;
  readonly #rules: readonly OptionalRule[];
  #vessels: Record<ShipId, Vessel> | null = null;
  #sheets: Record<ShipId, Ship> | null = null;

  constructor(battle: Battle, dice: Dice, rules: readonly OptionalRule[]) {
    this.#rules = rules;
    this.battle = { ...battle };
    this.dice = dice;
  }

  set(change: Partial<Battle>): void {
    if (change.vessels) this.#vessels = null;
    if (change.sheets) this.#sheets = null;
    Object.assign(this.battle, change);
  }

  vessel(id: ShipId, change: Partial<Vessel>): void {
    const vessel = { ...vesselOf(this.battle, id), ...change };
    if (!this.#vessels) Object.assign(this.battle, { vessels: (this.#vessels = { ...this.battle.vessels }) });
    this.#vessels[id] = vessel;
  }

  thisTurn(id: ShipId, change: Partial<ThisTurn>): void {
    this.vessel(id, { thisTurn: { ...vesselOf(this.battle, id).thisTurn, ...change } });
  }

  spend(id: ShipId, ...acts: string[]): void {
    this.thisTurn(id, { spent: [...vesselOf(this.battle, id).thisTurn.spent, ...acts] });
  }

  sheet(id: ShipId, ship: Ship): void {
    if (!this.#sheets) Object.assign(this.battle, { sheets: (this.#sheets = { ...this.battle.sheets }) });
    this.#sheets[id] = ship;
  }

  /** Lets each optional rule act on what is happening. */
  callHooks<Hook extends keyof HookArguments>(hook: Hook, ...args: HookArguments[Hook]): void {
    for (const { hooks } of this.#rules) hooks?.[hook]?.(this, ...args);
  }

  /** An event for everyone, unless `details` or an optional rule narrows its audience. */
  emit(code: EventCode, values: Values, details: EventDetails = {}): void {
    let events: BattleEvent[] = [{ code, values, turn: this.battle.turn, audience: "all", ...details }];
    for (const rule of this.#rules) events = events.flatMap((event) => rule.redactEvent?.(this.battle, event) ?? event);
    this.events.push(...events);
  }

  /** An event for the ship's own side, if that knows of the ship. */
  tell(id: ShipId, code: EventCode, values: Values, details: EventDetails = {}): void {
    const vessel = vesselOf(this.battle, id);
    this.emit(code, values, {
      ship: id,
      audience: isUnannounced(this.battle, vessel) ? [] : [vessel.side],
      ...details,
    });
  }

  ask(question: Question & Asking): void {
    const { ship, kind } = question;
    const serial = ship === null ? this.battle.turn : vesselOf(this.battle, ship).serial + 1;
    if (ship !== null) this.vessel(ship, { serial });
    this.set({ pending: [...this.battle.pending, { ...question, id: `${kind}:${ship ?? ""}:${serial}` }] });
  }
}
