// What Foundry asks of a module's manifest (types: `BasePackage.Schema`, `BasePackage#_testSupportedSystems`).
import * as v from "valibot";
import type { Manifest } from "../shared/protocol.ts";
import { isNewerVersion } from "../shared/versions.ts";

const id = v.pipe(v.string(), v.regex(/^[\w-]+$/, "may hold only letters, digits, hyphens and underscores"));
const filled = v.pipe(v.string(), v.nonEmpty("may not be blank"));
const version = v.pipe(v.union([filled, v.number()]), v.transform(String));
const compatibility = v.optional(v.looseObject({ minimum: v.optional(version), maximum: v.optional(version) }), {});
const related = v.optional(v.array(v.looseObject({ id, compatibility })), []);
const notLoaded = v.optional(v.pipe(v.array(v.unknown()), v.empty("are not loaded by the practice table")));

const PackDeclaration = v.looseObject({
  name: id,
  label: filled,
  path: v.optional(filled),
  type: v.picklist(["Actor", "Item", "JournalEntry", "Macro", "Scene"], "is no kind of pack that the table has"),
  system: v.optional(filled),
});

const ModuleManifest = v.looseObject({
  id,
  title: filled,
  version: v.optional(version, "0"),
  compatibility,
  relationships: v.optional(v.looseObject({ systems: related, requires: related }), {}),
  packs: v.optional(v.array(PackDeclaration), []),
  ...{ scripts: notLoaded, esmodules: notLoaded, styles: notLoaded, languages: notLoaded },
});
export type ModuleManifest = v.InferOutput<typeof ModuleManifest>;

export interface Host {
  coreVersion: string;
  system: Pick<Manifest, "id" | "version">;
}

function checkRange(name: string, actual: string, { minimum, maximum }: ModuleManifest["compatibility"]): void {
  if (minimum && isNewerVersion(minimum, actual))
    throw new Error(`It needs ${name} ${minimum}, and this is ${actual}.`);
  // A maximum of "13" allows every build of 13.
  if (maximum && isNewerVersion(actual, maximum) && !actual.startsWith(`${maximum}.`)) {
    throw new Error(`It works up to ${name} ${maximum}, and this is ${actual}.`);
  }
}

function checkPacks({ packs }: ModuleManifest, systemId: string): void {
  for (const [index, { name, type, system }] of packs.entries()) {
    if (packs.findIndex((pack) => pack.name === name) < index) throw new Error(`Two packs are named "${name}".`);
    if (!system && ["Actor", "Item"].includes(type)) throw new Error(`The ${type} pack "${name}" names no system.`);
    if (system && system !== systemId) throw new Error(`The pack "${name}" is for the system "${system}".`);
  }
}

/** The manifest of the module in a folder of that name. Throws if Foundry would not offer it to this world. */
export function checkedManifest(json: unknown, folderName: string, { coreVersion, system }: Host): ModuleManifest {
  const result = v.safeParse(ModuleManifest, json);
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`module.json: ${v.getDotPath(issue) ?? "the manifest"}: ${issue.message}.`);
  }
  const manifest = result.output;
  if (manifest.id !== folderName) throw new Error(`Its id "${manifest.id}" is not the name of its folder.`);
  // A pack's id begins with its package's.
  if (["world", system.id].includes(manifest.id)) throw new Error(`The id "${manifest.id}" is taken.`);
  checkRange("Foundry", coreVersion, manifest.compatibility);
  const { systems } = manifest.relationships;
  const ours = systems.find((each) => each.id === system.id);
  if (ours) checkRange(system.id, system.version, ours.compatibility);
  else if (systems.length > 0)
    throw new Error(`It requires the system ${systems.map((each) => each.id).join(" or ")}.`);
  checkPacks(manifest, system.id);
  return manifest;
}
