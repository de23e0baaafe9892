import damerauLevenshtein from 'damerau-levenshtein';

/** The insertions, deletions, changes and swaps of neighbours that turn one text into another. */
export function editDistance(from: string, to: string): number {
  return damerauLevenshtein(from, to).steps;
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
