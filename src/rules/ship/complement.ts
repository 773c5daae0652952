// The nameless hands aboard a ship, besides the characters at its stations. A rule of our own.
import type { Crewman } from "./crew.ts";
import { openHits, workingLevel, type DamageLevel } from "./damage.ts";
import { beamsOf } from "./mount.ts";
import { builtThrust, CREW_HITS, ratingsOf } from "./ratings.ts";
import { isSmallCraft, type Hands, type Ship } from "./ship.ts";

export const NO_HANDS: Hands = { crew: 0, marines: 0 };

/** Shown as `VB.complement.kind.<kind>`. */
export type ShipKind = "craft" | "civil" | "raider" | "warship";

const MERCHANT_HOLD = 0.3;
const RAIDER_HOLD = 0.15;
const TONS_PER_FIGHTING_MOUNT = 150;

const LOST_AT_LEVEL: Readonly<Record<DamageLevel, number>> = {
  none: 0,
  light: 1 / 6,
  severe: 1 / 3,
  critical: 1,
  destroyed: 1,
};

/** What the design says that it is for. A fighting ship with room for plunder is a raider. */
export function shipKindOf(ship: Ship): ShipKind {
  if (isSmallCraft(ship)) return "craft";
  const armed = ship.mounts.filter((mount) => mount.weapons.missileRack > 0 || beamsOf(mount).length > 0).length;
  const hold = ship.capacity.cargo / ship.tons;
  const fights = armed >= 2 && (ship.armor !== "EE" || armed * TONS_PER_FIGHTING_MOUNT >= ship.tons);
  if (!fights || hold >= MERCHANT_HOLD) return "civil";
  return hold >= RAIDER_HOLD && builtThrust(ship) > 0 ? "raider" : "warship";
}

function berthsOf(ship: Ship): Hands {
  const { tons, mounts } = ship;
  const kind = shipKindOf(ship);
  if (kind === "craft") return { crew: Math.ceil(tons / 30), marines: 0 };
  if (kind === "civil") return { crew: Math.ceil(2 * Math.sqrt(tons / 50)) + mounts.length, marines: 0 };
  return {
    crew: 3 + Math.ceil(tons / 50) + mounts.length,
    marines: Math.floor(tons / (kind === "raider" ? 30 : 100)),
  };
}

/** Each character once, however many stations they hold. */
export function charactersAboard({ crew }: Ship): Crewman[] {
  return [...new Map(Object.values(crew).flatMap((each) => (each ? [[each.ref, each] as const] : []))).values()];
}

/** What its size and kind call for, less the places that characters fill. */
export function usualComplement(ship: Ship): Hands {
  if (ship.namedCrewOnly) return NO_HANDS;
  const { crew, marines } = berthsOf(ship);
  return { crew: Math.max(0, crew - charactersAboard(ship).length), marines };
}

/** With nobody lost or hurt. */
export function fullComplement(ship: Ship): Hands {
  const usual = usualComplement(ship);
  return { crew: ship.complement.crew ?? usual.crew, marines: ship.complement.marines ?? usual.marines };
}

/** Those who are fit now, after losses and crew hits. */
export function complementOf(ship: Ship): Hands {
  const { crew: harm } = ship.damage;
  if (ratingsOf(ship).wreck === "destroyed") return NO_HANDS;
  const hurt = openHits(harm) / CREW_HITS + LOST_AT_LEVEL[workingLevel(harm)];
  const full = fullComplement(ship);
  const fit = (rank: keyof Hands): number =>
    Math.max(0, full[rank] - ship.losses[rank] - Math.round(full[rank] * hurt));
  return { crew: fit("crew"), marines: fit("marines") };
}

export function headcount({ crew, marines }: Hands): number {
  return crew + marines;
}

/** The places that stand empty until a port fills them. Those hurt by crew hits come back with that repair. */
export function vacanciesOf(ship: Ship): Hands {
  const full = fullComplement(ship);
  return { crew: Math.min(full.crew, ship.losses.crew), marines: Math.min(full.marines, ship.losses.marines) };
}

/** Takes hands off the ship, killed or sent away, and at most those who are fit. A negative number brings some back. */
export function withLosses(ship: Ship, lost: Partial<Hands>): Ship {
  const [fit, empty] = [complementOf(ship), vacanciesOf(ship)];
  const after = (rank: keyof Hands): number => Math.max(0, empty[rank] + Math.min(fit[rank], lost[rank] ?? 0));
  return { ...ship, losses: { crew: after("crew"), marines: after("marines") } };
}
