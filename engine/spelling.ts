/** The insertions, deletions, changes and swaps of neighbours that turn one text into another. */
export function editDistance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        (above[column] ?? Infinity) + 1,
        (current[column - 1] ?? Infinity) + 1,
        (above[column - 1] ?? Infinity) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (twoAbove[column - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [twoAbove, above] = [above, current];
  }
  return above[to.length] ?? 0;
}

/** The name to offer in a "did you mean", if one is near enough to be worth offering. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let limit = Math.max(2, Math.floor(typed.length / 3));
  for (const name of names) {
    if (Math.abs(name.length - typed.length) > limit) continue;
    const distance = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (distance <= limit && distance < Math.max(typed.length, name.length)) {
      nearest = name;
      limit = distance - 1;
    }
  }
  return nearest;
}
