/**
 * Who gets each of a crew's characters, given who holds each now, and how many others each player who is here has. A
 * player with no other keeps the first that they hold. The rest go to whoever has fewest, their holder among equals.
 */
export function shareOut<Player>(
  holders: readonly (Player | undefined)[],
  here: ReadonlyMap<Player, number>,
): Player[] {
  const counts = new Map(here);
  const countOf = (player: Player): number => counts.get(player) ?? Infinity;
  const take = (player: Player): Player => {
    counts.set(player, countOf(player) + 1);
    return player;
  };
  const kept = holders.map((holder) => (holder !== undefined && countOf(holder) === 0 ? take(holder) : undefined));
  return holders.flatMap((holder, index) => {
    const keeper = kept[index];
    if (keeper !== undefined) return [keeper];
    const rank = (player: Player): number => countOf(player) - (player === holder ? 0.5 : 0);
    return [...counts.keys()]
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 1)
      .map(take);
  });
}
