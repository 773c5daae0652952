import type { MountGroup } from "../../../../battle/reports/diagram.ts";
import { outdoneAt, skillsFor } from "../../../../rules/character/posting.ts";
import { healthOf } from "../../../../rules/character/wounds.ts";
import { PROGRAMS, type ProgramKind } from "../../../../rules/programs/catalog.ts";
import {
  isUnmanned,
  skillAt,
  type Skill,
  type SkillLevel,
  type Crewman,
  type Station,
} from "../../../../rules/ship/crew.ts";
import { unnumbered, WEAPONS, type Mount } from "../../../../rules/ship/mount.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import { isLaunched, MAX_RANGE, weaponName, type WeaponDefinition } from "../../../../rules/weapons/weapon.ts";
import { listText, percent, signedText, t, valueText } from "../../../platform/words/words.ts";

export function skillText(skill: Skill, level: SkillLevel): string {
  return t(level === null ? "ship.noSkill" : "ship.skillLevel", { skill: t(`skill.${skill}`), level: level ?? 0 });
}

export interface ServiceText {
  readonly who: string;
  /** "" where nobody serves. */
  readonly skill: string;
  /** That the ship's own crew is better at it than a character who could take it. */
  readonly outdoes: string | undefined;
}

/** A character who is down keeps the station, so the owner must be able to see that it wants somebody else. */
function holderText({ name, scores }: Crewman): string {
  const health = scores && healthOf(scores);
  return health === "unconscious" || health === "dead" ? t("ship.down", { name, health: t(`health.${health}`) }) : name;
}

/** Who serves a station, and how well. */
export function serviceText(ship: Ship, station: Station): ServiceText {
  if (isUnmanned(ship, station)) return { who: t("ship.unmanned"), skill: "", outdoes: undefined };
  const [skill] = skillsFor(station);
  const holder = ship.crew[station];
  const outdone = outdoneAt(ship, station);
  return {
    who: holder ? holderText(holder) : t("ship.ownCrew"),
    skill: skillText(skill, skillAt(ship, station, skill)),
    outdoes: outdone && t("ship.outdoes", { name: outdone.name, skill: skillText(skill, outdone.skills[skill] ?? 0) }),
  };
}

/** What sets a weapon apart besides its figures, or "". */
export function traitsText(weapon: WeaponDefinition): string {
  const { range, strikes } = weapon;
  const flags = isLaunched(weapon) ? (["hardened"] as const) : (["laser", "traceless"] as const);
  const systems = listText(strikes.map((system) => t(`struck.${system}`)));
  return [
    ...flags.filter((flag) => weapon[flag]).map((flag) => t(`weaponTrait.${flag}`)),
    ...(weapon.armor === "ignored" ? [t("weaponTrait.armor")] : []),
    ...(range < MAX_RANGE ? [t("weaponTrait.range", { range })] : []),
    ...(systems ? [t("weaponTrait.strikes", { systems })] : []),
  ].join(" · ");
}

export function weaponsText({ weapons, houseWeapons, arc, burntOut }: Mount): string {
  const held = [
    ...WEAPONS.map((weapon) => ({ name: t(`weapon.${weapon}`), count: weapons[weapon] })),
    ...houseWeapons.map(({ weapon, count }) => ({ name: valueText(weaponName(weapon)), count })),
  ];
  const fitted = held
    .filter(({ count }) => count > 0)
    .map((each) => (each.count === 1 ? each.name : t("ship.times", each)));
  if (burntOut > 0) fitted.push(t("orders.burntOut", { count: burntOut }));
  const text = listText(fitted, "unit") || t("ship.noWeapons");
  return arc === "all" ? text : `${text} · ${t(`mountArc.${arc}`)}`;
}

export function programText(kind: ProgramKind): string {
  const { family, effect } = PROGRAMS[kind];
  const evasion = effect > 1 ? "evadeFlat" : "evadeShare";
  const job = family === "maneuver" && effect > 0 ? evasion : family;
  return t(`programJob.${job}`, { effect, dm: signedText(effect), share: percent(effect) });
}

/** Mounts that differ in name by more than a number go by their kind. */
export function mountsText(mounts: MountGroup): string {
  const [{ name, kind }] = mounts;
  if (mounts.length === 1) return name;
  const isAlike = mounts.every((mount) => unnumbered(mount.name) === unnumbered(name));
  return t("ship.times", { count: mounts.length, name: isAlike ? unnumbered(name) : t(`mountKind.${kind}`) });
}
