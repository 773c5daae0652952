// The ships from which a kind of opposition is drawn.
import type { Stance } from "../battle/ship/autopilot.ts";
import { catalogShip, type ShipSlug } from "../exchange/catalog.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { combatRating } from "../rules/orders/combat-rating.ts";
import { canStillFire, workingBeamMounts } from "../rules/ship/arms.ts";
import { armorRank } from "../rules/ship/protection.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { isSmallCraft, type Ship } from "../rules/ship/ship.ts";
import { isRefusal, type Result } from "../rules/words.ts";
import { oneOf } from "./chance.ts";
import { designShip, type DesignedShip, type Role } from "./design.ts";

/** Named by `VB.opposition.kind.<id>`. */
export const KINDS = ["pirates", "patrol", "navy", "merchants"] as const;
export type Kind = (typeof KINDS)[number];

/** A ship of the world or of another compendium. */
export interface Candidate {
  /** The caller's own name for it, such as a UUID. */
  readonly key: string;
  readonly sheet: Ship;
  /** Left out, they are judged from its design. */
  readonly kinds?: readonly Kind[];
}

export type Source =
  | { readonly from: "catalog"; readonly slug: ShipSlug }
  | { readonly from: "candidate"; readonly key: string }
  | { readonly from: "design"; readonly design: DesignedShip };

export interface Hull {
  readonly source: Source;
  readonly sheet: Ship;
  readonly stance: Stance;
}

interface Roster {
  readonly slugs: readonly ShipSlug[];
  readonly roles: readonly Role[];
}

const ROSTERS: Readonly<Record<Kind, Roster>> = {
  pirates: { slugs: ["skiff", "raider", "corsair", "decoy", "marauder"], roles: ["raider"] },
  patrol: {
    slugs: ["interceptor", "gunboat", "picket", "cutter", "revenue", "guardship", "escort", "monitor"],
    roles: ["patrol"],
  },
  navy: {
    // prettier-ignore
    slugs: ["fighter", "interceptor", "bomber", "gunboat", "corvette", "torpedo", "frigate", "lancer", "destroyer",
      "cruiser", "carrier", "battlecruiser", "battleship"],
    roles: ["warship", "missileBoat"],
  },
  merchants: {
    slugs: ["prospector", "trader", "packet", "liner", "freighter", "gunboat", "escort"],
    roles: ["merchant", "escort"],
  },
};

// prettier-ignore
const TONNAGES = [10, 20, 40, 60, 100, 150, 200, 300, 400, 600, 800, 1200, 2000, 3000, 5000, 10_000, 20_000, 50_000,
  100_000, 300_000, 1_000_000];
const DESIGN_SEEDS = Array.from({ length: 216 }, (_, index) => index);

function isMerchant(ship: Ship): boolean {
  const isWarlike = ship.armor !== "EE" && ratingsOf(ship).thrust >= 3;
  return (
    !isWarlike &&
    !isSmallCraft(ship) &&
    (ship.capacity.cargo >= ship.tons / 4 || (ratingsOf(ship).thrust <= 2 && armorRank(ship.armor) <= 1))
  );
}

/** Who would fly such a ship. */
export function kindsOf(ship: Ship): Kind[] {
  if (isMerchant(ship)) return ["merchants"];
  const armor = armorRank(ship.armor);
  const suits: Record<Kind, boolean> = {
    pirates: ship.tons <= 2000 && armor <= 2,
    patrol: ship.tons <= 3000,
    navy: armor >= 1 || isSmallCraft(ship) || ship.tons > 1000,
    merchants: false,
  };
  return KINDS.filter((kind) => suits[kind]);
}

function stanceFor(kind: Kind, ship: Ship): Stance {
  if (workingBeamMounts(ship).length === 0) return "keepRange";
  if (kind === "merchants") return isMerchant(ship) ? "keepRange" : "escort";
  return kind === "pirates" && !isSmallCraft(ship) ? "board" : "attack";
}

export interface HullChoice {
  readonly kind: Kind;
  readonly candidates: readonly Candidate[];
  readonly catalog: boolean;
  readonly designs: boolean;
  readonly techLevel: number;
}

function designedHulls(dice: Dice, { kind, techLevel }: HullChoice): Result<Hull[]> {
  const hulls: Hull[] = [];
  for (const usual of ROSTERS[kind].roles) {
    for (const tons of TONNAGES) {
      const role = usual === "warship" && tons < 100 ? "fighter" : usual;
      const design = designShip({ role, tons, techLevel, seed: oneOf(dice, DESIGN_SEEDS) * tons + hulls.length });
      if (isRefusal(design)) return design;
      hulls.push({ source: { from: "design", design }, sheet: design.sheet, stance: design.stance });
    }
  }
  return hulls;
}

/** Only those that can fly and fight. */
export function hullsFor(dice: Dice, choice: HullChoice): Result<Hull[]> {
  const { kind } = choice;
  const hull = (source: Source, sheet: Ship): Hull => ({ source, sheet, stance: stanceFor(kind, sheet) });
  const designed = choice.designs ? designedHulls(dice, choice) : [];
  if (isRefusal(designed)) return designed;
  return [
    ...choice.candidates
      .filter(({ sheet, kinds = kindsOf(sheet) }) => kinds.includes(kind))
      .map(({ key, sheet }) => hull({ from: "candidate", key }, sheet)),
    ...(choice.catalog ? ROSTERS[kind].slugs : []).map((slug) => hull({ from: "catalog", slug }, catalogShip(slug))),
    ...designed,
  ].filter(({ sheet }) => canStillFire(sheet) && combatRating(sheet) > 0 && ratingsOf(sheet).thrust > 0);
}
