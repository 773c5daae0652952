import type { Atlas } from "./atlas.ts";
import { addressOf, type Address } from "./world.ts";

/** The world of that name that is nearest. A name that is on no map stays as it was typed. */
export function placeNamed(atlas: Atlas, typed: string, near: Address): Address {
  const name = typed.trim().toLowerCase();
  const namesakes = atlas.sectors.flatMap(({ id, worlds }) =>
    worlds.filter((world) => world.name.toLowerCase() === name).map(({ hex }) => addressOf(id, hex)),
  );
  const distance = (address: Address): number => atlas.parsecs(near, address) ?? 0;
  return (name && namesakes.sort((a, b) => distance(a) - distance(b))[0]) || typed.trim();
}
