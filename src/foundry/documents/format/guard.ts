// Nothing is written over data in another format than this release's: the result would be in neither.
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import { onHook, type Data } from "../../platform/casts.ts";
import { defineSetting } from "../../platform/settings.ts";
import { notify, refusalText } from "../../platform/words/words.ts";
import { FIRST_FORMAT } from "./migration.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** The format that every document has reached. The runner writes it last. */
export const worldFormat = defineSetting<number>("format", { scope: "world", default: FIRST_FORMAT, hidden: true });

/** The parts of a document whose shape is ours. Its name, folder and owners can always change. */
const OURS = /^(==)?(system|items|delta)\b/;

export function formatOf(document: AnyDocument): number | undefined {
  const format: unknown = foundry.utils.getProperty(document, "_source.system.format");
  return typeof format === "number" ? format : undefined;
}

export function isNewer(document: AnyDocument): boolean {
  return (formatOf(document) ?? FORMAT) > FORMAT;
}

let wasEmpty = false;

/** A new world has the first format until a GM's tab has marked it. It holds nothing old, so nobody need wait for that. */
export function isNewWorld(): boolean {
  return wasEmpty;
}

export function worldRefusal(): Refusal | null {
  const format = worldFormat.get();
  return format === FORMAT || (format < FORMAT && wasEmpty)
    ? null
    : refusal(format > FORMAT ? "newerWorld" : "olderWorld");
}

/** Why this document may not be changed. An item may not if its actor may not. */
export function formatRefusal(document: AnyDocument | null): Refusal | null {
  const newer = [document, document?.parent].find((each) => each && isNewer(each));
  return worldRefusal() ?? (newer ? refusal("newerDocument", { name: newer.name ?? newer.documentName }) : null);
}

/** The options of the runner's own updates, which store a whole `system` in place of the old one. */
export function byRunner(): Data {
  return { vbMigration: true, diff: false, render: false };
}

function allows(document: AnyDocument): boolean {
  const refused = formatRefusal(document);
  if (refused) notify("warn", refusalText(refused));
  return refused === null;
}

export function guardDocuments(): void {
  Hooks.once("setup", () => {
    const collections = [game.actors, game.items, game.combats];
    wasEmpty = collections.every(({ size, invalidDocumentIds }) => size + invalidDocumentIds.size === 0);
  });
  for (const name of ["Actor", "Item", "Token", "Combat"]) {
    onHook(
      `preUpdate${name}`,
      (document: AnyDocument, changes: Data, options: Data) =>
        "vbMigration" in options || !Object.keys(changes).some((key) => OURS.test(key)) || allows(document),
    );
  }
  for (const hook of ["preCreateItem", "preDeleteItem"]) {
    onHook(hook, ({ parent }: Item.Implementation) => !parent || allows(parent));
  }
}
