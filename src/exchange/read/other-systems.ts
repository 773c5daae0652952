// What the readers of other systems' Actors share.
import { BOUNDS } from "../../rules/bounds.ts";
import { CHARACTERISTICS, type Characteristic } from "../../rules/character/characteristics.ts";
import { ARMS_LENGTH } from "../../rules/character/weapon.ts";
import { clamp, sum } from "../../rules/numbers.ts";
import { UncheckedData } from "../unchecked-data.ts";

const MILLION = 1_000_000;

export function quantityOf(item: UncheckedData): number {
  return item.system.number("quantity") ?? 1;
}

export function itemLine(item: UncheckedData): string {
  const quantity = quantityOf(item);
  return `${item.label("name")}${quantity === 1 ? "" : ` ×${quantity}`}`;
}

/** What every system's gear has. */
export function gearOf(item: UncheckedData, pricePath: string): { name: string; quantity: number; price: number } {
  const price = Math.min(BOUNDS.price.max, wholeAt(item.system, pricePath));
  return { name: item.label("name"), quantity: quantityOf(item), price };
}

/** A weapon's range, from a figure in meters or from words such as "Melee", "50/200" or "2 km". 0 if it gives none. */
export function rangeIn(text: string): number {
  const figure = new UncheckedData({ text }).number("text") ?? 0;
  if (figure <= 0) return /melee|close/i.test(text) ? ARMS_LENGTH : 0;
  return Math.min(BOUNDS.weaponRange.max, Math.ceil(/km|kilomet/i.test(text) ? figure * 1000 : figure));
}

/** These systems leave the rounds at 0 until somebody counts them, so 0 is read as full. */
export function ammunitionOf(magazine: number, rounds = 0): { magazine: number; rounds: number | null } {
  const most = Math.min(BOUNDS.count.max, magazine);
  return { magazine: most, rounds: rounds > 0 && rounds < most ? rounds : null };
}

/** An NPC comes in numbers. Anybody else is linked, unless they were not in their own world. */
export function isLinked(actor: UncheckedData): boolean {
  const isNpc = actor.term("type") === "npc" || /npc/i.test(actor.label("flags.core.sheetClass"));
  return !isNpc && actor.at("prototypeToken.actorLink").value !== false;
}

/** The id that an actor had in its own world, which an export keeps only as its source. */
export function sourceIdOf(actor: UncheckedData): string {
  return actor.text("_id") || (actor.text("_stats.exportSource.uuid").split(".").at(-1) ?? "");
}

/** A count, which is 0 if it was not entered. */
export function wholeAt(data: UncheckedData, path: string): number {
  return Math.max(0, Math.round(data.number(path) ?? 0));
}

/** A price in megacredits, where 0 is "not entered". */
export function creditsOf(megacredits = 0): number | null {
  return megacredits > 0 ? Math.round(megacredits * MILLION) : null;
}

export function perTon(credits = 0): number {
  return clamp(Math.round(credits), 0, BOUNDS.price.max);
}

/** Some list the hold itself among the cargo. */
export function isLot(item: UncheckedData): boolean {
  return !/^(?:cargo)?$|\b(?:holds?|bays?|space|capacity)\b/i.test(item.label("name"));
}

/** The systems tell these from other accommodation only by their names. */
export function berthsAmong(items: readonly UncheckedData[]): { staterooms: number; lowBerths: number } {
  const count = (name: RegExp): number =>
    Math.max(0, Math.round(sum(items.filter((item) => name.test(item.label("name"))).map(quantityOf))));
  return { staterooms: count(/state ?room/i), lowBerths: count(/\b(?:low|cold|cryo)[ -]?(?:passage )?berth/i) };
}

/** "DEX" and "dexterity" alike. */
export function characteristicIn(term: string): Characteristic | undefined {
  return CHARACTERISTICS.find((each) => term.startsWith(each));
}

/** Damage such as "3d6+2" or "2D". */
export function diceIn(damage: string): { dice: number; bonus: number } {
  const [, dice = "0", bonus = "0"] = /(\d{1,2}) ?d6? ?([+-] ?\d{1,2})?/i.exec(damage) ?? [];
  return { dice: Number(dice), bonus: Number(bonus.replace(" ", "")) };
}
