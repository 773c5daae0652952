import * as v from "valibot";
import components from "../packs/components.json" with { type: "json" };
import conditions from "../packs/conditions.json" with { type: "json" };
import gear from "../packs/gear.json" with { type: "json" };
import skills from "../packs/skills.json" with { type: "json" };
import weaponTexts from "../packs/weapon-texts.json" with { type: "json" };
import weapons from "../packs/weapons.json" with { type: "json" };
import { stamped, type PackDocument } from "../src/cli/packs/stamp.ts";
import { CREW_SLUGS, isShipSlug, PLANET_SLUGS, SHIP_GROUPS } from "../src/exchange/catalog.ts";
import {
  catalogCharacterData,
  catalogPlanetData,
  catalogShipData,
} from "../src/exchange/foundry-data/catalog-documents.ts";
import {
  characterData,
  componentData,
  conditionData,
  gearData,
  mountData,
  programData,
  skillData,
  weaponData,
  type ActorData,
  type ItemData,
} from "../src/exchange/foundry-data/to-documents.ts";
import { catalogOpponent, OPPONENT_SLUGS } from "../src/exchange/opponents.ts";
import { ComponentEntry, ConditionEntry, GearEntry, MountEntry, SkillEntry } from "../src/exchange/schema.ts";
import { stableId } from "../src/exchange/stable-id.ts";
import { PROGRAM_KINDS } from "../src/rules/programs/catalog.ts";
import manifest from "../system.json" with { type: "json" };
import { houseWeapon } from "../src/rules/weapons/stock.ts";
import { STOCK_KEYS, type StockKey } from "../src/rules/weapons/weapon.ts";
import { readRulePages, rulesJournal } from "./packs/journal.ts";

function packedActor(path: string, actor: ActorData, folder: string | null = null): PackDocument {
  const id = stableId(path);
  const items = actor.items.map((item) =>
    stamped("actors.items", [id, stableId(`${path}/${item.type}/${item.name}`)], item),
  );
  return stamped("actors", [id], { ...actor, folder, items });
}

function packedItems(items: ItemData[]): PackDocument[] {
  return items.map((item) => stamped("items", [stableId(`${item.type}/${item.name}`)], item));
}

function shipUuid(slug: string): string {
  return `Compendium.${manifest.id}.ships.Actor.${stableId(`ships/${slug}`)}`;
}

function packedShips(): PackDocument[] {
  return Object.entries(SHIP_GROUPS).flatMap(([name, group], sort) => {
    const folder = stamped("folders", [stableId(`folders/${name}`)], { name, type: "Actor", sorting: "a", sort });
    const slugs = Object.keys(group).filter(isShipSlug);
    return [folder, ...slugs.map((slug) => packedActor(`ships/${slug}`, catalogShipData(slug, shipUuid), folder._id))];
  });
}

function stockWeaponData(key: StockKey): ItemData {
  return weaponData(houseWeapon({ key, basedOn: key, ...weaponTexts[key] }));
}

/** Whole mounts, and in a folder the single weapons that go into them. */
function packedWeapons(): PackDocument[] {
  const name = "Single weapons and missiles";
  const folder = stamped("folders", [stableId(`folders/${name}`)], { name, type: "Item", sorting: "a", sort: 0 });
  const singles = STOCK_KEYS.map((key) =>
    stamped("items", [stableId(`weapon/${key}`)], { ...stockWeaponData(key), folder: folder._id }),
  );
  return [folder, ...singles, ...packedItems(weapons.map((entry) => mountData(v.parse(MountEntry, entry))))];
}

/** Every compendium's documents, by the pack's name in system.json. */
export function packDocuments(): Record<string, PackDocument[]> {
  return {
    ships: packedShips(),
    planets: PLANET_SLUGS.map((slug) => packedActor(`planets/${slug}`, catalogPlanetData(slug))),
    crew: CREW_SLUGS.map((slug) => packedActor(`crew/${slug}`, catalogCharacterData(slug))),
    opponents: OPPONENT_SLUGS.map((slug) => packedActor(`opponents/${slug}`, characterData(catalogOpponent(slug)))),
    weapons: packedWeapons(),
    components: packedItems(components.map((entry) => componentData(v.parse(ComponentEntry, entry)))),
    programs: packedItems(PROGRAM_KINDS.map((kind) => programData({ kind, load: "auto" }))),
    skills: packedItems(skills.map((entry) => skillData(v.parse(SkillEntry, entry)))),
    gear: packedItems(gear.map((entry) => gearData(v.parse(GearEntry, entry)))),
    conditions: packedItems(conditions.map((entry) => conditionData(v.parse(ConditionEntry, entry)))),
    rules: [rulesJournal(readRulePages())],
  };
}
