import { counted, listed } from '../phrases';
import { type FilterName, longestAllowed, type WordFilter } from './filter';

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
export function contradictionIn(filter: WordFilter, written: WordFilter): string | undefined {
  const clash = lengthClash(filter) ?? letterClash(filter) ?? roomClash(filter);
  if (!clash) return undefined;
  const { some, others, advice } = clash;
  const verb = some.length > 1 ? 'contradict' : 'contradicts';
  return `${describeFilter(written, some)} ${verb} ${describeFilter(written, others)}. ${advice}`;
}

/** `length=5 and topic=food`. */
export function describeFilter(filter: WordFilter, names: readonly FilterName[]): string {
  return listed(names.map((name) => `${name}=${String(filter[name])}`));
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

function letterClash(filter: WordFilter): Clash | undefined {
  const { without } = filter;
  if (without === undefined) return undefined;
  for (const name of ['contains', 'pattern'] as const) {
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

/** A pattern and `contains` need room for their letters, and a pattern with no star has no more. */
function roomClash(filter: WordFilter): Clash | undefined {
  const { length, minLength, maxLength, pattern, contains = '' } = filter;
  if ((pattern === undefined && contains === '') || longestAllowed(filter) === Infinity)
    return undefined;
  const places = [...(pattern ?? '')].filter((place) => place !== '*');
  const fixed = places.filter((place) => place !== '?');
  const unplaced = [...contains].filter((letter) => !fixed.includes(letter));
  const fewest: Bound[] = [
    { names: ['length'], letters: length },
    { names: ['minLength'], letters: minLength },
    { names: ['pattern'], letters: places.length },
    { names: ['contains'], letters: [...contains].length },
    { names: ['contains', 'pattern'], letters: fixed.length + unplaced.length },
  ];
  const most: Bound[] = [
    { names: ['length'], letters: length },
    { names: ['maxLength'], letters: maxLength },
    { names: ['pattern'], letters: pattern?.includes('*') === false ? places.length : undefined },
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
