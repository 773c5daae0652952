/** A hex of the star map, counted from 1 in its sector. Even columns sit half a hex lower. */
export interface Hex {
  readonly column: number;
  readonly row: number;
}

export const SECTOR_SIZE = { columns: 32, rows: 40 } as const;
export const SUBSECTOR_SIZE = { columns: 8, rows: 10 } as const;

/** `0304` is column 3, row 4. */
export function hexOf(text: string): Hex {
  if (typeof text !== "string" || !/^\d{4}$/.test(text))
    throw new RangeError(`${JSON.stringify(text)} is not a hex. Write four digits in quotes, such as "0304".`);
  return { column: Number(text.slice(0, 2)), row: Number(text.slice(2)) };
}

export function hexText({ column, row }: Hex): string {
  return String(column * 100 + row).padStart(4, "0");
}

/** Whether the text names one of a sector's 32 by 40 hexes. */
export function isSectorHex(text: string): boolean {
  if (!/^\d{4}$/.test(text)) return false;
  const { column, row } = hexOf(text);
  return column >= 1 && column <= SECTOR_SIZE.columns && row >= 1 && row <= SECTOR_SIZE.rows;
}

export function hexDistance(a: Hex, b: Hex): number {
  const slanted = ({ column, row }: Hex): number => row - Math.ceil(column / 2);
  const [across, down] = [b.column - a.column, slanted(b) - slanted(a)];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export function parsecsBetween(from: string, to: string): number {
  return hexDistance(hexOf(from), hexOf(to));
}
