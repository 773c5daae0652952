import { hexDistance, hexOf, hexText, isSectorHex, SECTOR_SIZE, type Hex } from "./hex.ts";
import { addressOf, type Address, type Sector, type World } from "./world.ts";

interface Nearby {
  readonly address: Address;
  readonly world: World | null;
  readonly parsecs: number;
}

export interface Neighbor extends Nearby {
  readonly world: World;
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

  sectorOf(address: Address): Sector | null {
    const [, id = "", hex = ""] = /^(.+)\/(\d{4})$/.exec(address) ?? [];
    return (isSectorHex(hex) && this.#byId.get(id)) || null;
  }

  /** Counted across all sectors. `null` if the address is in none of them. */
  hexAt(address: Address): Hex | null {
    const sector = this.sectorOf(address);
    if (!sector) return null;
    const { column, row } = hexOf(address.slice(-4));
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

  /** The other hexes within that many parsecs, with or without a world. */
  around(from: Address, reach: number): Nearby[] {
    const middle = this.hexAt(from);
    if (!middle) return [];
    const found: Nearby[] = [];
    for (let column = middle.column - reach; column <= middle.column + reach; column++) {
      for (let row = middle.row - reach; row <= middle.row + reach; row++) {
        const parsecs = hexDistance(middle, { column, row });
        const address = parsecs > 0 && parsecs <= reach && this.addressAt({ column, row });
        if (address) found.push({ address, world: this.worldAt(address), parsecs });
      }
    }
    return found;
  }

  /** The other worlds within that many parsecs. */
  within(from: Address, reach: number): Neighbor[] {
    return this.around(from, reach).filter((each): each is Neighbor => each.world !== null);
  }
}
