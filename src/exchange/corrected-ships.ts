import { isRefusal, type Result } from "../rules/words.ts";
import { corrected, type Correction } from "./correction.ts";
import type { CraftEntry, ShipEntry } from "./schema.ts";

const isSame = (a: ShipEntry, b: ShipEntry): boolean =>
  a.name === b.name && a.tons === b.tons && JSON.stringify(a) === JSON.stringify(b);

/** The corrections of one import, each kept under the entry that was read. */
export class CorrectedShips {
  #entries = new Map<ShipEntry, ShipEntry>();
  #lost = new Map<ShipEntry, ShipEntry>();
  #ships: readonly ShipEntry[] = [];

  /** The names of the corrected ships that the source no longer gives. */
  get lost(): string[] {
    return [...this.#lost.values()].map(({ name }) => name);
  }

  entryOf(read: ShipEntry): ShipEntry {
    return this.#entries.get(read) ?? read;
  }

  /** As it is to be imported. The craft that it carries follow a ship whose name was corrected. */
  finalOf(read: ShipEntry): ShipEntry {
    const entry = this.entryOf(read);
    if (entry.craft.length === 0 || this.#entries.size === 0) return entry;
    return { ...entry, craft: entry.craft.map((craft) => this.#renamed(craft)) };
  }

  #renamed(craft: CraftEntry): CraftEntry {
    const isCarried = ({ id, name }: ShipEntry): boolean =>
      craft.ship === undefined ? name.toLowerCase() === craft.name.toLowerCase() : id !== "" && id === craft.ship;
    const carried = [...this.#entries.keys()].some(isCarried) ? this.#ships.find(isCarried) : undefined;
    const name = carried && this.entryOf(carried).name;
    return name && name !== carried.name ? { ...craft, name } : craft;
  }

  correct(read: ShipEntry, correction: Correction): Result {
    const entry = corrected(this.entryOf(read), correction);
    if (isRefusal(entry)) return entry;
    if (isSame(entry, read)) this.undo(read);
    else this.#entries.set(read, entry);
    return undefined;
  }

  undo(read: ShipEntry): void {
    this.#entries.delete(read);
  }

  forgetLost(): void {
    this.#lost.clear();
  }

  /** For a new reading. A correction passes to the ship that reads exactly as its own did, and is otherwise lost. */
  carryOver(ships: readonly ShipEntry[]): void {
    const [earlier, before] = [[...this.#entries, ...this.#lost], this.#ships];
    [this.#entries, this.#lost, this.#ships] = [
      new Map<ShipEntry, ShipEntry>(),
      new Map<ShipEntry, ShipEntry>(),
      ships,
    ];
    for (const [read, entry] of earlier) {
      // Among identical ships, the second stays the second.
      const place = Math.max(0, before.filter((ship) => isSame(ship, read)).indexOf(read));
      const same = ships.filter((ship) => isSame(ship, read))[place];
      if (same && !this.#entries.has(same)) this.#entries.set(same, entry);
      else this.#lost.set(read, entry);
    }
  }
}
