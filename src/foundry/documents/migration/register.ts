import { register } from "../../platform/definition.ts";
import { beforeAnyWork, guardWork } from "../../platform/relay/this-tab.ts";
import { notify, refusalText, t } from "../../platform/words/words.ts";
import { guardDocuments, isNewer, worldFormat, worldRefusal } from "../format/guard.ts";
import { MIGRATIONS } from "../format/list.ts";
import { invalidSheets, listed, markNewWorld, migrateWorld, unlockedPack } from "./runner.ts";

function tellOfFormats(): void {
  const refused = worldRefusal();
  if (refused?.code === "newerWorld") return notify("error", refusalText(refused), true);
  if (!game.user.isGM) return refused ? notify("warn", refusalText(refused)) : undefined;
  const sheets = [...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents), ...game.items];
  const names = [...sheets, ...invalidSheets()].filter(isNewer).map(({ name }) => name);
  for (const { type } of game.combats.filter(isNewer)) names.push(game.i18n.localize(`TYPES.Combat.${type}`));
  if (names.length > 0) notify("warn", t("migration.newer", { names: listed(names) }), true);
}

export function registerMigration(): void {
  register(worldFormat, unlockedPack);
  guardDocuments();
  guardWork(worldRefusal);
  beforeAnyWork(() => migrateWorld(MIGRATIONS));
  Hooks.once("ready", () => {
    markNewWorld(MIGRATIONS);
    tellOfFormats();
  });
}
