// How an imported ship or character takes the place of a stored one. Nothing here needs Foundry.
import { PROGRAM_KINDS } from "../../rules/programs/catalog.ts";
import { WEAPONS } from "../../rules/ship/mount.ts";
import { isOwnArt } from "../art.ts";
import { itemsOfType, UncheckedData } from "../unchecked-data.ts";
import { particularsOf, type Fields } from "./from-documents.ts";
import { programData, type ActorData, type ItemData } from "./to-documents.ts";

export interface Replacement {
  readonly system: Fields;
  /** Changes to the items that stay, each with its `_id`. */
  readonly updated: Fields[];
  readonly added: ItemData[];
  /** The ids of the items that go. */
  readonly removed: string[];
}

function kindOf(item: UncheckedData): string {
  return item.system.text("kind");
}

function weaponsOf(item: UncheckedData): string {
  const house = item.system.list("houseWeapons").flatMap((each) => [each.text("weapon.key"), each.number("count")]);
  return [...WEAPONS.map((weapon) => item.system.number(`weapons.${weapon}`) ?? 0), ...house].join();
}

/** What makes two items of a type the same one, the surest first. "" is no likeness. */
const LIKENESSES: readonly ((item: UncheckedData) => string)[] = [
  (item) => `${item.text("name").toLowerCase()} ${kindOf(item)} ${weaponsOf(item)}`,
  (item) => item.text("name").toLowerCase(),
  (item) => (item.text("type") === "mount" ? `${kindOf(item)} ${weaponsOf(item)}` : ""),
  (item) => (["mount", "program"].includes(item.text("type")) ? kindOf(item) : ""),
];

/** The stored item that each new one takes the place of. Among equals the order of the sheet decides. */
function paired(stored: readonly UncheckedData[], items: readonly ItemData[]): Map<ItemData, UncheckedData> {
  const pairs = new Map<ItemData, UncheckedData>();
  const free = new Set(stored.toSorted((a, b) => (a.number("sort") ?? 0) - (b.number("sort") ?? 0)));
  for (const likeness of LIKENESSES) {
    const keyOf = (item: UncheckedData): string => likeness(item) && `${item.text("type")} ${likeness(item)}`;
    const candidates = [...free].map((old) => ({ old, key: keyOf(old) }));
    for (const item of items.filter((each) => !pairs.has(each))) {
      const wanted = keyOf(new UncheckedData(item));
      const old = wanted && candidates.find(({ old, key }) => key === wanted && free.has(old))?.old;
      if (!old) continue;
      pairs.set(item, old);
      free.delete(old);
    }
  }
  return pairs;
}

function textAt(document: UncheckedData, field: string): string {
  const { value } = document.system.at(field);
  return typeof value === "string" ? value : "";
}

/** Both texts. A paragraph that is already there is not added, so that replacing twice repeats nothing. */
function joinedNotes(mine: string, theirs: string): string {
  if (theirs.includes(mine.trim())) return theirs;
  const paragraphs = (text: string): string[] => text.split(/\n\s*\n/).map((each) => each.trim());
  const known = new Set(["", ...paragraphs(mine)]);
  return [mine, ...paragraphs(theirs).filter((each) => !known.has(each))].join("\n\n");
}

/** A program's notes are not the user's if they are the compendium's. */
function ownNotes(item: UncheckedData): string {
  const kind = item.text("type") === "program" && PROGRAM_KINDS.find((each) => each === kindOf(item));
  const notes = textAt(item, "notes");
  return kind && notes === programData({ kind, load: "auto" }).system.notes ? "" : notes;
}

function updateOf(old: UncheckedData, item: ItemData): Fields {
  const given = new UncheckedData(item);
  const system = {
    ...item.system,
    notes: ownNotes(old) ? joinedNotes(ownNotes(old), ownNotes(given)) : item.system.notes,
    ...(item.type === "mount" && { gunner: textAt(given, "gunner") || textAt(old, "gunner") }),
  };
  const { name, sort, img } = item;
  return { _id: old.text("_id"), name, sort, ...(isOwnArt(old.text("img")) && { img }), system };
}

/** What the file leaves empty stays as it is stored. */
function shipFields(stored: UncheckedData, given: UncheckedData): Fields {
  const stations = given.system.at("stations").entries();
  const carried = stored.system.list("craft");
  const craft = given.system.list("craft").map((each) => ({
    name: each.text("name"),
    quantity: each.number("quantity"),
    uuid: each.text("uuid") || (carried.find((old) => old.text("name") === each.text("name"))?.text("uuid") ?? ""),
  }));
  return {
    gmNotes: joinedNotes(textAt(stored, "gmNotes"), textAt(given, "gmNotes")),
    stations: Object.fromEntries(stations.flatMap(([station, { value }]) => (value ? [[station, value]] : []))),
    particulars: particularsOf(given),
    craft: craft.length > 0 ? craft : carried.map(({ value }) => value),
  };
}

/**
 * An unlinked token keeps a whole copy of each item that was ever changed on it, as by a hit. This gives the changes
 * by which such a copy follows the Actor's item from `before` to `after`, in each field that was not changed on the token.
 */
export function changesToFollow(copy: unknown, before: unknown, after: unknown): Fields {
  const [own, was, now] = [new UncheckedData(copy), new UncheckedData(before), new UncheckedData(after)];
  const paths = ["name", "img", "sort", ...now.system.entries().map(([field]) => `system.${field}`)];
  const follows = (path: string): boolean => {
    const [mine, old, fresh] = [own, was, now].map((item) => JSON.stringify(item.at(path).value));
    return mine === old && mine !== fresh;
  };
  return Object.fromEntries(paths.filter(follows).map((path) => [path, now.at(path).value]));
}

const BOOKS_ITEMS = ["cargo", "gear", "ledgerPage"];

function hasBooks(ship: UncheckedData): boolean {
  const ledger = ship.system.at("ledger");
  const figures = ["account", "mortgage.payment", "passengers.high", "passengers.middle", "passengers.low"];
  return (
    figures.some((path) => ledger.entered(path)) ||
    ledger.number("nextBill") !== undefined ||
    ledger.text("manifest") !== "" ||
    itemsOfType(ship, ...BOOKS_ITEMS).length > 0
  );
}

/** `actor` is the stored data. Items keep their ids, since macros, orders and unlinked tokens name them by those. */
export function replacementOf(actor: unknown, data: ActorData): Replacement {
  const [stored, given] = [new UncheckedData(actor), new UncheckedData(data)];
  // A campaign's books are never overwritten: the file's are taken only by a ship that has none.
  const keepsBooks = data.type === "ship" && hasBooks(stored);
  const isReplaced = (type: string): boolean => !keepsBooks || !BOOKS_ITEMS.includes(type);
  const storedItems = stored.list("items").filter((old) => isReplaced(old.text("type")));
  const items = data.items.filter(({ type }) => isReplaced(type));
  const { ledger: _ledger, ...withoutBooks } = data.system;
  const pairs = paired(storedItems, items);
  const staying = new Set([...pairs.values()].map((old) => old.text("_id")));
  const going = storedItems.filter((old) => !staying.has(old.text("_id")));
  const rescued = going.filter(ownNotes).map((old) => `${old.text("name")}: ${ownNotes(old)}`);
  const notes = [joinedNotes(textAt(stored, "notes"), textAt(given, "notes")), ...rescued].filter(Boolean).join("\n\n");
  return {
    system: {
      ...(keepsBooks ? withoutBooks : data.system),
      notes,
      ...(data.type === "ship" && shipFields(stored, given)),
    },
    updated: [...pairs].map(([item, old]) => updateOf(old, item)),
    added: items.filter((item) => !pairs.has(item)),
    removed: going.map((old) => old.text("_id")),
  };
}
