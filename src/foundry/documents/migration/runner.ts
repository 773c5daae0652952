// Brings a world up to this release's format, on the writer, before any request is served. It can be cut off anywhere:
// each document says which format it is in, and the next writer starts again from the top.
import type { TextKey } from "../../../rules/text-keys.ts";
import { invalidIn, type SheetDocument } from "../../platform/casts.ts";
import { NoLongerWriter } from "../../platform/relay/election.ts";
import { assertWriter } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";
import { Slot } from "../../platform/slot.ts";
import { notify, semicolonListText, t } from "../../platform/words/words.ts";
import { isNewWorld, worldFormat } from "../format/guard.ts";
import { formatAfter, type Migration } from "../format/migration.ts";
import { isOurs, storeCombat, storeSheet, storeToken } from "./documents.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

interface MigrationTask {
  readonly name: string;
  run(): Promise<void>;
}

/** What features keep outside documents, such as in a setting. */
export const FEATURE_MIGRATIONS = new Slot<MigrationTask & { readonly name: TextKey }>();

const NAMES_SHOWN = 10;

/** The compendium that the runner has unlocked, so that it is locked again even if the migration is interrupted. */
export const unlockedPack = defineSetting<string>("unlockedPack", { scope: "world", default: "", hidden: true });

export function listed(names: readonly string[]): string {
  return semicolonListText(names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), "…"] : names);
}

/** Those of our types that Foundry has set aside, since they do not fit the schema even when migrated. */
export function invalidSheets(): SheetDocument[] {
  return [...invalidIn(game.actors), ...invalidIn(game.items)].filter(isOurs);
}

function tasksFor(migrations: readonly Migration[], document: unknown): MigrationTask[] {
  if (document instanceof Actor || document instanceof Item) {
    return [{ name: document.name, run: () => storeSheet(migrations, document) }];
  }
  if (!(document instanceof Scene)) return [];
  return document.tokens
    .filter((token) => !token.actorLink)
    .map((token) => ({
      name: `${document.name}, ${token.name}`,
      run: () => storeToken(migrations, token, worldFormat.get()),
    }));
}

/** The world's own, and those of a module that has no address to be updated from, in which a GM shares ships. */
function isKeptHere({ documentName, metadata: { packageType, packageName } }: Pack): boolean {
  if (!["Actor", "Item", "Scene"].includes(documentName)) return false;
  return packageType === "world" || (packageType === "module" && !game.modules.get(packageName)?.manifest);
}

async function relock(): Promise<void> {
  if (!unlockedPack.get()) return;
  await game.packs.get(unlockedPack.get())?.configure({ locked: true });
  await unlockedPack.set("");
}

/** Returns what failed, and why. One failure does not stop the rest. */
async function runAll(tasks: readonly MigrationTask[], onDone?: (share: number) => void): Promise<string[]> {
  const failures: string[] = [];
  for (const [index, { name, run }] of tasks.entries()) {
    assertWriter();
    try {
      await run();
    } catch (error) {
      if (error instanceof NoLongerWriter) throw error;
      failures.push(`${name} (${error instanceof Error ? error.message : String(error)})`);
    }
    onDone?.((index + 1) / tasks.length);
  }
  return failures;
}

async function storePack(migrations: readonly Migration[], pack: Pack): Promise<void> {
  const tasks = (await pack.getDocuments()).flatMap((document) => tasksFor(migrations, document));
  if (pack.locked) {
    await unlockedPack.set(pack.collection);
    await pack.configure({ locked: false });
  }
  const failures = await runAll(tasks);
  await relock();
  if (failures.length > 0) throw new Error(listed(failures));
}

function runWithProgress(tasks: readonly MigrationTask[]): Promise<string[]> {
  const progress = ui.notifications.info(t("migration.running"), { progress: true, console: false });
  return runAll(tasks, (pct) => progress.update({ pct })).finally(() => ui.notifications.remove(progress));
}

function documentTasks(migrations: readonly Migration[]): MigrationTask[] {
  return [
    ...[...game.actors, ...game.items, ...game.scenes].flatMap((document) => tasksFor(migrations, document)),
    ...game.combats.map((combat) => ({ name: combat.uuid, run: () => storeCombat(migrations, combat) })),
  ];
}

let marking: Promise<void> | undefined;

/** With no wait for the writer. Left unmarked with an Actor in it, a new world would hold its players back as an old one does. */
export function markNewWorld(migrations: readonly Migration[]): void {
  const format = formatAfter(migrations);
  const isBare = isNewWorld() && !game.packs.some(isKeptHere);
  if (isBare && game.user.isActiveGM && worldFormat.get() < format) marking = worldFormat.set(format);
}

export async function migrateWorld(migrations: readonly Migration[]): Promise<void> {
  await marking;
  const format = formatAfter(migrations);
  if (worldFormat.get() >= format) return;
  await relock();
  // Whatever a new world has by now was made in this format.
  const tasks: MigrationTask[] = [
    ...(isNewWorld() ? [] : documentTasks(migrations)),
    ...game.packs.filter(isKeptHere).map((pack) => ({ name: pack.title, run: () => storePack(migrations, pack) })),
    ...FEATURE_MIGRATIONS.parts.map(({ name, run }) => ({ name: t(name), run })),
  ];
  const failures = await (isNewWorld() ? runAll(tasks) : runWithProgress(tasks));
  if (failures.length > 0) return notify("error", t("migration.failed", { names: listed(failures) }), true);
  assertWriter();
  await worldFormat.set(format);
  if (!isNewWorld()) notify("info", t("migration.done"));
  const invalid = invalidSheets().map(({ name }) => name);
  if (invalid.length > 0) notify("warn", t("migration.invalid", { names: listed(invalid) }), true);
}
