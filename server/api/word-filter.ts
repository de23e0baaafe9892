import { counted, listed } from '@engine/phrases';
import type { WordFilter } from '@engine/words/filter';
import { countWords, type WordIndex } from '@engine/words/pick';
import { DIFFICULTIES, type Word } from '@engine/words/word';
import { Problem } from '../middleware/problem';
import type { WordQuery, WordsQuery } from './schemas';

type Index = WordIndex<Pick<Word, 'difficulty' | 'length'>>;

const LENGTH_ORDER = [
  ['minLength', 'maxLength'],
  ['minLength', 'length'],
  ['length', 'maxLength'],
] as const;

/** Throws a 400 if the lengths contradict each other. */
export function filterOf(query: WordQuery): WordFilter {
  for (const [lower, upper] of LENGTH_ORDER) {
    if ((query[lower] ?? 0) > (query[upper] ?? Infinity)) {
      const clash = `${lower}=${query[lower]} contradicts ${upper}=${query[upper]}.`;
      throw new Problem(400, `${clash} Make ${lower} at most ${upper}, or leave one out.`);
    }
  }
  const { difficulty, length, minLength, maxLength } = query;
  return { difficulty, minLength: length ?? minLength, maxLength: length ?? maxLength };
}

/** Says what was asked for, and what the list has instead. */
export function tooFew(listId: string, index: Index, query: WordsQuery): Problem {
  const asked = (['difficulty', 'length', 'minLength', 'maxLength'] as const)
    .filter((name) => query[name] !== undefined)
    .map((name) => `${name}=${query[name]}`);
  const stock = DIFFICULTIES.map((difficulty) => {
    const count = counted(countWords(index, { difficulty }), `${difficulty} word`);
    const lengths = index.filter((shelf) => shelf.difficulty === difficulty).map((s) => s.length);
    return lengths.length > 0 ? `${count} (length ${ranges(lengths)})` : count;
  });
  const matches = countWords(index, filterOf(query));
  const matching = asked.length > 0 ? ` for ${listed(asked)}` : '';
  const shortfall =
    matches === 0
      ? `No word in the list ${listId} matches ${listed(asked)}.`
      : `count=${query.count} is too many: the list ${listId} has only ` +
        `${counted(matches, 'word')}${matching}. Make count at most ${matches}.`;
  return new Problem(404, `${shortfall} It has ${listed(stock)}.`);
}

/** `3, 4, 5, 8` gives `3-5, 8`. */
function ranges(ascending: readonly number[]): string {
  const firsts = ascending.filter((number) => !ascending.includes(number - 1));
  const lasts = ascending.filter((number) => !ascending.includes(number + 1));
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`))
    .join(', ');
}
