// Custom token art travels inside a fleet file, and is uploaded to the world that imports it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { embeddedArt, isShareableArt } from "../../../exchange/art.ts";

/** A token needs no more, and a fleet must fit one file. */
const LARGEST_SIDE = 512;

/** Redrawing makes a small, plain picture of any kind that the browser can show, an SVG included. */
async function redrawn(src: string): Promise<string> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  await image.decode();
  // An SVG need not have a size of its own.
  const [wide, high] = [image.naturalWidth || LARGEST_SIDE, image.naturalHeight || LARGEST_SIDE];
  const side = Math.max(wide, high);
  const scale = /\.svg(?:\?|$)/i.test(src) ? LARGEST_SIDE / side : Math.min(1, LARGEST_SIDE / side);
  const [width, height] = [Math.ceil(wide * scale), Math.ceil(high * scale)];
  const board = Object.assign(document.createElement("canvas"), { width, height });
  board.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return board.toDataURL("image/webp", 0.92);
}

/** What a file says for this picture, or `null` if it cannot be read, as a video or a missing file cannot. */
export async function packedArt(src: string): Promise<string | null> {
  if (!src || isShareableArt(src)) return src;
  return redrawn(src).catch(() => null);
}

/** Whether an import uploaded it, as opposed to a user choosing it. */
export function isImportedArt(src: string): boolean {
  return /^worlds\/[^/]+\/tokens\/[\da-f]{16}\.\w+$/.test(src);
}

/** The path to use in this world, or `null` if the upload was refused. Equal pictures share one file. */
export async function unpackedArt(art: string): Promise<string | null> {
  const embedded = embeddedArt(art);
  if (!embedded) return art;
  if (!game.user.can("FILES_UPLOAD")) return null;
  const picker = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/tokens`;
  try {
    const bytes = Uint8Array.from(atob(embedded.base64), (character) => character.charCodeAt(0));
    const name = `${bytesToHex(sha256(bytes)).slice(0, 16)}.${embedded.type}`;
    // Foundry refuses to make a folder that exists. Any other cause shows when the upload fails.
    await picker.createDirectory("data", folder).catch(() => undefined);
    const file = new File([bytes], name, { type: `image/${embedded.type}` });
    const answer = await picker.upload("data", folder, file, {}, { notify: false });
    return answer && "path" in answer ? (answer.path ?? null) : null;
  } catch {
    return null;
  }
}
