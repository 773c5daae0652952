/** A hex of the star map, counted from 1 in its sector. Even columns sit half a hex lower. */
export interface Hex {
  readonly column: number;
  readonly row: number;
}

export const SECTOR_SIZE = { columns: 32, rows: 40 } as const;

/** `0304` is column 3, row 4. */
export function hexOf(text: string): Hex {
  if (!/^\d{4}$/.test(text)) throw new RangeError(`"${text}" is not a hex. Write four digits, such as 0304.`);
  return { column: Number(text.slice(0, 2)), row: Number(text.slice(2)) };
}

export function hexDistance(a: Hex, b: Hex): number {
  const slanted = ({ column, row }: Hex): number => row - Math.ceil(column / 2);
  const [across, down] = [b.column - a.column, slanted(b) - slanted(a)];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export function parsecsBetween(from: string, to: string): number {
  return hexDistance(hexOf(from), hexOf(to));
}
