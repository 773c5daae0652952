import type { Fighter } from "../../../rules/character/attack.ts";
import type { Scores } from "../../../rules/character/characteristics.ts";
import { bestArmor, isDown } from "../../../rules/character/wounds.ts";
import { sourceOf } from "../../platform/casts.ts";
import { sourcesOf } from "../ships/items.ts";
import { systemWrites } from "../writes/ship-writes.ts";
import type { Write } from "../writes/write.ts";

export function armorOf(actor: Actor.Implementation): number {
  return bestArmor(sourcesOf(actor, "gear"));
}

/** `null` for anything but a character. An unlinked copy goes by its token's name. */
export function fighterOf(actor: Actor.Implementation | null | undefined): Fighter | null {
  const scores = sourceOf(actor, "character")?.characteristics;
  return actor && scores ? { name: actor.token?.name ?? actor.name, scores, armor: armorOf(actor) } : null;
}

export function isDownActor(actor: Actor.Implementation | null | undefined): boolean {
  const scores = sourceOf(actor, "character")?.characteristics;
  return scores !== undefined && isDown(scores);
}

export function woundWrites(actor: Actor.Implementation, after: Scores): Write[] {
  const characteristics = sourceOf(actor, "character")?.characteristics;
  return systemWrites(actor.uuid, { characteristics }, { characteristics: after });
}

export function roundsWrites(item: Item.Implementation, after: number | null): Write[] {
  const before = sourceOf(item, "gear")?.weapon.rounds ?? null;
  return after === null || after === before ? [] : [{ uuid: item.uuid, path: "system.weapon.rounds", before, after }];
}
