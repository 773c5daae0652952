import { registerSelfCards } from "./cards/self-card.ts";
import { registerMigration } from "./migration/register.ts";
import { registerItemClass } from "./models/item-class.ts";
import { registerModels } from "./models/models.ts";
import { registerRenaming } from "./ships/renaming.ts";

export function registerDocuments(): void {
  registerModels();
  registerItemClass();
  registerMigration();
  registerRenaming();
  registerSelfCards();
}
