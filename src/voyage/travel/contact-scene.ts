// What a contact is made of: its ships' kind and temper, and the world behind them.
import { profileOf } from "../../rules/worlds/profile.ts";
import type { World } from "../../rules/worlds/world.ts";
import type { ContactKind } from "../state/contact.ts";

/** The party's usual odds against ships that come for a fight, by the zone. */
const ODDS = { green: "easy", amber: "fair", red: "hard" } as const;

interface ContactPart {
  readonly ships: "pirates" | "patrol" | "navy" | "merchants";
  /** Whether it means harm from the start. */
  readonly isHostile: boolean;
  /** One ship, whatever the party's strength. */
  readonly isLone?: boolean;
  readonly isAmbush?: boolean;
  readonly isAdrift?: boolean;
}

export const CONTACT_PARTS: Readonly<Record<ContactKind, ContactPart>> = {
  pirates: { ships: "pirates", isHostile: true },
  decoy: { ships: "pirates", isHostile: true, isAmbush: true },
  warships: { ships: "navy", isHostile: true },
  patrol: { ships: "patrol", isHostile: false },
  customs: { ships: "patrol", isHostile: false, isLone: true },
  traders: { ships: "merchants", isHostile: false, isLone: true },
  distress: { ships: "merchants", isHostile: false, isLone: true, isAdrift: true },
};

export function usualOdds({ zone }: World): (typeof ODDS)[keyof typeof ODDS] {
  return ODDS[zone];
}

export interface ContactPlanet {
  readonly look: "garden" | "desert" | "ocean" | "ice" | "moon" | "volcanic" | "giant";
  readonly gravity: number;
  readonly atmosphere: boolean;
  readonly large: boolean;
}

export const GAS_GIANT: ContactPlanet = { look: "giant", gravity: 2, atmosphere: true, large: true };

/** A world of this size pulls 1 G. */
const USUAL_SIZE = 8;
const LARGE_SIZE = 12;
const MOST_GRAVITY = 2;

function lookOf(atmosphere: number, water: number): ContactPlanet["look"] {
  if (atmosphere <= 1) return water > 0 ? "ice" : "moon";
  if (atmosphere >= 10) return "volcanic";
  return water <= 2 ? "desert" : water >= 9 ? "ocean" : "garden";
}

export function planetOf({ uwp }: World): ContactPlanet {
  const profile = profileOf(uwp);
  const [size, atmosphere, water] = [profile.size ?? USUAL_SIZE, profile.atmosphere ?? 6, profile.water ?? 6];
  return {
    look: lookOf(atmosphere, water),
    gravity: Math.min(MOST_GRAVITY, Math.round((size / USUAL_SIZE) * 4) / 4),
    atmosphere: atmosphere > 1,
    large: size >= LARGE_SIZE,
  };
}
