// The mounts of a generated design.
import type { MountInput } from "../exchange/schema.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { clamp } from "../rules/numbers.ts";
import type { Beam, Missile } from "../rules/weapons/weapon.ts";
import { oneOf } from "./chance.ts";
import type { RoleSpec } from "./roles.ts";

/** The tech level at which each beam comes into use, and what its mounts are called. */
const BEAM_LINES: Readonly<Record<Beam, { readonly techLevel: number; readonly name: string }>> = {
  beamLaser: { techLevel: 7, name: "Laser" },
  pulseLaser: { techLevel: 7, name: "Pulse" },
  plasmaGun: { techLevel: 10, name: "Plasma" },
  particleBeam: { techLevel: 11, name: "Particle" },
  fusionGun: { techLevel: 12, name: "Fusion" },
  xrayLaser: { techLevel: 13, name: "X-ray" },
  mesonGun: { techLevel: 14, name: "Meson" },
};

/** The tonnage that earns one of each, and the most that a sheet stays readable with. */
const HEAVY_MOUNTS = [
  { kind: "spinal", tons: 15_000, most: 1, beams: ["particleBeam", "mesonGun"] },
  { kind: "bay", tons: 2500, most: 8, beams: ["particleBeam", "fusionGun"] },
  { kind: "barbette", tons: 700, most: 4, beams: ["plasmaGun", "particleBeam", "fusionGun"] },
] as const;

export type Battery = MountInput & { readonly count: number };

function missileFor(tons: number, techLevel: number): Missile {
  if (tons >= 15_000 && techLevel >= 12) return "nuclear";
  return tons >= 1500 ? "large" : "standard";
}

/** What the ship would carry if the hull had room, with what it would least give up first. */
export function wantedMounts(dice: Dice, role: RoleSpec, tons: number, techLevel: number): Battery[] {
  const known = (beams: readonly Beam[]): Beam[] => beams.filter((beam) => BEAM_LINES[beam].techLevel <= techLevel);
  const beam = oneOf(dice, known(role.beams));
  const { name } = BEAM_LINES[beam];
  if (tons < 100) {
    const weapons = tons < 25 ? 1 : oneOf(dice, [1, 2]);
    const guns: Battery =
      tons < 50
        ? { name: `${name} gun`, kind: "fixed", count: 1, weapons: { [beam]: weapons } }
        : { name: `${name} turret`, count: 1, weapons: { [beam]: weapons } };
    const tubes: Battery = { name: "Missile tubes", kind: "tubes", count: 1, weapons: { missileRack: weapons } };
    return role.missiles > 0.5 ? [tubes, guns] : [guns];
  }

  // A turret for each 100 tons, and fewer past 600, where the area goes to heavier mounts.
  const hardpoints = Math.min(tons / 100, 6 * (tons / 600) ** 0.25);
  const turrets = Math.max(1, Math.round(hardpoints * role.armed));
  const each = oneOf(dice, tons < 300 || role.armed < 0.6 ? [1, 2, 3] : [2, 3]);
  const launchers = Math.round(turrets * role.missiles);
  const sand = Math.floor(turrets / 4) || (hardpoints >= 3 ? oneOf(dice, [0, 1]) : 0);
  const heavy = HEAVY_MOUNTS.flatMap(({ kind, beams, ...earned }): Battery[] => {
    const count = role.heavy ? Math.min(earned.most, Math.floor(tons / earned.tons)) : 0;
    if (count === 0) return [];
    if (kind === "bay" && role.missiles > 0.5)
      return [{ name: "Missile bay", kind, count, missile: missileFor(tons, techLevel), weapons: { missileRack: 8 } }];
    const gun = known(beams).length > 0 ? oneOf(dice, known(beams)) : beam;
    return [
      { name: `${BEAM_LINES[gun].name} ${kind === "spinal" ? "lance" : kind}`, kind, count, weapons: { [gun]: 1 } },
    ];
  });
  const tubes: Battery = {
    name: "Missile tubes",
    kind: "tubes",
    count: launchers,
    missile: role.heavy ? missileFor(tons, techLevel) : "standard",
    weapons: { missileRack: each },
  };
  const guns: Battery = {
    name: `${name} turret`,
    count: Math.max(1, turrets - launchers - sand),
    weapons: { [beam]: each },
  };
  const casters: Battery = { name: "Sand turret", count: sand, weapons: { sandcaster: clamp(turrets - 1, 2, 3) } };
  return [...(role.missiles > 0.5 ? [tubes, guns] : [guns, tubes]), ...heavy, casters].filter(({ count }) => count > 0);
}
