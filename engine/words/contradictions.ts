import { counted, listed } from '../phrases';
import { type FilterName, longestAllowed, type WordFilter } from './filter';

/** What one or two filters say about a word's length. */
interface Bound {
  readonly names: readonly FilterName[];
  readonly letters: number | undefined;
}

/** Says why no word of any list could match, and what to change, if that is so. */
export function contradictionIn(filter: WordFilter): string | undefined {
  return lengthClash(filter) ?? letterClash(filter) ?? roomClash(filter);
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

function lengthClash(filter: WordFilter): string | undefined {
  const clash = LENGTH_ORDER.find(([low, high]) => (filter[low] ?? 0) > (filter[high] ?? Infinity));
  if (!clash) return undefined;
  const [low, high] = clash;
  return `${contradicts(filter, [low], [high])} Make ${low} at most ${high}, or leave one out.`;
}

function letterClash(filter: WordFilter): string | undefined {
  const { without } = filter;
  if (without === undefined) return undefined;
  for (const name of ['contains', 'pattern'] as const) {
    const shared = [...without].filter((letter) => filter[name]?.includes(letter));
    if (shared.length > 0) {
      return `${contradicts(filter, [name], ['without'])} Take ${listed(shared)} out of one of them.`;
    }
  }
  return undefined;
}

/** A pattern and `contains` need room for their letters, and a pattern with no star has no more. */
function roomClash(filter: WordFilter): string | undefined {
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
      const others = needing.filter((name) => !limiting.includes(name));
      return (
        `${contradicts(filter, others, limiting)} The word would need ${counted(needed, 'letter')}, ` +
        `and may have only ${limit}. Ask for fewer letters, allow more, or leave one out.`
      );
    }
  }
  return undefined;
}

function contradicts(
  filter: WordFilter,
  some: readonly FilterName[],
  others: readonly FilterName[],
): string {
  const verb = some.length > 1 ? 'contradict' : 'contradicts';
  return `${describeFilter(filter, some)} ${verb} ${describeFilter(filter, others)}.`;
}
