// The manifest of a published module (types: `BasePackage.Schema`).
import system from "../../../system.json" with { type: "json" };
import type { HouseRules } from "../../exchange/house-rules.ts";

export const PACK_NAME = "ships";
export const PACK_PATH = `packs/${PACK_NAME}`;
export const MANIFEST_FILE = "module.json";

const MAX_ID_LENGTH = 64;
/** A compendium's id begins with its package's id, or with "world". Windows has no folders with the names of devices. */
const TAKEN_ID = new RegExp(`^(?:world|core|${system.id}|con|prn|aux|nul|com\\d|lpt\\d)$`);

export interface ModuleDetails {
  readonly id: string;
  readonly title: string;
  readonly version: string;
  /** The web folder that will hold the manifest and the zip, without a last slash. */
  readonly url?: string;
}

function checkId(id: string): void {
  if (!/^[a-z\d]+(?:[-_][a-z\d]+)*$/.test(id) || id.length > MAX_ID_LENGTH) {
    throw new Error(
      `"${id}" cannot be a module's id. Use up to ${MAX_ID_LENGTH} lower-case letters and digits, with hyphens between words, as in "border-navy".`,
    );
  }
  if (TAKEN_ID.test(id)) throw new Error(`The id "${id}" is reserved. Choose another with --id.`);
}

function checkedUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || /[?#]/.test(url.href) || url.pathname.endsWith(".zip")) {
    throw new Error(`--url takes the address of a web folder, such as https://example.org/ships, and not "${text}".`);
  }
  if (url.username || url.password)
    throw new Error("--url may not hold a user name or password, since it is published.");
  return url.href.replace(/\/module\.json$/, "").replace(/\/+$/, "");
}

function titleFrom(id: string): string {
  return id.replace(/[-_]/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Checks what the user typed, and fills in what they left out. */
export function moduleDetails(
  id: string,
  { title = titleFrom(id), version = "1.0.0", url }: Partial<ModuleDetails>,
): ModuleDetails {
  checkId(id);
  if (!title.trim()) throw new Error("--title may not be blank.");
  // Foundry finds an update by comparing the numbers between the dots.
  if (!/^\d+(?:\.\d+)*$/.test(version))
    throw new Error(`--version takes numbers and dots, such as 1.2.0, and not "${version}".`);
  return { id, title: title.trim(), version, url: url === undefined ? undefined : checkedUrl(url) };
}

export function manifestText(
  { id, title, version, url }: ModuleDetails,
  houseRules: readonly HouseRules[] = [],
  hasPack = true,
): string {
  const manifest = {
    id,
    title,
    description: `${hasPack ? "Ships" : "House rules"} for ${system.title}.`,
    version,
    compatibility: { minimum: system.compatibility.minimum },
    relationships: { systems: [{ id: system.id, type: "system", compatibility: { minimum: system.version } }] },
    packs: hasPack ? [{ name: PACK_NAME, label: title, path: PACK_PATH, type: "Actor", system: system.id }] : [],
    ...(houseRules.length > 0 && { flags: { [system.id]: { houseRules } } }),
    ...(url && { manifest: `${url}/${MANIFEST_FILE}`, download: `${url}/${id}.zip` }),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
