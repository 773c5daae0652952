// Ships and characters as the data from which Foundry makes documents. Nothing here needs Foundry.
import programTexts from "../../../packs/programs.json" with { type: "json" };
import { CONDITION_DMS, type Dms } from "../../rules/condition.ts";
import { recordOf } from "../../rules/numbers.ts";
import { isBuiltArmed } from "../../rules/ship/arms.ts";
import { BRIDGE_STATIONS } from "../../rules/ship/crew.ts";
import { WEAPONS } from "../../rules/ship/mount.ts";
import { isSmallCraft } from "../../rules/ship/ship.ts";
import { isLaunched, type WeaponDefinition } from "../../rules/weapons/weapon.ts";
import { assetPath, stockArt } from "../art.ts";
import { mountOfEntry, programsOfEntry, scoresOfEntry, shipOfEntry, singleMounts } from "../entry.ts";
import type {
  BooksEntry,
  CharacterEntry,
  ConditionEntry,
  CrewStation,
  MountEntry,
  ProgramEntry,
  ShipEntry,
} from "../schema.ts";
import { FORMAT } from "./format.ts";
import { gearIcon } from "./gear-icon.ts";
import { pagesWith } from "./ledger-pages.ts";

const NAME_ON_HOVER = 30;
const SORT_STEP = 100_000;

export interface ItemData {
  /** Only where it means something, as a ledger page's does. */
  readonly _id?: string;
  readonly name: string;
  readonly type: "mount" | "weapon" | "component" | "program" | "skill" | "gear" | "condition" | "cargo" | "ledgerPage";
  readonly img: string;
  readonly system: Record<string, unknown>;
  readonly sort?: number;
}

export interface ActorData {
  readonly name: string;
  readonly type: "ship" | "character" | "planet";
  readonly img: string;
  readonly system: Record<string, unknown>;
  readonly items: ItemData[];
  readonly prototypeToken: {
    name: string;
    actorLink: boolean;
    displayName: number;
    texture: { src: string };
    lockRotation: boolean;
  };
}

export function actorData(
  type: ActorData["type"],
  name: string,
  img: string,
  system: ActorData["system"],
  items: ItemData[] = [],
): ActorData {
  return {
    name,
    type,
    img,
    system: { format: FORMAT, ...system },
    items: items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP })),
    prototypeToken: {
      name,
      actorLink: true,
      displayName: NAME_ON_HOVER,
      texture: { src: img },
      lockRotation: type !== "ship",
    },
  };
}

function itemData(type: ItemData["type"], name: string, icon: string, system: ItemData["system"]): ItemData {
  return { name, type, img: assetPath("icons", icon), system: { format: FORMAT, ...system } };
}

export function mountData(entry: MountEntry, gunner = ""): ItemData {
  const { id: _id, name, ...system } = mountOfEntry(entry, "");
  const icon =
    WEAPONS.find((weapon) => system.weapons[weapon] > 0) ?? system.houseWeapons[0]?.weapon.basedOn ?? "mount";
  return itemData("mount", name, icon, { ...system, gunner, notes: entry.notes });
}

/** Every DM is written, so that an item which is replaced keeps none of its old ones. */
function dmsData(dms: Dms | undefined): ItemData["system"] {
  return dms ? { dms: recordOf(CONDITION_DMS, (kind) => dms[kind] ?? 0) } : {};
}

export function conditionData({ name, dms, ...system }: ConditionEntry): ItemData {
  return itemData("condition", name, "condition", { ...system, ...dmsData(dms) });
}

export function weaponData({ name, ...system }: WeaponDefinition): ItemData {
  return itemData("weapon", name, isLaunched(system) ? "missileRack" : system.basedOn, system);
}

export function componentData({ name, dms, ...system }: ShipEntry["components"][number]): ItemData {
  const icon = system.kind === "fitting" ? "component" : system.kind;
  return itemData("component", name, icon, { ...system, ...dmsData(dms) });
}

export function programData({ kind, load, name, notes }: ProgramEntry): ItemData {
  const stock = programTexts[kind];
  return itemData("program", name ?? stock.name, "program", { kind, load, notes: notes ?? stock.notes });
}

export function skillData({ name, ...system }: CharacterEntry["skills"][number]): ItemData {
  return itemData("skill", name, "skill", system);
}

export function gearData(entry: CharacterEntry["gear"][number]): ItemData {
  const { name, dms, ...system } = entry;
  return itemData("gear", name, gearIcon(entry), { ...system, ...dmsData(dms) });
}

/** What a ship stores under `ledger`, and the items that go with it. `refOf` gives a character's UUID in this world. */
function booksData(books: BooksEntry, refOf: (ref: string) => string): { ledger: object; items: ItemData[] } {
  const { cargo, locker, lines, wages, arrears, ...ledger } = books;
  const owed = <Owed extends { payee: string }>(each: Owed): Owed => ({ ...each, payee: refOf(each.payee) });
  let balance = 0;
  const texts = lines.map((line, index) => {
    balance += line.credits;
    return [
      index,
      JSON.stringify({ ...line, ...(line.party && { party: refOf(line.party) }), index, balance }),
    ] as const;
  });
  return {
    ledger: { ...ledger, wages: wages.map(owed), arrears: arrears.map(owed) },
    items: [
      ...cargo.map(({ name, ...lot }) => itemData("cargo", name, "cargo", lot)),
      ...locker.map(gearData),
      ...pagesWith(texts).map(({ id, number, lines }) => ({
        ...itemData("ledgerPage", `Ledger, page ${number}`, "ledgerPage", { lines }),
        _id: id,
      })),
    ],
  };
}

/** The picture of one that brings none. */
export function stockArtOf(entry: ShipEntry | CharacterEntry): string {
  return "tons" in entry ? stockArt(entry, isBuiltArmed(shipOfEntry(entry))) : assetPath("crew", "spacer");
}

function withToken(actor: ActorData, src: string, actorLink: boolean): ActorData {
  return { ...actor, prototypeToken: { ...actor.prototypeToken, actorLink, texture: { src } } };
}

/**
 * `crewUuids` and `craftUuids` are the Actors for `entry.crew` and `entry.craft`, in their order.
 * Without them the ship's own crew serves, and its craft are only names.
 */
export function shipData(
  entry: ShipEntry,
  crewUuids: readonly string[] = [],
  craftUuids: readonly string[] = [],
): ActorData {
  const ship = shipOfEntry(entry);
  const {
    name,
    mounts: _mounts,
    components: _components,
    programs: _programs,
    crew: _crew,
    conditions: _conditions,
    ...stored
  } = ship;
  const holder = (station: CrewStation): string =>
    crewUuids[entry.crew.findIndex(({ stations }) => stations.includes(station))] ?? "";
  const refOf = (ref: string): string => crewUuids[entry.crew.findIndex(({ id }) => ref.endsWith(`.${id}`))] ?? ref;
  const books = entry.books && booksData(entry.books, refOf);
  const system = {
    ...stored,
    ...(books && { ledger: books.ledger }),
    stations: recordOf(BRIDGE_STATIONS, holder),
    particulars: entry.particulars,
    craft: entry.craft.map((craft, at) => ({ name: craft.name, quantity: craft.quantity, uuid: craftUuids[at] ?? "" })),
    notes: entry.notes,
    gmNotes: entry.gmNotes,
  };
  const token = entry.art || stockArtOf(entry);
  const actor = actorData("ship", name, entry.portrait || token, system, [
    ...singleMounts(entry.mounts).map((mount, index) => mountData(mount, holder(index + 1))),
    ...entry.components.map(componentData),
    ...(entry.conditions ?? []).map(conditionData),
    ...programsOfEntry(entry).map(programData),
    ...(books?.items ?? []),
  ]);
  return withToken(actor, token, entry.linked ?? !isSmallCraft(ship));
}

/** For a ship that comes in numbers: each of its tokens takes its own damage. */
export function unlinked(actor: ActorData): ActorData {
  return { ...actor, prototypeToken: { ...actor.prototypeToken, actorLink: false } };
}

export function characterData(entry: CharacterEntry): ActorData {
  const { name, skills, gear, credits, progressPoints, notes } = entry;
  const scores = scoresOfEntry(entry);
  const items = [...skills.map(skillData), ...gear.map(gearData), ...(entry.conditions ?? []).map(conditionData)];
  const portrait = entry.art || stockArtOf(entry);
  const actor = actorData(
    "character",
    name,
    portrait,
    { characteristics: scores, credits, progressPoints, notes },
    items,
  );
  return withToken(actor, entry.tokenArt || portrait, entry.linked ?? true);
}
