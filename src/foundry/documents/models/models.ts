import { dmOf } from "../../../rules/character/characteristics.ts";
import { recordOf } from "../../../rules/numbers.ts";
import { onHook, sourceOf, updateSource, type Data } from "../../platform/casts.ts";
import { MIGRATIONS } from "../format/list.ts";
import { upgradeSource } from "../format/migration.ts";
import type { Schema } from "./fields.ts";
import { firstActorData, firstItemData } from "./first-data.ts";
import { SCHEMAS } from "./schemas.ts";
import type { Sources } from "./sources.ts";

export const ACTOR_TYPES = ["ship", "character", "planet"] as const;
export const ITEM_TYPES = [
  "mount",
  "weapon",
  "component",
  "program",
  "skill",
  "gear",
  "condition",
  "cargo",
  "ledgerPage",
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- fields are read through `sourceOf`
class Model extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {
  /** The `@initiative` of a fight on foot. */
  get initiative(): number {
    const character = sourceOf(this.parent, "character");
    return character ? dmOf(character.characteristics, "dex") : 0;
  }
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: Record<(typeof ACTOR_TYPES)[number], typeof Model>;
    Item: Record<ItemType, typeof Model>;
  }
}

function modelOf(type: keyof Sources): typeof Model {
  return class extends Model {
    static override defineSchema(): Schema {
      return SCHEMAS[type]();
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      upgradeSource(MIGRATIONS, type, source);
      return super.migrateData(source);
    }
  };
}

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, recordOf(ACTOR_TYPES, modelOf));
  Object.assign(CONFIG.Item.dataModels, recordOf(ITEM_TYPES, modelOf));
  CONFIG.Combat.initiative = { formula: "2d6 + @initiative", decimals: 0 };
  onHook("preCreateActor", (actor: Actor.Implementation, given: Data) =>
    updateSource(actor, firstActorData(actor, given)),
  );
  onHook("preCreateItem", (item: Item.Implementation, given: Data) => updateSource(item, firstItemData(item, given)));
}
