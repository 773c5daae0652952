import type { Atlas } from "./atlas.ts";
import { addressOf, type Address } from "./world.ts";

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** By a part of the name, whatever its case and accents, or by hex. Names that start so come first, then the nearest. */
export function worldsMatching(atlas: Atlas, text: string, near: Address): Address[] {
  const wanted = plain(text);
  if (!wanted) return [];
  const found = atlas.sectors.flatMap(({ id, worlds }) =>
    worlds.flatMap(({ name, hex }) => {
      const [known, address] = [hex === wanted ? hex : plain(name), addressOf(id, hex)];
      if (!known.includes(wanted)) return [];
      const rank = known === wanted ? 0 : known.startsWith(wanted) ? 1 : 2;
      return [{ address, rank, parsecs: atlas.parsecs(near, address) ?? 0 }];
    }),
  );
  return found.sort((a, b) => a.rank - b.rank || a.parsecs - b.parsecs).map(({ address }) => address);
}
