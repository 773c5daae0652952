import type { BattleEvent, EventDetails } from "../../battle/state/event.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import type { Dice } from "../../rules/dice/dice.ts";
import { tidy } from "../../rules/numbers.ts";
import { lotsAboard, roomInHold, withLots, type Lot } from "../../rules/ship/hold.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import type { Value, Values } from "../../rules/words.ts";
import { STOCK_GEAR, type Books, type Campaign, type Character, type Gear, type Ref } from "./campaign.ts";
import { linesFor, type Entry, type Ledger, type LedgerLine } from "./ledger.ts";
import type { Voyage } from "./voyage.ts";

/** What a dealing has changed. */
export interface Dealt {
  readonly time: number;
  readonly ships: ReadonlyMap<Ref, Books>;
  readonly newLines: ReadonlyMap<Ref, readonly LedgerLine[]>;
  readonly characters: ReadonlyMap<Ref, Character>;
  readonly events: readonly BattleEvent[];
}

function checkedCredits(name: string, credits: number): number {
  if (!Number.isInteger(credits)) throw new RangeError(`${credits} is not a whole number of credits.`);
  return Math.abs(credits) > BOUNDS.credits.max ? refuse("books.tooRich", { name, most: BOUNDS.credits.max }) : credits;
}

/** The campaign while a dealing changes it. An account moves only with a line, and tons only by loading. */
export class Draft implements Dealt {
  readonly campaign: Campaign;
  readonly dice: Dice;
  time: number;
  readonly ships = new Map<Ref, Books>();
  readonly newLines = new Map<Ref, LedgerLine[]>();
  readonly characters = new Map<Ref, Character>();
  readonly events: BattleEvent[] = [];

  constructor(campaign: Campaign, dice: Dice) {
    this.campaign = campaign;
    this.dice = dice;
    this.time = campaign.time;
  }

  books(ref: Ref): Books {
    return this.ships.get(ref) ?? this.campaign.books(ref) ?? refuse("books.noSuchShip");
  }

  character(ref: Ref): Character {
    return this.characters.get(ref) ?? this.campaign.character(ref) ?? refuse("books.noSuchCharacter");
  }

  emit(code: EventCode, values: Values, details: EventDetails = {}): void {
    this.events.push({ code, values, turn: 0, audience: "all", ...details });
  }

  /** A line, whether or not the account covers it. */
  enter(ref: Ref, entry: Entry): void {
    if (entry.credits !== 0) this.#addLine(ref, entry);
  }

  /** A line for something that the books should show even if it brings no credits. */
  note(ref: Ref, reason: Value, credits = 0): void {
    this.#addLine(ref, { credits, reason });
  }

  #addLine(ref: Ref, entry: Entry): void {
    const { ship, ledger, lastLine } = this.books(ref);
    const account = checkedCredits(ship.name, ledger.account + entry.credits);
    const lines = linesFor(ledger.account, lastLine, this.time, entry);
    this.newLines.set(ref, [...(this.newLines.get(ref) ?? []), ...lines]);
    this.#set(ref, { ledger: { ...ledger, account }, lastLine: lines.at(-1) ?? null });
  }

  earn(ref: Ref, credits: number, reason: Value, party?: Ref): void {
    this.enter(ref, { credits, reason, ...(party && { party }) });
  }

  /** Refuses if the account does not cover it. */
  pay(ref: Ref, credits: number, reason: Value, party?: Ref): void {
    const { ship, ledger } = this.books(ref);
    if (credits > Math.max(0, ledger.account))
      refuse("books.short", { name: ship.name, short: credits - ledger.account });
    this.earn(ref, -credits, reason, party);
  }

  /** Less than 0 takes them, and refuses if the character has too few. */
  giveCredits(ref: Ref, credits: number): void {
    const character = this.character(ref);
    const [name, after] = [character.name, character.credits + credits];
    if (credits < 0 && after < 0) refuse("books.short", { name, short: -after });
    this.characters.set(ref, { ...character, credits: checkedCredits(name, after) });
  }

  setLedger(ref: Ref, change: Partial<Omit<Ledger, "account">>): void {
    this.#set(ref, { ledger: { ...this.books(ref).ledger, ...change } });
  }

  setVoyage(ref: Ref, change: Partial<Voyage>): void {
    this.#set(ref, { voyage: { ...this.books(ref).voyage, ...change } });
  }

  /** While a ship is in a battle, only the battle changes it. */
  setShip(ref: Ref, ship: Ship): void {
    if (this.books(ref).isFighting) refuse("books.inBattle", { ship: ship.name });
    this.#set(ref, { ship });
  }

  /** Refuses if the hold lacks the room. */
  load(ref: Ref, lot: Omit<Lot, "id">): void {
    const { ship } = this.books(ref);
    const short = tidy(lot.tons - roomInHold(ship));
    if (short > 0) refuse("books.noRoom", { ship: ship.name, short });
    this.setShip(ref, withLots(ship, [...lotsAboard(ship), { ...lot, id: this.campaign.newId() }]));
  }

  /** Takes the whole lot out, or that many tons of it, and gives what was taken. */
  unload(ref: Ref, lotId: string, wanted?: number): Lot {
    const { ship } = this.books(ref);
    const lots = lotsAboard(ship);
    const lot = lots.find(({ id }) => id === lotId) ?? refuse("books.noSuchLot", { ship: ship.name });
    const tons = wanted ?? lot.tons;
    const left = tidy(lot.tons - tons);
    if (left < 0) refuse("books.lotShort", { lot: lot.name, short: -left });
    const kept = lots.flatMap((each) => (each !== lot ? [each] : left > 0 ? [{ ...lot, tons: left }] : []));
    this.setShip(ref, withLots(ship, kept));
    return { ...lot, tons };
  }

  /** From a ship's locker or a character, to either. It gives what was moved: all of it, unless a number is wanted. */
  moveGear(from: Ref, to: Ref, gearId: string, wanted?: number): Gear {
    const held = this.gearOf(from);
    const piece = held.find(({ id }) => id === gearId) ?? refuse("books.noSuchGear");
    const quantity = wanted ?? piece.quantity;
    const left = piece.quantity - quantity;
    if (left < 0) refuse("books.gearShort", { gear: piece.name, short: -left });
    const kept = held.flatMap((each) => (each !== piece ? [each] : left > 0 ? [{ ...piece, quantity: left }] : []));
    const moved = { ...piece, quantity };
    this.#setGear(from, kept);
    this.#addGear(to, moved);
    return moved;
  }

  /** Puts new gear in a ship's locker, by its name in the system's compendium. */
  stowStockGear(ref: Ref, name: string, quantity: number): void {
    this.#addGear(ref, { name, quantity, likeness: STOCK_GEAR, ref: STOCK_GEAR + name });
  }

  gearOf(ref: Ref): readonly Gear[] {
    return this.campaign.character(ref) ? this.character(ref).gear : this.books(ref).locker;
  }

  /** Of a ship or a character. */
  nameOf(ref: Ref): string {
    return this.campaign.character(ref)?.name ?? this.books(ref).ship.name;
  }

  /** It joins a stack of the same gear, if there is one. */
  #addGear(ref: Ref, piece: Omit<Gear, "id">): void {
    const held = this.gearOf(ref);
    const stack = held.find(
      ({ name, likeness, quantity }) =>
        name === piece.name && likeness === piece.likeness && quantity + piece.quantity <= BOUNDS.count.max,
    );
    if (stack)
      this.#setGear(ref, held.with(held.indexOf(stack), { ...stack, quantity: stack.quantity + piece.quantity }));
    else this.#setGear(ref, [...held, { ...piece, id: this.campaign.newId() }]);
  }

  #setGear(ref: Ref, gear: readonly Gear[]): void {
    if (this.campaign.character(ref)) this.characters.set(ref, { ...this.character(ref), gear });
    else this.#set(ref, { locker: gear });
  }

  #set(ref: Ref, change: Partial<Books>): void {
    this.ships.set(ref, { ...this.books(ref), ...change });
  }
}
