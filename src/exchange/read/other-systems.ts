// What the readers of other systems' Actors share.
import { UncheckedData } from "../unchecked-data.ts";

export function quantityOf(item: UncheckedData): number {
  return item.system.number("quantity") ?? 1;
}

export function itemLine(item: UncheckedData): string {
  const quantity = quantityOf(item);
  return `${item.label("name")}${quantity === 1 ? "" : ` ×${quantity}`}`;
}

/** What every system's gear has. */
export function gearOf(item: UncheckedData): { name: string; quantity: number } {
  return { name: item.label("name"), quantity: quantityOf(item) };
}

/** The id that an actor had in its own world, which an export keeps only as its source. */
export function sourceIdOf(actor: UncheckedData): string {
  return actor.text("_id") || (actor.text("_stats.exportSource.uuid").split(".").at(-1) ?? "");
}

/** Damage such as "3d6+2" or "2D". */
export function diceIn(damage: string): { dice: number; bonus: number } {
  const [, dice = "0", bonus = "0"] = /(\d{1,2}) ?d6? ?([+-] ?\d{1,2})?/i.exec(damage) ?? [];
  return { dice: Number(dice), bonus: Number(bonus.replace(" ", "")) };
}
