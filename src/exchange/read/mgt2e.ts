// Actors exported from the mgt2e system. The spacecraft's shape comes from that system's schema, not from a real export.
import { CHARACTERISTICS } from "../../rules/character/characteristics.ts";
import { recordOf, sum } from "../../rules/numbers.ts";
import type { BooksInput, GearInput, MountInput } from "../schema.ts";
import { itemsOfType, type UncheckedData } from "../unchecked-data.ts";
import { missileIn, mountKindIn, mountWith } from "./armament.ts";
import { characterFrom } from "./character.ts";
import { shipFrom } from "./figures.ts";
import { textOf } from "./html.ts";
import {
  ammunitionOf,
  berthsAmong,
  creditsOf,
  diceIn,
  gearOf,
  isLinked,
  itemLine,
  perTon,
  quantityOf,
  rangeIn,
  sourceIdOf,
  wholeAt,
} from "./other-systems.ts";
import { Remarks, type FoundCharacter, type FoundShip } from "./reading.ts";
import { runningCosts } from "./running-costs.ts";
import {
  armorOfPoints,
  computerOfProcessing,
  configurationIn,
  materialIn,
  sensorClassIn,
  streamliningIn,
} from "./terms.ts";
import { listedWeapon, type Arm } from "./weapon-words.ts";

const READ_ELSEWHERE = [
  "mdrive",
  "rdrive",
  "jdrive",
  "power",
  "armour",
  "computer",
  "sensor",
  "weapon",
  "fuel",
  "cargo",
];

/** A ship's weapons are those of its mounts. */
const LOCKER_TYPES = ["armour", "item", "augment"];

function mountsOf(actor: UncheckedData, hardware: readonly UncheckedData[], remarks: Remarks): MountInput[] {
  const weapons = new Map(itemsOfType(actor, "weapon").map((item) => [item.text("_id"), item]));
  const unmounted = new Set(weapons.values());
  const mounts = hardware.flatMap((item) => {
    const fitted = item.system
      .at("hardware.weapons")
      .entries()
      .flatMap(([id, slot]) => {
        const name = weapons.get(id)?.label("name");
        const weapon = listedWeapon(name ?? "");
        const each = slot.number("quantity") ?? 1;
        if (name && !weapon) remarks.assume("notAWeapon", { text: name });
        if (!weapon || each <= 0) return [];
        unmounted.delete(weapons.get(id) ?? item);
        return [{ name, weapon, each }];
      });
    if (fitted.length === 0 || quantityOf(item) <= 0) {
      remarks.assume("emptyMount", { text: item.label("name") });
      return [];
    }
    const kind = mountKindIn(item.system.label("hardware.mount")) ?? "turret";
    const load = fitted.map(({ weapon, each }): [Arm, number | undefined] => [weapon, each === 1 ? undefined : each]);
    const mount = mountWith(kind, load, quantityOf(item));
    return [
      { ...mount, name: item.label("name") || mount.name, missile: missileIn(fitted.map(({ name }) => name).join()) },
    ];
  });
  for (const item of unmounted) remarks.keep(itemLine(item));
  return mounts;
}

/** Early releases stored credits, and later ones megacredits. No ship costs a thousand of those for each ton. */
function priceOf(craft: UncheckedData): number | null {
  const cost = craft.number("cost") ?? 0;
  return cost > 1000 * (craft.number("dtons") ?? 0) ? wholeAt(craft, "cost") : creditsOf(cost);
}

function mgt2eGear(item: UncheckedData): GearInput {
  return {
    ...gearOf(item, "cost"),
    armor: item.system.number("armour.protection"),
    weapon: {
      ...diceIn(item.system.label("weapon.damage")),
      // A hand weapon has a range of 0, and is known by its skill.
      range: rangeIn(item.system.label("weapon.range")) || rangeIn(item.system.label("weapon.skill")),
      ...ammunitionOf(wholeAt(item.system, "weapon.magazine"), wholeAt(item.system, "weapon.ammo")),
      skill: titleOf(item.system.label("weapon.skill").split(".")[0] ?? ""),
    },
  };
}

function booksOf(actor: UncheckedData, remarks: Remarks): BooksInput {
  const { system } = actor;
  const passages = system.list("crewed.passengers").map((each) => each.term("passage"));
  const [high, low] = [
    passages.filter((each) => each === "high").length,
    passages.filter((each) => each === "low").length,
  ];
  return {
    // That system spells it so.
    ...runningCosts(wholeAt(system, "finance.mortage") || wholeAt(system, "finance.mortgage"), undefined, remarks),
    account: Math.round(system.number("finance.cash") ?? 0),
    passengers: { high, low, middle: passages.length - high - low },
    cargo: itemsOfType(actor, "cargo")
      .filter((item) => item.label("name") && quantityOf(item) > 0)
      .map((item) => ({
        name: item.label("name"),
        tons: quantityOf(item),
        ...(item.system.flag("cargo.freight")
          ? { fee: perTon(item.system.number("cargo.price")) }
          : { cost: perTon(item.system.number("cargo.meta.purchasePrice") ?? item.system.number("cost")) }),
      })),
    locker: itemsOfType(actor, ...LOCKER_TYPES).map(mgt2eGear),
  };
}

export function mgt2eShip(actor: UncheckedData): FoundShip {
  const remarks = new Remarks();
  const craft = actor.system.at("spacecraft");
  const hardware = itemsOfType(actor, "hardware");
  const ofType = (...systems: string[]): UncheckedData[] =>
    hardware.filter((item) => systems.includes(item.system.term("hardware.system")));
  const ratingOf = (item: UncheckedData): number =>
    (item.system.number("hardware.rating") ?? 0) / (item.system.flag("hardware.concealedDrive") ? 2 : 1);
  /** The best that is switched on or, as we import the design, the best there is. */
  const best = (...systems: string[]): UncheckedData | undefined => {
    const ranked = ofType(...systems).sort((a, b) => ratingOf(b) - ratingOf(a));
    return ranked.find((item) => item.system.term("status") === "active") ?? ranked[0];
  };
  const rating = (...systems: string[]): number | undefined => {
    const item = best(...systems);
    return (item && Math.floor(ratingOf(item))) || undefined;
  };
  const tonsOf = (item: UncheckedData): number =>
    Math.max(0, (item.system.number("hardware.tons") ?? 0) * quantityOf(item));
  const held = (system: string): number => sum(ofType(system).map((item) => tonsOf(item) || ratingOf(item)));
  const processing = rating("computer") ?? craft.entered("computer.processing");
  const bis = (best("computer")?.system.flag("hardware.isComputerBis") ?? false) || craft.flag("computer.bis");
  const mounts = mountsOf(actor, ofType("weapon"), remarks);
  if (mounts.length === 0) remarks.assume("unarmed");
  for (const item of actor.list("items")) {
    const status = item.system.term("status");
    if (status === "damaged" || status === "destroyed") remarks.keep(`${item.label("name")}: ${status}`);
    if (!["hardware", "weapon", "role", "cargo", ...LOCKER_TYPES].includes(item.term("type")))
      remarks.keep(itemLine(item));
  }

  const figures = {
    name: actor.text("name"),
    tons: craft.number("dtons"),
    thrust: rating("mdrive", "rdrive") ?? craft.entered("mdrive") ?? craft.entered("rdrive"),
    jump: rating("jdrive") ?? craft.entered("jdrive"),
    computer: processing ? computerOfProcessing(processing, bis) : undefined,
    sensorClass: sensorClassIn(
      ofType("sensor")
        .map((item) => item.label("name"))
        .join(),
    ),
    armor: armorOfPoints(sum(ofType("armour").map(ratingOf)) || (craft.number("armour") ?? 0), remarks),
    material: materialIn(best("armour")?.label("name") ?? ""),
    configuration: configurationIn(craft.label("configuration")),
    streamlining: streamliningIn(craft.label("configuration")),
    mounts,
    components: hardware
      .filter((item) => !READ_ELSEWHERE.includes(item.system.term("hardware.system")) && item.label("name"))
      .map((item) => ({ name: itemLine(item), tons: tonsOf(item) })),
    capacity: { fuel: held("fuel") || craft.entered("fuel.max"), cargo: held("cargo") || craft.entered("cargo") },
    particulars: {
      techLevel: wholeAt(craft, "tl") || null,
      price: priceOf(craft),
      ...berthsAmong(hardware),
    },
    books: booksOf(actor, remarks),
    notes: textOf(actor.system.text("description")),
  };
  return {
    ...shipFrom(figures, remarks),
    crewIds: actor.system
      .at("crewed.crew")
      .entries()
      .map(([id]) => id),
  };
}

function titleOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[A-Z]/g, " $&");
}

/** A trained skill is held at its own level, and each specialty above that. */
function skillsOf(id: string, skill: UncheckedData): { name: string; level: number }[] {
  if (!skill.flag("trained")) return [];
  const [name, level] = [skill.label("label") || titleOf(id), Math.max(0, skill.number("value") ?? 0)];
  const specialties = skill
    .at("specialities")
    .entries()
    .map(([key, each]) => ({
      name: `${name} (${each.label("label") || titleOf(key)})`,
      level: each.number("value") ?? 0,
    }));
  return [{ name, level }, ...specialties.filter((each) => each.level > level)];
}

export function mgt2eCharacter(actor: UncheckedData): FoundCharacter {
  const remarks = new Remarks();
  const { system } = actor;
  const score = (group: string): Record<(typeof CHARACTERISTICS)[number], number> =>
    recordOf(CHARACTERISTICS, (each) => system.number(`${group}.${each.toUpperCase()}.value`) ?? 0);
  for (const item of itemsOfType(actor, "term", "associate", "software")) remarks.keep(itemLine(item));
  const input = {
    name: actor.text("name"),
    characteristics: score("characteristics"),
    wounds: score("damage"),
    linked: isLinked(actor),
    skills: system
      .at("skills")
      .entries()
      .flatMap(([id, skill]) => skillsOf(id, skill)),
    gear: itemsOfType(actor, "weapon", ...LOCKER_TYPES).map(mgt2eGear),
    credits: Math.round(system.number("finance.cash") ?? 0),
    notes: textOf(system.text("description")),
  };
  return characterFrom(input, remarks, sourceIdOf(actor));
}
