// How a ship that nobody plays behaves, unless the GM says otherwise.
import type { Stance } from "../../../../battle/ship/autopilot.ts";
import { catalogEntry, isShipSlug, SHIP_GROUPS } from "../../../../exchange/catalog.ts";
import { kindsOf, type Kind } from "../../../../opposition/hulls.ts";
import { isBuiltArmed } from "../../../../rules/ship/arms.ts";
import { builtThrust } from "../../../../rules/ship/ratings.ts";
import { isSmallCraft, type Ship } from "../../../../rules/ship/ship.ts";

const GROUP_KINDS: readonly (readonly [group: keyof typeof SHIP_GROUPS, kind: Kind])[] = [
  ["Traders, scouts and liners", "merchants"],
  ["Pirates", "pirates"],
  ["Patrol and defense", "patrol"],
  ["Warships", "navy"],
];

/** One of the system's ships is known by its picture and tonnage, whatever it is called. Any other goes by its design. */
export function kindOf(ship: Ship, picture: string | null): Kind {
  const slug = /\/ships\/(\w+)\.svg$/.exec(picture ?? "")?.[1] ?? "";
  const isStock = isShipSlug(slug) && catalogEntry(slug).tons === ship.tons;
  const listed = isStock ? GROUP_KINDS.find(([group]) => slug in SHIP_GROUPS[group])?.[1] : undefined;
  const judged = kindsOf(ship);
  return listed ?? (judged.includes("patrol") ? "patrol" : (judged.at(-1) ?? "navy"));
}

export function usualStance(ship: Ship, kind: Kind): Stance {
  if (builtThrust(ship) === 0) return "orbit";
  if (!isBuiltArmed(ship)) return "flee";
  if (kind === "merchants") return "keepRange";
  return kind === "pirates" && !isSmallCraft(ship) ? "board" : "attack";
}
