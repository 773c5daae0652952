// How each kind of document is stored in the present format. Every function here is safe to repeat.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { idOf, isUpdated, systemOf, type Data, type SheetDocument } from "../../platform/casts.ts";
import { replacing } from "../../platform/compat.ts";
import { t } from "../../platform/words/words.ts";
import { byRunner, formatOf } from "../format/guard.ts";
import { formatAfter, upgraded, type Migration } from "../format/migration.ts";
import { storedText, valueIn } from "../format/stored-text.ts";
import { SCHEMAS } from "../models/schemas.ts";

type AnyDocument = foundry.abstract.Document.Any;

const FIELDS = v.record(v.string(), v.unknown());
const DELTA = v.object({
  system: v.nullish(FIELDS, {}),
  items: v.nullish(v.array(v.object({ _id: v.string() })), []),
});
const UNSEALED = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([v.object({ format: v.number(), value: FIELDS }), v.object({ format: v.number(), deflated: v.string() })]),
);

function storedAt(document: AnyDocument, path: string): unknown {
  return foundry.utils.getProperty(document, `_source.${path}`);
}

async function store(document: AnyDocument, changes: Data): Promise<void> {
  if (!(await isUpdated(document, changes, byRunner()))) throw new Error(t("migration.notStored"));
}

export function isOurs({ type }: SheetDocument): boolean {
  return Object.hasOwn(SCHEMAS, type);
}

/** The data model has migrated it as it was loaded, so what is in memory only has to be stored. */
export async function storeSheet(migrations: readonly Migration[], document: SheetDocument): Promise<void> {
  const format = formatOf(document) ?? 0;
  if (!isOurs(document) || format > formatAfter(migrations)) return;
  if (format < formatAfter(migrations)) throw new Error(t("migration.threw"));
  for (const item of document instanceof Actor ? document.items.contents : []) await storeSheet(migrations, item);
  await store(document, replacing("system", structuredClone(storedAt(document, "system"))));
}

/**
 * A token keeps only its differences from its actor, which no data model migrates and which have no format. So its flag
 * says what they are in, and with no flag they are in the world's.
 */
export async function storeToken(
  migrations: readonly Migration[],
  token: TokenDocument.Implementation,
  worldFormat: number,
): Promise<void> {
  const flag = `flags.${SYSTEM_ID}.format`;
  const from = Number(storedAt(token, flag) ?? worldFormat);
  const format = formatAfter(migrations);
  const delta = v.parse(DELTA, storedAt(token, "delta") ?? {});
  const base = token.baseActor;
  // With no actor to give its type, it waits in the format that it has.
  if (!base || (formatOf(base) ?? 0) > format) return store(token, { [flag]: from });
  if (from < format) {
    const system = upgraded(migrations, base.type, delta.system, from);
    await store(token, { delta: replacing("system", system), [flag]: format });
  }
  // Items that it only inherits must go on following the actor's.
  for (const item of delta.items.flatMap(({ _id }) => token.actor?.items.get(_id) ?? [])) {
    await storeSheet(migrations, item);
  }
}

/** `null` for a text that is up to date, or sealed: that one is migrated as it is opened. */
function upgradedText(migrations: readonly Migration[], kind: string, text: unknown): string | null {
  const format = formatAfter(migrations);
  const { success, output: stored } = v.safeParse(UNSEALED, text);
  if (!success || stored.format >= format) return null;
  return storedText(format, upgraded(migrations, kind, valueIn(stored), stored.format));
}

/** A battle or an encounter, and each step of its record. */
export async function storeCombat(migrations: readonly Migration[], combat: Combat.Implementation): Promise<void> {
  const format = formatAfter(migrations);
  const stored = v.safeParse(v.object({ format: v.number(), data: v.string() }), systemOf(combat, combat.type));
  if (!stored.success || stored.output.format >= format) return;
  for (const page of game.journal.get(idOf(combat))?.pages.contents ?? []) {
    const steps = Object.entries(storedAt(page, `flags.${SYSTEM_ID}`) ?? {}).flatMap(([key, text]) => {
      const fresh = upgradedText(migrations, `${combat.type}Step`, text);
      return fresh ? [[key, fresh]] : [];
    });
    if (steps.length > 0) await store(page, { flags: { [SYSTEM_ID]: Object.fromEntries(steps) } });
  }
  const { data } = stored.output;
  await store(combat, { system: { format, data: upgradedText(migrations, combat.type, data) ?? data } });
}
