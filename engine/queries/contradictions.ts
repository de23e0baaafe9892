import { counted, listed } from '../phrases';
import { type FilterName, longestAllowed, type WordFilter } from '../words/filter';
import type { WrittenFilter } from './filter-parameters';

/** What one or two filters say about a word's length. */
interface Bound {
  readonly names: readonly FilterName[];
  readonly letters: number | undefined;
}

interface Clash {
  readonly some: readonly FilterName[];
  readonly others: readonly FilterName[];
  readonly advice: string;
}

/**
 * Says why no word of any list could match, and what to change, if that is so. It quotes the filter
 * as it was `written`, before its letters were folded.
 */
export function contradictionIn(filter: WordFilter, written: WrittenFilter): string | undefined {
  const clash =
    lengthClash(filter) ?? letterClash(filter) ?? strayClash(filter) ?? roomClash(filter);
  if (!clash) return undefined;
  const { some, others, advice } = clash;
  const verb = some.length > 1 ? 'contradict' : 'contradicts';
  return `${describeFilter(written, some)} ${verb} ${describeFilter(written, others)}. ${advice}`;
}

/** `length=5 and topic=food`. */
export function describeFilter(filter: WrittenFilter, names: readonly FilterName[]): string {
  return listed(names.map((name) => `${name}=${shortened(String(filter[name]))}`));
}

/** `exclude` can be very long. */
function shortened(value: string): string {
  return value.replace(/^((?:[^,]*,){5}).*/s, '$1…');
}

const LENGTH_ORDER = [
  ['minLength', 'maxLength'],
  ['minLength', 'length'],
  ['length', 'maxLength'],
] as const;

function lengthClash(filter: WordFilter): Clash | undefined {
  const clash = LENGTH_ORDER.find(([low, high]) => (filter[low] ?? 0) > (filter[high] ?? Infinity));
  if (!clash) return undefined;
  const [low, high] = clash;
  return { some: [low], others: [high], advice: `Make ${low} at most ${high}, or leave one out.` };
}

/** The filters that name letters which a word must have. */
const NEEDING = ['contains', 'pattern', 'anagramOf'] as const;

function letterClash(filter: WordFilter): Clash | undefined {
  const { without } = filter;
  if (without === undefined) return undefined;
  for (const name of NEEDING) {
    const shared = [...without].filter((letter) => filter[name]?.includes(letter));
    if (shared.length > 0) {
      return {
        some: [name],
        others: ['without'],
        advice: `Take ${listed(shared)} out of one of them.`,
      };
    }
  }
  return undefined;
}

/** A letter is needed that the word may not use. */
function strayClash(filter: WordFilter): Clash | undefined {
  for (const limiting of ['letters', 'anagramOf'] as const) {
    const allowed = filter[limiting];
    if (allowed === undefined) continue;
    for (const name of NEEDING) {
      const strays = [...new Set(filter[name])].filter((one) => !`${allowed}?*`.includes(one));
      if (strays.length === 0) continue;
      const advice = `Add ${listed(strays)} to ${limiting}, or change ${name}.`;
      return { some: [name], others: [limiting], advice };
    }
  }
  return undefined;
}

/** A pattern and `contains` need room for their letters, and a pattern with no star has no more. */
function roomClash(filter: WordFilter): Clash | undefined {
  const { length, minLength, maxLength, pattern, anagramOf, contains = '' } = filter;
  if (
    ((pattern ?? anagramOf) === undefined && contains === '') ||
    longestAllowed(filter) === Infinity
  )
    return undefined;
  const places = [...(pattern ?? '')].filter((place) => place !== '*');
  const fixed = places.filter((place) => place !== '?');
  const unplaced = [...contains].filter((letter) => !fixed.includes(letter));
  const anagram: Bound = {
    names: ['anagramOf'],
    letters: anagramOf ? [...anagramOf].length : undefined,
  };
  const fewest: Bound[] = [
    { names: ['length'], letters: length },
    { names: ['minLength'], letters: minLength },
    { names: ['pattern'], letters: places.length },
    { names: ['contains'], letters: [...contains].length },
    { names: ['contains', 'pattern'], letters: fixed.length + unplaced.length },
    anagram,
  ];
  const most: Bound[] = [
    { names: ['length'], letters: length },
    { names: ['maxLength'], letters: maxLength },
    { names: ['pattern'], letters: pattern?.includes('*') === false ? places.length : undefined },
    anagram,
  ];
  for (const { names: needing, letters: needed = 0 } of fewest) {
    for (const { names: limiting, letters: limit = Infinity } of most) {
      if (needed <= limit) continue;
      return {
        some: needing.filter((name) => !limiting.includes(name)),
        others: limiting,
        advice:
          `The word would need ${counted(needed, 'letter')}, and may have only ${limit}. ` +
          'Ask for fewer letters, allow more, or leave one out.',
      };
    }
  }
  return undefined;
}
