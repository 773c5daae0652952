// What a dealing has changed, as writes to the world's documents.
import * as v from "valibot";
import stockGear from "../../../../packs/gear.json" with { type: "json" };
import { gearData } from "../../../exchange/foundry-data/to-documents.ts";
import { GearEntry } from "../../../exchange/schema.ts";
import { STOCK_GEAR, type Books, type Campaign, type Character, type Gear } from "../../../voyage/state/campaign.ts";
import type { Dealt } from "../../../voyage/state/draft.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import { documentAt } from "../../documents/writes/apply.ts";
import { dataOfItem, listWrites } from "../../documents/writes/item-writes.ts";
import { lineWrites } from "../../documents/writes/line-writes.ts";
import { storedValue, systemWrites, writesFor } from "../../documents/writes/ship-writes.ts";
import { timeWrites } from "../../documents/writes/time-writes.ts";
import type { Write } from "../../documents/writes/write.ts";
import { sourceOf, type Data } from "../../platform/casts.ts";
import { isAboard } from "../battle/access.ts";
import { shipActorAt } from "../battle/stage.ts";

function copyOfGear({ ref, name, quantity }: Gear): Data {
  if (ref.startsWith(STOCK_GEAR)) {
    const entry = stockGear.find((each) => each.name === name);
    return { ...gearData(v.parse(GearEntry, { ...entry, name, quantity })) };
  }
  const item = documentAt(ref);
  if (!(item instanceof Item)) throw new TypeError(`There is no item at ${ref}.`);
  return { ...dataOfItem(item), system: { ...sourceOf(item, "gear"), quantity } };
}

function gearWrites(actor: Actor.Implementation, before: readonly Gear[], after: readonly Gear[]): Write[] {
  return listWrites(actor, [before, after], copyOfGear, ({ uuid }, was, now) =>
    systemWrites(uuid, { quantity: was.quantity }, { quantity: now.quantity }),
  );
}

/** A prize that is kept belongs to the players of the ship that keeps her. */
function ownerWrites(actor: Actor.Implementation, was: Books, { voyage: { prize } }: Books): Write[] {
  if (prize.fate !== "kept" || was.voyage.prize.fate === "kept") return [];
  const keeper = { actor: shipActorAt(prize.keeper) };
  const players = game.users.filter((user) => !user.isGM && isAboard(user, keeper));
  return players.map(({ id }) => {
    const path = `ownership.${id}`;
    return { uuid: actor.uuid, path, before: storedValue(actor, path), after: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  });
}

function shipWrites(was: Books | null, now: Books): Write[] {
  const actor = shipActorAt(now.ref);
  if (!actor || !was) return [];
  const stored = ({ ledger, voyage }: Books): object => ({ ledger, voyage });
  return [
    ...systemWrites(actor.uuid, stored(was), stored(now)),
    ...writesFor(actor, was.ship, now.ship),
    ...gearWrites(actor, was.locker, now.locker),
    ...ownerWrites(actor, was, now),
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
