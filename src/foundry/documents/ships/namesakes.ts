// Three copies of one ship must be told apart in the tracker, on the cards and on the map.
import { updateDocument } from "../../platform/casts.ts";

/** The first of a name keeps it, and each later one gets the lowest number that is free, from 2. */
export function numbered(names: readonly string[], taken: readonly string[] = []): string[] {
  const [given, spoken] = [new Set(taken), new Set([...taken, ...names])];
  return names.map((name) => {
    let free = name;
    for (let number = 2; given.has(free) || (free !== name && spoken.has(free)); number++) free = `${name} ${number}`;
    given.add(free);
    return free;
  });
}

/** Renames the tokens of unlinked copies, which go by those names. A linked ship is one of a kind, and is left alone. */
export async function numberCopies(
  tokens: readonly TokenDocument.Implementation[],
  taken: readonly string[] = [],
): Promise<void> {
  const copies = tokens.filter(({ actorLink }) => !actorLink);
  const linked = tokens.filter(({ actorLink }) => actorLink).map(({ name }) => name);
  const names = numbered(
    copies.map(({ name }) => name),
    [...taken, ...linked],
  );
  await Promise.all(
    copies.map(async (token, index) => token.name !== names[index] && updateDocument(token, { name: names[index] })),
  );
}
