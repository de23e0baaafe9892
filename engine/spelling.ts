import damerauLevenshtein from 'damerau-levenshtein';
import { countBits } from './bits';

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

const MAX_EDITS = 3;
/** Keeps a search short on a list whose words are all made of the same few letters. */
const MAX_COMPARISONS = 500;
/** Past this length a comparison counts for more, since its cost grows with the square. */
const USUAL_LENGTH = 12;

/**
 * Makes a search for the texts nearest to a misspelt one, nearest first. It measures only those
 * whose length and letters allow them to be near, so it suits a list of any size.
 */
export function nearestFinder(texts: readonly string[]): (typed: string, most: number) => string[] {
  const lengths = Uint16Array.from(texts, ({ length }) => length);
  const letterSets = Int32Array.from(texts, letterSetOf);
  return (typed, most) => {
    const limit = Math.min(MAX_EDITS, Math.max(2, Math.floor(typed.length / 3)));
    const typedSet = letterSetOf(typed);
    const byFewestEdits = Array.from({ length: limit + 1 }, (): string[] => []);
    for (let at = 0; at < texts.length; at++) {
      const longer = (lengths[at] ?? 0) - typed.length;
      const set = letterSets[at] ?? 0;
      // The sum of the two counts below, which rules out nearly every text in one test.
      if (countBits(typedSet ^ set) + Math.abs(longer) > 2 * limit) continue;
      // Each letter that only one of the two has takes an edit, and so does growing to the other's length.
      const fewest = Math.max(
        countBits(typedSet & ~set) + Math.max(0, longer),
        countBits(set & ~typedSet) + Math.max(0, -longer),
      );
      if (fewest <= limit) byFewestEdits[fewest]?.push(texts[at] ?? '');
    }

    const byEdits = byFewestEdits.map((): string[] => []);
    let comparisons = MAX_COMPARISONS * Math.min(1, (USUAL_LENGTH / typed.length) ** 2);
    for (const [fewest, candidates] of byFewestEdits.entries()) {
      for (const text of candidates) {
        const settled = byEdits.reduce(
          (sum, { length }, edits) => (edits <= fewest ? sum + length : sum),
          0,
        );
        if (settled >= most || comparisons-- <= 0) break;
        const edits = editDistance(typed, text);
        if (edits < Math.max(typed.length, text.length)) byEdits[edits]?.push(text);
      }
    }
    return byEdits.flat().slice(0, most);
  };
}

/** A bit for each letter. Letters beyond a–z share bits, which only lets more texts be measured. */
function letterSetOf(text: string): number {
  let set = 0;
  for (let at = 0; at < text.length; at++) set |= 1 << (text.charCodeAt(at) % 32);
  return set;
}
