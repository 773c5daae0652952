// What each class of port can do for a ship.
import type { QuoteLine } from "../../rules/port/quote.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import type { Atlas } from "../../rules/worlds/atlas.ts";
import { profileOf, type Starport } from "../../rules/worlds/profile.ts";
import type { Address } from "../../rules/worlds/world.ts";
import { fuelSold } from "../trade/fuel-sold.ts";

/** The poorest port that does each kind of work. Letters sort from the best port to the worst. */
const POOREST_PORT: Readonly<Record<Exclude<QuoteLine["work"], "fuel">, Starport>> = {
  replace: "B",
  refit: "B",
  missiles: "C",
  rounds: "C",
  sand: "C",
  repair: "D",
  hire: "E",
};

/** Why the work cannot be done there. A ship that is not on the star map is at a port that does everything. */
export function workRefusal(atlas: Atlas, at: Address, { work }: Pick<QuoteLine, "work">): Refusal | null {
  if (!atlas.hexAt(at)) return null;
  const world = atlas.worldAt(at);
  if (!world) return refusal("yard.noPort");
  const { starport } = profileOf(world.uwp);
  if (work !== "fuel") {
    const needed = POOREST_PORT[work];
    return starport && starport <= needed ? null : refusal("yard.needsClass", { starport: needed });
  }
  const sold = fuelSold(starport);
  if (sold.includes("refined")) return null;
  return refusal(sold.length > 0 ? "yard.onlyUnrefined" : "yard.noFuel");
}
