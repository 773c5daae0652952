import type { Design } from "../rules/ship/ship.ts";

import { SYSTEM_PATH } from "./system-id.ts";

const ASSETS = `${SYSTEM_PATH}/assets`;

/** One of the system's own pictures, as a path from Foundry's root. */
export function assetPath(folder: "ships" | "planets" | "icons" | "crew", slug: string): string {
  return `${ASSETS}/${folder}/${slug}.svg`;
}

const STOCK_ART: readonly (readonly [mostTons: number, armed: string, unarmed: string])[] = [
  [25, "fighter", "gig"],
  [99, "gunboat", "shuttle"],
  [150, "scout", "courier"],
  [250, "trader", "yacht"],
  [500, "cutter", "packet"],
  [1500, "frigate", "liner"],
  [10_000, "cruiser", "freighter"],
];

/** A token for a ship that came without one. */
export function stockArt({ tons }: Pick<Design, "tons">, armed: boolean): string {
  const [, ifArmed, ifNot] = STOCK_ART.find(([mostTons]) => tons <= mostTons) ?? [0, "battleship", "freighter"];
  return assetPath("ships", armed ? ifArmed : ifNot);
}

export function isOwnArt(art: string): boolean {
  return art.startsWith(`${ASSETS}/`) && /^\w+\/\w+\.svg$/.test(art.slice(ASSETS.length + 1));
}

/** The file type and base64 data of a picture that a file carries. SVG is not among them, since it can hold a script. */
export function embeddedArt(art: string): { type: string; base64: string } | null {
  const [head, type] = /^data:image\/(png|jpeg|webp|gif);base64,/.exec(art) ?? [];
  const base64 = art.slice(head?.length);
  return type && base64 && !/[^a-z\d+/=]/i.test(base64) ? { type, base64 } : null;
}

/** The fields of a ship's or a character's entry that hold a picture. */
export const ART_FIELDS = ["art", "portrait", "tokenArt"] as const;
export type Pictured = Partial<Record<(typeof ART_FIELDS)[number], string | undefined>>;

/** The entry with `change` applied to each picture that it has. */
export function withEachArt<Entry extends Pictured>(entry: Entry, change: (art: string) => string): Entry {
  const changed = ART_FIELDS.flatMap((field) => (entry[field] ? [[field, change(entry[field])] as const] : []));
  return { ...entry, ...Object.fromEntries(changed) };
}

/** Any other path would be missing in another world, and a web address would tell its server who opened the file. */
export function isShareableArt(art: string): boolean {
  return isOwnArt(art) || embeddedArt(art) !== null;
}
