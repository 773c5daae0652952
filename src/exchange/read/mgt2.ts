// Actors exported from JDR-Ninja's MGT2 system, which is not mgt2e.
import { CHARACTERISTICS, type Characteristic } from "../../rules/character/characteristics.ts";
import { recordOf, sum } from "../../rules/numbers.ts";
import type { CharacterInput, MountInput, ShipInput } from "../schema.ts";
import { spaced } from "../text.ts";
import { itemsOfType, type UncheckedData } from "../unchecked-data.ts";
import { armamentIn, missileIn, mountKindIn, mountWith, weaponIn } from "./armament.ts";
import { characterFrom } from "./character.ts";
import { shipFrom } from "./figures.ts";
import { textOf } from "./html.ts";
import { profileDigit } from "./numbers.ts";
import {
  ammunitionOf,
  characteristicIn,
  diceIn,
  gearOf,
  isLinked,
  itemLine,
  quantityOf,
  rangeIn,
  sourceIdOf,
  wholeAt,
} from "./other-systems.ts";
import { Remarks, Unreadable, type FoundCharacter, type FoundShip } from "./reading.ts";
import {
  armorOfPoints,
  computerOfProcessing,
  configurationIn,
  materialIn,
  sensorClassIn,
  streamliningIn,
} from "./terms.ts";
import { listedWeapon } from "./weapon-words.ts";

/** The name of the Actor with an id, if it came in the same file. */
export type NameOfActor = (id: string) => string | undefined;

const idIn = (uuid: string): string => uuid.split(".").at(-1) ?? "";

function notesOf({ system }: UncheckedData, ...fields: string[]): string {
  return fields
    .map((field) => textOf(system.text(field)))
    .filter(Boolean)
    .join("\n\n");
}

/** A ship that was typed in from a book may name its weapons only in the labels of its mounts. */
function labelledMounts(type: string, label: string, remarks: Remarks): MountInput[] {
  const { mounts } = weaponIn(label)
    ? armamentIn(mountKindIn(label) ? label : `${type || "turret"} (${label})`, remarks)
    : { mounts: [] };
  remarks.assume(mounts.length > 0 ? "weaponsFromLabel" : "emptyMount", { text: label || type });
  return mounts;
}

/** A mount lists an item's id once for each weapon that it holds. */
function mountsOf(actor: UncheckedData, remarks: Remarks): MountInput[] {
  const items = new Map(itemsOfType(actor, "weapon").map((item) => [item.text("_id"), item]));
  const unmounted = new Set(items.values());
  const mounts = actor.system.list("mounts").flatMap((mount) => {
    const [type, label] = [spaced(mount.label("type")), mount.label("label")];
    const fitted = mount.list("weapons").flatMap(({ value }) => {
      const item = items.get(String(value));
      if (!item) return [];
      const weapon = listedWeapon(item.label("name"));
      if (weapon) unmounted.delete(item);
      else remarks.assume("notAWeapon", { text: item.label("name") });
      return weapon ? [{ weapon, name: item.label("name") }] : [];
    });
    if (fitted.length === 0) return labelledMounts(type, label, remarks);
    const built = mountWith(
      mountKindIn(type) ?? "turret",
      fitted.map(({ weapon }) => [weapon, undefined]),
    );
    return [{ ...built, name: label || built.name, missile: missileIn(fitted.map(({ name }) => name).join()) }];
  });
  for (const item of unmounted) remarks.keep(itemLine(item));
  if (mounts.length === 0) remarks.assume("unarmed");
  return mounts;
}

/** A bay holds only a reference to its craft, and the tons that each one takes. */
function craftOf({ system }: UncheckedData, nameOf: NameOfActor, remarks: Remarks): ShipInput["craft"] {
  return system.list("bays").flatMap((bay) => {
    const [tons, quantity] = [bay.entered("capacity"), wholeAt(bay, "count") || 1];
    if (!bay.text("craft")) {
      remarks.keep(`${spaced(bay.label("kind")) || "bay"}${tons ? `, ${tons} tons` : ""} ×${quantity}`);
      return [];
    }
    const named = nameOf(idIn(bay.text("craft")));
    const name = named || (tons ? `${tons}-ton craft` : "Craft");
    if (!named) remarks.assume("unnamedCraft", { name });
    return [{ name, quantity }];
  });
}

export function mgt2Ship(actor: UncheckedData, nameOf: NameOfActor): FoundShip {
  const remarks = new Remarks();
  const { system } = actor;
  const tons = system.number("hull.tons");
  const total = (group: string): number =>
    sum(
      system
        .at(group)
        .entries()
        .map(([grade]) => wholeAt(system.at(group), grade)),
    );
  const tonsOf = ({ system: part }: UncheckedData): number =>
    Math.max(0, part.entered("tonnage.tons") ?? ((part.number("tonnage.percent") ?? 0) * (tons ?? 0)) / 100);
  const [processing, booster] = [system.entered("computer.processing"), system.entered("drives.reactionThrust")];
  if (booster) remarks.assume("boosterLeftOut", { thrust: booster });
  const shape = spaced(system.label("hull.configuration"));
  const parts = itemsOfType(actor, "component").filter((item) => item.label("name"));
  const isSoftware = (item: UncheckedData): boolean => item.system.term("category") === "software";
  for (const item of actor.list("items"))
    if (isSoftware(item) || !["weapon", "component", "role"].includes(item.term("type"))) remarks.keep(itemLine(item));
  for (const screen of system.list("screens"))
    remarks.keep(`${spaced(screen.label("type"))} ×${wholeAt(screen, "count") || 1}`);
  remarks.keep(system.label("hull.shipClass"));

  const figures = {
    name: actor.text("name"),
    tons,
    thrust: system.number("drives.thrust"),
    jump: system.number("drives.jump"),
    computer: processing ? computerOfProcessing(processing, system.flag("computer.bis")) : undefined,
    sensorClass: sensorClassIn(system.label("sensors.grade")),
    armor: armorOfPoints(wholeAt(system, "armour.points"), remarks),
    material: materialIn(system.label("armour.material")),
    configuration: configurationIn(shape),
    streamlining: streamliningIn(shape),
    crewSkill: wholeAt(system, "crewSkill") || undefined,
    mounts: mountsOf(actor, remarks),
    components: parts
      .filter((item) => !isSoftware(item))
      .map((item) => ({ name: itemLine(item), tons: tonsOf(item) * Math.max(0, quantityOf(item)) })),
    capacity: { fuel: system.entered("fuel.tons"), cargo: system.entered("cargo.capacity") },
    particulars: {
      techLevel: wholeAt(system, "tl") || null,
      price: wholeAt(system, "finance.purchase") || null,
      staterooms: total("staterooms"),
      lowBerths: total("lowBerths"),
    },
    craft: craftOf(actor, nameOf, remarks),
    notes: notesOf(actor, "description", "notes"),
  };
  const crewIds = system.list("crew").map((post) => idIn(post.text("actor")));
  return { ...shipFrom(figures, remarks), crewIds: crewIds.filter(Boolean) };
}

const SCORES = {
  str: "strength",
  dex: "dexterity",
  end: "endurance",
  int: "intellect",
  edu: "education",
  soc: "social",
};

/** The system's first releases stored what is left of a score, and its maximum. Later ones store a base and a wound. */
function scoreOf({ system }: UncheckedData, each: Characteristic): { score: number; wound: number } {
  const stored = system.at(`characteristics.${SCORES[each]}`);
  const [base, left] = [stored.number("base"), wholeAt(stored, "value")];
  const score = base ?? Math.max(left, wholeAt(stored, "max"));
  // A referee may enter a character's profile string and leave the scores blank.
  const digit = system.label("personal.ucp").charAt(CHARACTERISTICS.indexOf(each));
  return {
    score: score || Math.max(0, profileDigit(digit)),
    wound: base === undefined ? score - left : Math.min(base, wholeAt(stored, "damage")),
  };
}

function skillNameOf(talent: UncheckedData): string {
  const [name, specialty] = [talent.label("name"), talent.system.label("skill.speciality")];
  return specialty && !name.toLowerCase().includes(specialty.toLowerCase()) ? `${name} (${specialty})` : name;
}

export function mgt2Character(actor: UncheckedData): FoundCharacter {
  const remarks = new Remarks();
  const { system } = actor;
  if (system.term("subType") === "creature") throw new Unreadable("notACharacter", { type: "creature" });
  const skills = itemsOfType(actor, "talent").filter((item) => ["skill", ""].includes(item.system.term("subType")));
  const gear = itemsOfType(actor, "weapon", "armor", "equipment", "item", "computer", "container");
  const skillNames = new Map(skills.map((skill) => [skill.text("_id"), skillNameOf(skill)]));
  const placed = new Set([...skills, ...gear].map(({ value }) => value));
  for (const item of actor.list("items")) if (!placed.has(item.value)) remarks.keep(itemLine(item));
  const input: CharacterInput = {
    name: actor.text("name"),
    characteristics: recordOf(CHARACTERISTICS, (each) => scoreOf(actor, each).score),
    wounds: recordOf(CHARACTERISTICS, (each) => scoreOf(actor, each).wound),
    skills: skills.map((skill) => ({
      name: skillNameOf(skill),
      level: wholeAt(skill.system, "level"),
      characteristic: characteristicIn(skill.system.term("roll.characteristic")),
    })),
    linked: isLinked(actor),
    gear: gear.map((item) => ({
      ...gearOf(item, "cost"),
      armor: wholeAt(item.system, "protection"),
      weapon: {
        ...diceIn(item.system.label("damage")),
        range: rangeIn(
          item.system.flag("range.isMelee")
            ? "melee"
            : `${item.system.label("range.value")} ${item.system.label("range.unit")}`,
        ),
        ...ammunitionOf(wholeAt(item.system, "magazine")),
        skill: skillNames.get(item.system.text("roll.skill") || "none"),
        characteristic: characteristicIn(item.system.term("roll.characteristic")),
      },
    })),
    credits: wholeAt(system, "finance.credits") + wholeAt(system, "finance.cashOnHand"),
    notes: notesOf(actor, "biography", "notes"),
  };
  return characterFrom(input, remarks, sourceIdOf(actor));
}
