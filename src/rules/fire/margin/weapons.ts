import { figuresOf } from "../../weapons/figures.ts";
import { isMissile } from "../common.ts";
import type { Attack } from "../model.ts";
import { doublings } from "./target.ts";

export interface MarginProfile {
  readonly attack: number;
  readonly pen: number;
  readonly dam: number;
}

const FULL_VOLLEY = 3;

/** For guns that fire as one, at a ship or at a missile. */
export function volleyDm(guns: number): number {
  return guns < 2 ? 0 : Math.min(guns, FULL_VOLLEY);
}

export function marginProfile({ weapon }: Attack): MarginProfile {
  const { marginAttack, marginPen, marginDam } = figuresOf(weapon);
  return { attack: marginAttack, pen: marginPen, dam: marginDam };
}

/** Such a weapon makes no penetration roll. */
export function passesArmor({ weapon }: Attack): boolean {
  return weapon.armor !== "counts";
}

/** Guns in one mount either bracket the target or, on a vane, add their energy: +1 for each doubling, as with DAB. */
export function gunsBonus(attack: Attack): MarginProfile {
  const guns = isMissile(attack) ? 1 : attack.count;
  if (attack.mountKind === "vane" && attack.weapon.laser) {
    const focus = Math.round(Math.log2(guns));
    return { attack: 0, pen: focus, dam: focus };
  }
  return { attack: volleyDm(guns), pen: 0, dam: Math.max(0, Math.floor(Math.log2(guns / FULL_VOLLEY))) };
}

/** Bays and spinal mounts grow with their hull, so that they can always hurt a ship of their own size. */
export function mountBonus(attack: Attack): Omit<MarginProfile, "attack"> {
  const growth = doublings(attack.firer);
  if (isMissile(attack)) return attack.mountKind === "bay" ? { pen: 3, dam: Math.max(0, growth - 4) } : NO_BONUS;
  if (attack.mountKind === "spinal") return { pen: 9, dam: Math.max(4, growth - 1) };
  if (attack.mountKind === "bay") return { pen: 6, dam: Math.max(2, growth - 4) };
  return attack.mountKind === "barbette" ? { pen: 2, dam: 1 } : NO_BONUS;
}

const NO_BONUS = { pen: 0, dam: 0 };

const BY_RELATIVE_SPEED: readonly (readonly [upTo: number, rolls: number, force: number])[] = [
  [0, 4, -6],
  [1, 2, -3],
  [3, 0, 0],
  [6, -2, 2],
  [9, -4, 4],
];

/** A fast missile is hard to aim and hard to stop (`rolls`), and strikes harder (`force`, on PEN and DAM). */
export function closingDms(relativeSpeed: number): { rolls: number; force: number } {
  const [, rolls, force] = BY_RELATIVE_SPEED.find(([upTo]) => relativeSpeed <= upTo) ?? [0, -6, 6];
  return { rolls, force };
}
