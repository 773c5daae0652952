// Weapons of other games. Each arrives as a house weapon, based on the nearest of ours. docs/sharing.md lists them.
import { isSameJson } from "../../rules/diff.ts";
import { houseWeapon, type WeaponPlan } from "../../rules/weapons/stock.ts";
import { BEAMS, isLaunched, type Beam, type WeaponDefinition } from "../../rules/weapons/weapon.ts";
import type { ShipEntry } from "../schema.ts";
import { keyFromName } from "../weapon-schema.ts";
import { excerpt } from "./reading.ts";

function adopted(name: string, basedOn: Beam, plan: WeaponPlan = {}): WeaponDefinition {
  return houseWeapon({ key: keyFromName(name), name, basedOn, ...plan });
}

const KINETIC = { sand: "ignored", look: "pulses", color: "#d8dee8" } as const;

/** Only the look, and what the name itself promises, sets one apart from its base. */
export const FOREIGN_WORDS: readonly (readonly [RegExp, WeaponDefinition])[] = [
  [
    // Not the "ion" of a drive. The reader has cut the word out of its clause by the time that it stands alone.
    /\bion(?:[ -]?(?:cannon|gun|beam)s?|(?= (?:bay|barbette|turret)|\)|$))/i,
    adopted("Ion cannon", "particleBeam", { strikes: ["power", "electronics"], color: "#7ff5e6" }),
  ],
  [/rail[ -]?guns?/i, adopted("Railgun", "plasmaGun", KINETIC)],
  [/(?:gauss|coil)[ -]?(?:gun|cannon)s?/i, adopted("Gauss gun", "plasmaGun", KINETIC)],
  [/mass[ -]drivers?/i, adopted("Mass driver", "fusionGun", { ...KINETIC, look: "bolt" })],
  [/auto[ -]?cannons?|chain[ -]?guns?/i, adopted("Autocannon", "pulseLaser", { ...KINETIC, laser: false })],
  [/disintegrators?/i, adopted("Disintegrator", "mesonGun")],
];

const NO_QUALITY =
  "an?|the|its|with|and|of|in|each|no|x|one|two|three|four|five|six|single|double|dual|twin|triple|quad|turret|mounted|fixed|spinal";

/** What can only be a weapon when it stands in a mount, with the word that says what kind, as in "graviton lance". */
export const SOME_WEAPON = new RegExp(
  String.raw`\b(?:(?!(?:${NO_QUALITY}) )[a-z][a-z-]{2,20}(?<!ing|has|holds|mounts|carries) )?(?:cannon|lance|projector|disruptor|blaster|phaser)s?\b`,
  "gi",
);

/** For a weapon of which nothing is known but its name. */
export function weaponNamed(written: string): WeaponDefinition {
  const name = excerpt(written.trim()).replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return adopted(name, BEAMS[0]);
}

/** Whether it is just what a reader makes of its name. */
export function isKnownOnlyByName(weapon: WeaponDefinition): boolean {
  return [weaponNamed(weapon.name), ...FOREIGN_WORDS.map(([, each]) => each)].some((each) => isSameJson(each, weapon));
}

/** The ship, with a group's own weapons in place of those for which it has only a name. */
export function withOwnWeapons(ship: ShipEntry, own: readonly WeaponDefinition[]): ShipEntry {
  const beams = own.filter((weapon) => !isLaunched(weapon));
  const ownFor = (weapon: WeaponDefinition): WeaponDefinition | undefined =>
    beams.find(({ key }) => key === weapon.key) ?? beams.find(({ name }) => keyFromName(name) === weapon.key);
  const mounts = ship.mounts.map((mount) => {
    const houseWeapons = mount.houseWeapons?.map((each, _, all) => {
      const weapon = isKnownOnlyByName(each.weapon) && ownFor(each.weapon);
      const isFree = weapon && all.every((other) => other === each || other.weapon.key !== weapon.key);
      return isFree ? { ...each, weapon } : each;
    });
    return houseWeapons ? { ...mount, houseWeapons } : mount;
  });
  return { ...ship, mounts };
}
