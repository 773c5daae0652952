import type { Stance } from "../battle/ship/autopilot.ts";
import { MOUNT_WEIGHT } from "../rules/fire/gunnery/weapons.ts";
import { sum } from "../rules/numbers.ts";
import { gunsIn, WEAPONS, type Mount, type Weapon } from "../rules/ship/mount.ts";
import { armorRank, FACINGS } from "../rules/ship/protection.ts";
import { protectionOf, ratingsOf } from "../rules/ship/ratings.ts";
import type { Ship } from "../rules/ship/ship.ts";
import type { KeyUnder } from "../rules/text-keys.ts";
import { word, type Word } from "../rules/words.ts";

/** A house weapon counts as the one that it is based on. */
function countLike({ weapons, houseWeapons }: Mount, like: Weapon): number {
  return weapons[like] + gunsIn(houseWeapons.filter(({ weapon }) => weapon.basedOn === like));
}

function mainWeapon({ mounts }: Ship): Exclude<Weapon, "sandcaster"> | "none" {
  const weight = (weapon: Weapon): number =>
    sum(mounts.map((mount) => countLike(mount, weapon) * (MOUNT_WEIGHT[mount.kind] ?? 1)));
  const carried = WEAPONS.filter((weapon) => weapon !== "sandcaster").filter((weapon) => weight(weapon) > 0);
  return carried.sort((a, b) => weight(b) - weight(a))[0] ?? "none";
}

/** What the players could best use against it, or must beware of. */
function traitOf(ship: Ship): KeyUnder<"opposition.trait"> {
  const { thrust } = ratingsOf(ship);
  const ranks = FACINGS.map((facing) => armorRank(protectionOf(ship, facing)));
  const weakest = Math.min(...ranks);
  if (ship.mounts.length > 0 && ship.mounts.every(({ arc }) => arc === "forward")) return "bowGuns";
  if (armorRank(protectionOf(ship, "aft")) < Math.max(...ranks)) return "softStern";
  if (weakest >= armorRank("C")) return "armored";
  if (thrust <= 2) return "slow";
  if (weakest === 0) return "thinSkinned";
  return thrust >= 5 ? "fast" : "steady";
}

/** A line on how a ship fights in a stance, from what it carries. */
export function tacticsOf(ship: Ship, stance: Stance): Word {
  const weapon = mainWeapon(ship);
  const way =
    weapon === "none"
      ? "unarmed"
      : stance === "board" || stance === "keepRange" || stance === "escort"
        ? stance
        : "attack";
  return {
    word: `opposition.tactics.${way}`,
    values: {
      thrust: ratingsOf(ship).thrust,
      ...(weapon !== "none" && { weapons: word(`opposition.weapons.${weapon}`) }),
      trait: word(`opposition.trait.${traitOf(ship)}`),
    },
  };
}
