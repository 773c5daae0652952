// What a dealing has changed, as writes to the world's documents.
import type { Books, Campaign, Character, Gear } from "../../../voyage/state/campaign.ts";
import type { Dealt } from "../../../voyage/state/draft.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import { documentAt } from "../../documents/writes/apply.ts";
import { dataOfItem, listWrites } from "../../documents/writes/item-writes.ts";
import { lineWrites } from "../../documents/writes/line-writes.ts";
import { systemWrites, writesFor } from "../../documents/writes/ship-writes.ts";
import { timeWrites } from "../../documents/writes/time-writes.ts";
import type { Write } from "../../documents/writes/write.ts";
import { sourceOf, type Data } from "../../platform/casts.ts";
import { shipActorAt } from "../battle/stage.ts";

function copyOfGear({ ref, quantity }: Gear): Data {
  const item = documentAt(ref);
  if (!(item instanceof Item)) throw new TypeError(`There is no item at ${ref}.`);
  return { ...dataOfItem(item), system: { ...sourceOf(item, "gear"), quantity } };
}

function gearWrites(actor: Actor.Implementation, before: readonly Gear[], after: readonly Gear[]): Write[] {
  return listWrites(actor, [before, after], copyOfGear, ({ uuid }, was, now) =>
    systemWrites(uuid, { quantity: was.quantity }, { quantity: now.quantity }),
  );
}

function shipWrites(was: Books | null, now: Books): Write[] {
  const actor = shipActorAt(now.ref);
  if (!actor || !was) return [];
  const stored = ({ ledger, voyage }: Books): object => ({ ledger, voyage });
  return [
    ...systemWrites(actor.uuid, stored(was), stored(now)),
    ...writesFor(actor, was.ship, now.ship),
    ...gearWrites(actor, was.locker, now.locker),
  ];
}

function characterWrites(was: Character | null, now: Character): Write[] {
  const actor = characterAt(now.ref);
  if (!actor || !was) return [];
  const purse = systemWrites(actor.uuid, { credits: was.credits }, { credits: now.credits });
  return [...purse, ...gearWrites(actor, was.gear, now.gear)];
}

export function dealingWrites(campaign: Campaign, { ships, newLines, characters, time }: Dealt): Write[] {
  return [
    ...[...ships.values()].flatMap((books) => shipWrites(campaign.books(books.ref), books)),
    ...[...newLines].flatMap(([ref, lines]) => lineWrites(ref, lines)),
    ...[...characters.values()].flatMap((character) => characterWrites(campaign.character(character.ref), character)),
    ...timeWrites(campaign.time, time),
  ];
}
