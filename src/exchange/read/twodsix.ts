// Actors exported from the Twodsix system, in the shapes that it has had over the years.
import { CHARACTERISTICS } from "../../rules/character/characteristics.ts";
import { LIMITS } from "../../rules/limits.ts";
import { recordOf, sum } from "../../rules/numbers.ts";
import type { BooksInput, GearInput, MountInput } from "../schema.ts";
import { itemsOfType, type UncheckedData } from "../unchecked-data.ts";
import { armamentIn, mountKindIn, mountWith, turretSizeIn, weaponIn, WEAPONS_PER_TURRET } from "./armament.ts";
import { characterFrom } from "./character.ts";
import { shipFrom } from "./figures.ts";
import { textOf } from "./html.ts";
import {
  ammunitionOf,
  berthsAmong,
  characteristicIn,
  creditsOf,
  diceIn,
  gearOf,
  isLinked,
  isLot,
  itemLine,
  perTon,
  quantityOf,
  rangeIn,
  sourceIdOf,
  wholeAt,
} from "./other-systems.ts";
import { Remarks, Unreadable, type FoundCharacter, type FoundShip } from "./reading.ts";
import { runningCosts } from "./running-costs.ts";
import { armorOfPoints, computerIn, materialIn, sensorClassIn, streamliningIn } from "./terms.ts";
import { listedWeapon, type Arm } from "./weapon-words.ts";

const READ_ELSEWHERE = [
  "hull",
  "drive",
  "power",
  "computer",
  "sensor",
  "electronics",
  "armor",
  "mount",
  "armament",
  "fuel",
  "cargo",
];

const GEAR_TYPES = ["weapon", "armor", "equipment", "tool", "consumable", "augment", "computer", "junk", "storage"];

const describe = (item: UncheckedData): string => `${item.label("name")} ${item.system.label("rating")}`;

/** Twodsix does not say which weapon is in which mount, so those that name no mount share the free ones. */
function mountsOf(armament: readonly UncheckedData[], hardpoints: number, remarks: Remarks): MountInput[] {
  const housed: { mount: MountInput; size: number | undefined; quantity: number }[] = [];
  const unmounted: Arm[] = [];
  for (const item of armament.filter((each) => quantityOf(each) > 0)) {
    const [name, quantity] = [item.label("name"), Math.ceil(quantityOf(item))];
    const [kind, size] = [mountKindIn(name), turretSizeIn(name)];
    // A mount with no weapon in its name is an empty one.
    const weapon =
      weaponIn(name) ?? weaponIn(item.system.label("shipWeaponType")) ?? (kind ? undefined : listedWeapon(name));
    if (quantity + unmounted.length > LIMITS.mountsPerShip * WEAPONS_PER_TURRET) {
      throw new Unreadable("overLimit", { limit: `at most ${LIMITS.mountsPerShip} mounts` });
    }
    if (!weapon) {
      remarks.assume("notAWeapon", { text: name });
      remarks.keep(itemLine(item));
    } else if (kind || size) {
      const [described] = kind ? armamentIn(name, remarks).mounts : [];
      housed.push({
        mount: described ?? mountWith(kind ?? "turret", [[weapon, undefined]], 1, size),
        size: kind ? undefined : size,
        quantity,
      });
    } else unmounted.push(...Array<Arm>(quantity).fill(weapon));
  }
  const least = Math.ceil(unmounted.length / WEAPONS_PER_TURRET);
  // "Triple Sandcaster" with a quantity of 3 is three turrets only if the ship has room for them.
  const fits = sum(housed.map(({ quantity }) => quantity)) + least <= hardpoints;
  const own = housed.map(({ mount, size, quantity }) => ({
    ...mount,
    count: !fits && size && quantity % size === 0 ? quantity / size : quantity,
  }));
  const turrets = Math.min(unmounted.length, Math.max(least, hardpoints - sum(own.map(({ count }) => count))));
  if (turrets > 0) remarks.assume("dealtWeapons", { turrets });
  const dealt = Array.from({ length: turrets }, (_, turret) => {
    const mount = mountWith(
      "turret",
      unmounted.filter((_, at) => at % turrets === turret).map((weapon) => [weapon, 1]),
    );
    return turrets > 1 ? { ...mount, name: `${mount.name} ${turret + 1}` } : mount;
  });
  return [...dealt, ...own];
}

function twodsixGear(item: UncheckedData, skillName?: string): GearInput {
  return {
    ...gearOf(item, "price"),
    armor: item.system.number("armor"),
    weapon: {
      ...diceIn(item.system.label("damage")),
      range: rangeIn(item.system.label("range")),
      // Its `ammo` is the size of a magazine too. The rounds that are left are in an item of their own.
      ...ammunitionOf(wholeAt(item.system, "magazineSize") || wholeAt(item.system, "ammo")),
      skill: skillName ?? item.system.label("associatedSkillName"),
    },
  };
}

/** Twodsix stores these as whole credits, written in the language of its user. */
function monthlyAt({ system }: UncheckedData, field: string): number | undefined {
  const text = system.label(field);
  const credits = /^\d{1,3}(?:\D\d{3})+$/.test(text) ? Number(text.replace(/\D/g, "")) : system.number(field);
  return credits && Math.max(0, Math.round(credits));
}

function booksOf(actor: UncheckedData, tonsOf: (item: UncheckedData) => number, remarks: Remarks): BooksInput {
  const { system } = actor;
  const maintenance = monthlyAt(actor, "maintenanceCost") ?? monthlyAt(actor, "maintenance_cost");
  return {
    ...runningCosts(monthlyAt(actor, "mortgageCost"), maintenance, remarks),
    account: Math.round(system.entered("financeValues.cash") ?? creditsOf(system.number("commonFunds")) ?? 0),
    manifest: textOf(system.text("cargo")),
    cargo: itemsOfType(actor, "component")
      .filter((item) => item.system.term("subtype") === "cargo" && isLot(item) && tonsOf(item) > 0)
      .map((item) => ({
        name: item.label("name"),
        tons: tonsOf(item),
        cost: perTon((item.system.number("purchasePrice") ?? 0) / tonsOf(item)),
      })),
    locker: itemsOfType(actor, ...GEAR_TYPES).map((item) => twodsixGear(item)),
  };
}

export function twodsixShip(actor: UncheckedData): FoundShip {
  const remarks = new Remarks();
  const { system } = actor;
  const stats = system.at("shipStats");
  const components = itemsOfType(actor, "component");
  const ofType = (...subtypes: string[]): UncheckedData[] =>
    components.filter((item) => subtypes.includes(item.system.term("subtype")));
  const weightOf = (item: UncheckedData): number => (item.system.number("weight") ?? 0) * quantityOf(item);
  const tons =
    sum(components.filter((item) => item.system.flag("isBaseHull")).map(weightOf)) || stats.number("mass.max");
  const tonsOf = (item: UncheckedData): number =>
    Math.round(weightOf(item) * (item.system.flag("weightIsPct") ? (tons ?? 0) : 100)) / 100;
  const drive = (type: string, name: RegExp): number | undefined =>
    ofType("drive")
      .find((item) => item.system.term("driveType") === type || name.test(item.label("name")))
      ?.system.entered("rating");
  const electronics = (...subtypes: string[]): string =>
    ofType(...subtypes, "electronics")
      .map(describe)
      .join(", ");
  const armorName = [stats.label("armor.name"), ...ofType("armor").map(describe)].join(" ");
  const points =
    stats.entered("armor.max") ?? stats.entered("armor.value") ?? ofType("armor")[0]?.system.entered("rating");
  if (points === undefined && armorName.trim()) remarks.assume("armorUnrated");
  const rounds = (name: RegExp): number | undefined =>
    sum(
      components
        .filter(
          (item) =>
            name.test(item.label("name")) &&
            /magazine|ammo|ammunition/i.test(`${item.label("name")} ${item.system.label("subtype")}`),
        )
        .map(quantityOf),
    ) || undefined;

  const written = stats.list("weapons").map((weapon) => weapon.label("name"));
  const mounts = [
    ...mountsOf(ofType("armament"), sum(ofType("mount").map(quantityOf)), remarks),
    ...armamentIn(written.join(";"), remarks).mounts,
  ];
  if (mounts.length === 0) remarks.assume("unarmed");
  for (const item of actor.list("items")) {
    const status = item.system.term("status");
    if (status === "damaged" || status === "destroyed") remarks.keep(`${item.label("name")}: ${status}`);
    if (!["component", "shipposition", ...GEAR_TYPES].includes(item.term("type"))) remarks.keep(itemLine(item));
  }
  for (const [post] of system.at("crew").entries())
    if (system.at("crew").text(post)) remarks.keep(`${post}: ${system.at("crew").text(post)}`);
  const references = [system.at("docReference"), ...system.list("docReference")].flatMap(({ value }) =>
    typeof value === "string" && value.trim() ? [value.trim()] : [],
  );

  const figures = {
    name: actor.text("name"),
    tons,
    thrust: stats.entered("drives.mDrive.rating") ?? drive("mdrive", /\bm[ -]?drive|man(?:eu|oeu)v/i),
    jump: stats.entered("drives.jDrive.rating") ?? drive("jdrive", /\bj[ -]?drive|jump/i),
    computer:
      computerIn(electronics("computer")) ?? computerIn(`Model ${ofType("computer")[0]?.system.label("rating")}`),
    sensorClass: sensorClassIn(electronics("sensor")),
    armor: points === undefined ? undefined : armorOfPoints(points, remarks),
    material: materialIn(armorName),
    streamlining: streamliningIn(ofType("hull").map(describe).join()),
    mounts,
    components: components
      .filter((item) => !READ_ELSEWHERE.includes(item.system.term("subtype")) && item.label("name"))
      .map((item) => ({ name: itemLine(item), tons: Math.max(0, tonsOf(item)) })),
    capacity: {
      fuel: stats.entered("fuel.max") ?? sum(ofType("fuel").map(tonsOf)),
      cargo: sum(ofType("cargo").map(tonsOf)) + Math.max(0, system.number("weightStats.available") ?? 0),
      missiles: rounds(/missile/i),
      sand: rounds(/sand/i),
    },
    particulars: {
      techLevel: wholeAt(system, "techLevel") || null,
      source: references.join(", ") || system.label("pdfReference.label"),
      price: creditsOf(system.number("shipValue")),
      ...berthsAmong(components),
    },
    craft: ofType("vehicle")
      .filter((item) => item.label("name") && quantityOf(item) > 0)
      .map((item) => ({ name: item.label("name"), quantity: Math.ceil(quantityOf(item)) })),
    books: booksOf(actor, tonsOf, remarks),
    notes: ["description", "notes", "financeNotes", "finances"]
      .map((field) => textOf(system.text(field)))
      .filter(Boolean)
      .join("\n\n"),
  };
  return {
    ...shipFrom(figures, remarks),
    crewIds: system
      .at("shipPositionActorIds")
      .entries()
      .map(([id]) => id),
  };
}

const SCORES = {
  str: "strength",
  dex: "dexterity",
  end: "endurance",
  int: "intelligence",
  edu: "education",
  soc: "socialStanding",
};

export function twodsixCharacter(actor: UncheckedData): FoundCharacter {
  const remarks = new Remarks();
  const { system } = actor;
  const score = (field: string): Record<keyof typeof SCORES, number> =>
    recordOf(CHARACTERISTICS, (each) => system.number(`characteristics.${SCORES[each]}.${field}`) ?? 0);
  const skills = itemsOfType(actor, "skills").map((item) => ({
    id: item.text("_id"),
    name: item.label("name"),
    level: item.system.number("value") ?? -1,
    characteristic: characteristicIn(item.system.term("characteristic")),
  }));
  for (const item of itemsOfType(actor, "trait", "spell", "psiability")) remarks.keep(itemLine(item));
  const input = {
    name: actor.text("name"),
    characteristics: score("value"),
    wounds: score("damage"),
    skills: skills
      .filter(({ name, level }) => level >= 0 && name !== "Untrained")
      .map(({ name, level, characteristic }) => ({ name, level, characteristic })),
    linked: isLinked(actor),
    gear: itemsOfType(actor, ...GEAR_TYPES).map((item) =>
      twodsixGear(item, skills.find(({ id, level }) => level >= 0 && id === item.system.text("skill"))?.name),
    ),
    credits: Math.round(system.entered("financeValues.cash") ?? system.number("finances.cash") ?? 0),
    notes: ["description", "bio", "notes", "contacts", "allies", "enemies"]
      .map((field) => textOf(system.text(field)))
      .filter(Boolean)
      .join("\n\n"),
  };
  return characterFrom(input, remarks, sourceIdOf(actor));
}
