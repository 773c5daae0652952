import { hexDistance, hexOf, hexText, SECTOR_SIZE, type Hex } from "./hex.ts";
import { addressOf, type Address, type Sector, type World } from "./world.ts";

export interface Neighbor {
  readonly address: Address;
  readonly world: World;
  readonly parsecs: number;
}

/** All the sectors of a campaign, as one map. */
export class Atlas {
  readonly sectors: readonly Sector[];
  readonly #byId: ReadonlyMap<string, Sector>;
  readonly #byPlace: ReadonlyMap<string, Sector>;
  readonly #worlds = new Map<Address, World>();

  constructor(sectors: readonly Sector[]) {
    this.sectors = sectors;
    this.#byId = new Map(sectors.map((sector) => [sector.id, sector]));
    this.#byPlace = new Map(sectors.map((sector) => [`${sector.x},${sector.y}`, sector]));
    for (const { id, worlds } of sectors) for (const world of worlds) this.#worlds.set(addressOf(id, world.hex), world);
  }

  worldAt(address: Address): World | null {
    return this.#worlds.get(address) ?? null;
  }

  /** The world's name, or the hex where there is none. A lot's origin may be a name that is on no map. */
  nameAt(address: Address): string {
    return this.worldAt(address)?.name ?? address.replace(/^.+\/(?=\d{4}$)/, "");
  }

  /** Counted across all sectors. `null` if the address is in none of them. */
  hexAt(address: Address): Hex | null {
    const [, id = "", hex = ""] = /^(.+)\/(\d{4})$/.exec(address) ?? [];
    const sector = this.#byId.get(id);
    if (!sector) return null;
    const { column, row } = hexOf(hex);
    return { column: column + sector.x * SECTOR_SIZE.columns, row: row + sector.y * SECTOR_SIZE.rows };
  }

  addressAt({ column, row }: Hex): Address | null {
    const [x, y] = [Math.floor((column - 1) / SECTOR_SIZE.columns), Math.floor((row - 1) / SECTOR_SIZE.rows)];
    const sector = this.#byPlace.get(`${x},${y}`);
    const hex = { column: column - x * SECTOR_SIZE.columns, row: row - y * SECTOR_SIZE.rows };
    return sector ? addressOf(sector.id, hexText(hex)) : null;
  }

  parsecs(from: Address, to: Address): number | null {
    const [a, b] = [this.hexAt(from), this.hexAt(to)];
    return a && b && hexDistance(a, b);
  }

  /** The other worlds within that many parsecs. */
  within(from: Address, reach: number): Neighbor[] {
    const middle = this.hexAt(from);
    if (!middle) return [];
    const found: Neighbor[] = [];
    for (let column = middle.column - reach; column <= middle.column + reach; column++) {
      for (let row = middle.row - reach; row <= middle.row + reach; row++) {
        const parsecs = hexDistance(middle, { column, row });
        const address = parsecs > 0 && parsecs <= reach && this.addressAt({ column, row });
        const world = address && this.worldAt(address);
        if (world) found.push({ address, world, parsecs });
      }
    }
    return found;
  }
}
