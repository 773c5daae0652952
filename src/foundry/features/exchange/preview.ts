// What the import window shows of each ship and character before anything is made.
import { stockArt } from "../../../exchange/art.ts";
import { shipOfEntry } from "../../../exchange/entry.ts";
import { characterData } from "../../../exchange/foundry-data/to-documents.ts";
import { passagesOf } from "../../../exchange/marked-source.ts";
import type { Found, Notice } from "../../../exchange/read/reading.ts";
import { noticeText } from "../../../exchange/report.ts";
import type { CharacterEntry, CrewEntry, ShipEntry } from "../../../exchange/schema.ts";
import { CHARACTERISTICS, profileOf } from "../../../rules/character/characteristics.ts";
import { keysOf, recordOf, sum } from "../../../rules/numbers.ts";
import { isBuiltArmed } from "../../../rules/ship/arms.ts";
import { builtJump, builtThrust } from "../../../rules/ship/ratings.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { listText, plural, t, uncheckedText } from "../../platform/words/words.ts";
import { weaponsText } from "../../surfaces/sheets/ship/describe.ts";

const MILLION = 1_000_000;

interface Summary {
  readonly img: string;
  readonly figures: readonly string[];
  readonly lines: readonly string[];
  readonly particulars?: string;
  readonly crew?: readonly string[];
}

export interface Preview extends Summary {
  readonly name: string;
  readonly assumed: readonly string[];
  readonly unplaced: readonly string[];
  /** `tip` says what the words were read as, and is "" for words that are not marked. */
  readonly source: readonly { readonly text: string; readonly tip: string; readonly isUnused: boolean }[];
  /** Says how many mentions were not used, if any. */
  readonly unused: string;
}

/** Identical mounts are counted together. */
function armamentOf({ mounts }: Ship): string[] {
  const texts = mounts.map((mount) => `${t(`mountKind.${mount.kind}`)} (${weaponsText(mount)})`);
  return [...new Set(texts)].map((name) =>
    t("ship.times", { count: texts.filter((text) => text === name).length, name }),
  );
}

export function previewFigures(ship: Ship): string[] {
  const { tons, armor, sensorClass, computer } = ship;
  const values = {
    tons,
    armor,
    sensorClass,
    thrust: builtThrust(ship),
    jump: builtJump(ship),
    model: `${computer.model}${computer.bis ? "bis" : ""}`,
  };
  return (["tons", "thrust", "jump", "armor", "computer", "sensors"] as const).map((figure) =>
    t(`exchange.figure.${figure}`, values),
  );
}

function skillsOf({ skills }: CharacterEntry): string {
  const each = skills.map(({ name, kind, level }) => {
    const serves = kind && t(`skill.${kind}`);
    return serves && serves !== name
      ? t("exchange.import.servesAs", { name, level, skill: serves })
      : `${name}-${level}`;
  });
  return listText(each, "unit");
}

function postOf(member: CrewEntry, { mounts }: Ship): string {
  const stations = member.stations.map((seat) =>
    typeof seat === "number" ? (mounts[seat - 1]?.name ?? "") : t(`station.${seat}`),
  );
  return t(member.skills.length > 0 ? "exchange.import.post" : "exchange.import.unskilledPost", {
    name: member.name,
    stations: listText(stations, "unit") || t("exchange.import.noStation"),
    skills: skillsOf(member),
  });
}

function priceText(credits: number): string {
  return credits >= MILLION
    ? t("exchange.particular.price", { millions: credits / MILLION })
    : t("exchange.particular.smallPrice", { credits });
}

function particularsOf({ particulars, craft }: ShipEntry): string {
  const { techLevel, price, staterooms, lowBerths, source } = particulars;
  const carried = craft.map(({ name, quantity }) =>
    quantity === 1 ? name : t("ship.times", { count: quantity, name }),
  );
  return [
    techLevel !== null && t("exchange.particular.techLevel", { level: techLevel }),
    price !== null && priceText(price),
    staterooms > 0 && plural("exchange.particular.staterooms", staterooms),
    lowBerths > 0 && plural("exchange.particular.lowBerths", lowBerths),
    craft.length > 0 && t("exchange.import.craft", { craft: listText(carried) }),
    source && t("exchange.particular.source", { source }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function booksOf({ books }: ShipEntry): string[] {
  if (!books) return [];
  const { account, mortgage, upkeep, cargo, locker, passengers } = books;
  const figures = {
    account,
    mortgage: mortgage.payment,
    maintenance: upkeep.maintenance,
    cargo: sum(cargo.map(({ tons }) => tons)),
    locker: sum(locker.map(({ quantity }) => quantity)),
    passengers: sum(Object.values(passengers)),
  };
  return keysOf(figures).flatMap((key) => (figures[key] ? t(`exchange.books.${key}`, { figure: figures[key] }) : []));
}

function plantAndStoresOf({ powerPlant, capacity }: Ship): string[] {
  return [
    ...(powerPlant ? [t("exchange.figure.power", { letter: powerPlant })] : []),
    t("exchange.card.stores", { ...capacity }),
    ...(["missiles", "sand"] as const)
      .filter((ordnance) => capacity[ordnance] > 0)
      .map((ordnance) => t(`exchange.figure.${ordnance}`, { count: capacity[ordnance] })),
  ];
}

function shipLines(entry: ShipEntry): Summary {
  const ship = shipOfEntry(entry);
  const crew = entry.crew.map((member) => postOf(member, ship));
  return {
    img: entry.art || stockArt(ship, isBuiltArmed(ship)),
    figures: [...previewFigures(ship), ...plantAndStoresOf(ship)],
    particulars: [particularsOf(entry), ...booksOf(entry)].filter(Boolean).join(" · "),
    lines: armamentOf(ship),
    crew,
  };
}

function characterLines(entry: CharacterEntry): Summary {
  const profile = profileOf(recordOf(CHARACTERISTICS, (each) => ({ value: entry.characteristics[each], damage: 0 })));
  const lines = [
    skillsOf(entry),
    listText(
      entry.gear.map(({ name }) => name),
      "unit",
    ),
  ].filter(Boolean);
  return {
    img: characterData(entry).img,
    figures: [profile, ...(entry.credits ? [t("exchange.figure.credits", { credits: entry.credits })] : [])],
    lines,
  };
}

export function previewOf(found: Found, assumed: readonly Notice[]): Preview {
  const { unplaced, source, marks } = found.remarks;
  const passages = passagesOf(source, marks);
  const unused = passages.filter(({ figure }) => figure === "unused").length;
  return {
    ...(found.type === "ship" ? shipLines(found.entry) : characterLines(found.entry)),
    name: found.entry.name,
    assumed: assumed.map((notice) => noticeText(uncheckedText, notice)),
    unplaced,
    source: passages.map(({ text, figure }) => ({
      text,
      tip: figure ? t(`exchange.mark.${figure}`) : "",
      isUnused: figure === "unused",
    })),
    unused: unused > 0 ? plural("exchange.import.unused", unused) : "",
  };
}
