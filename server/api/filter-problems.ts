// Why a draw is refused, and what would work instead.

import { counted, listed } from '@engine/phrases';
import { contradictionIn, describeFilter } from '@engine/words/contradictions';
import { namesIn, type WordFilter } from '@engine/words/filter';
import { compoundLetterIn, FILTER_NAMES, FILTER_PARAMETERS } from '@engine/words/filter-parameters';
import { countWords } from '@engine/words/search';
import { Problem, quoted, suggestion } from '../middleware/problem';
import type { WordsQuery } from './schemas';
import type { ServedList } from './served-list';

const RHYME_SUGGESTIONS = 3;

/** Throws a 400 for a filter that contradicts itself, or asks for what the list doesn't know. */
export function checkFilter(list: ServedList, filter: WordFilter, written: WordFilter): void {
  const fault =
    compoundLetterIn(written, list.language) ??
    contradictionIn(filter, written) ??
    missingData(list, filter) ??
    unknownValue(list, filter);
  if (fault !== undefined) throw new Problem(400, fault);
}

function missingData({ id, lacks }: ServedList, filter: WordFilter): string | undefined {
  const names = lacks.filter((name) => filter[name] !== undefined);
  if (names.length === 0) return undefined;
  const data = names.flatMap((name) => FILTER_PARAMETERS[name].needs?.noun ?? []);
  const usable = FILTER_NAMES.filter((name) => !lacks.includes(name));
  return (
    `The list ${id} has no ${listed(data, 'or')}, so ${listed(names)} can't be used on it. ` +
    `Its filters are ${listed(usable)}.`
  );
}

function unknownValue(list: ServedList, filter: WordFilter): string | undefined {
  const { id, topics, editions, rhymable } = list;
  const { topic, edition, rhymesWith } = filter;
  if (topic !== undefined && !topics.has(topic)) {
    const unknown = `There is no topic ${quoted(topic)}${suggestion(topic, topics.keys())}`;
    return `${unknown} The list ${id} has ${listed([...topics.keys()])}.`;
  }
  if (edition !== undefined && !editions.includes(edition)) {
    return `edition must be ${listed(editions.map(String), 'or')} on the list ${id}, not '${edition}'.`;
  }
  if (rhymesWith !== undefined && !rhymable.has(rhymesWith)) {
    const near = list.nearestAnswers(rhymesWith, RHYME_SUGGESTIONS).filter((w) => rhymable.has(w));
    const advice = `Try ${listed([...near, 'a common word with the same ending'], 'or')}.`;
    return `rhymesWith must be a word whose sound is known, not ${quoted(rhymesWith)}. ${advice}`;
  }
  return undefined;
}

/** Says what was asked for, and what the list has instead. */
export function tooFew(
  list: ServedList,
  query: WordsQuery,
  drawn: WordFilter,
  matches: number,
): Problem {
  const asked = describeFilter(
    query,
    FILTER_NAMES.filter((name) => query[name] !== undefined),
  );
  const shortfall =
    matches === 0
      ? `No word in the list ${list.id} matches ${asked}.`
      : `count=${query.count} is too many: the list ${list.id} has only ` +
        `${counted(matches, 'word')}${asked && ` for ${asked}`}. Make count at most ${matches}.`;
  const advice = shorterWordsAdvice(list, query, drawn) + leaveOutAdvice(list, query, drawn);
  return new Problem(404, `${shortfall}${matches === 0 ? describeList(list, query) : ''}${advice}`);
}

/** What the whole list has, in the terms that were asked in. */
function describeList({ index }: ServedList, { difficulty, syllables }: WordFilter): string {
  // The words of a group share their length and difficulty, which spares a scan.
  const groups = index.filter(([word]) => word?.difficulty === (difficulty ?? word?.difficulty));
  if (groups.length === 0) {
    const levels = new Set(index.flatMap(([word]) => word?.difficulty ?? []));
    return ` It has only ${listed([...levels])} words.`;
  }
  const [field, values] =
    syllables === undefined
      ? ['length', groups.flatMap(([word]) => word?.length ?? [])]
      : ['syllables', groups.flat().flatMap((word) => word.syllables ?? [])];
  const count = counted(countWords(groups, {}), difficulty ? `${difficulty} word` : 'word');
  return ` It has ${count} (${field} ${ranges([...new Set(values)].sort((a, b) => a - b))}).`;
}

/** The list's usual length may be what stands in the way. */
function shorterWordsAdvice({ index }: ServedList, query: WordsQuery, drawn: WordFilter): string {
  if (query.minLength === drawn.minLength) return '';
  const more = countWords(index, {
    ...drawn,
    minLength: undefined,
    maxLength: (drawn.minLength ?? 1) - 1,
  });
  return more > 0 ? ` minLength=1 adds ${counted(more, 'shorter word')}.` : '';
}

/** Names a filter that the draw would succeed without. */
function leaveOutAdvice({ index }: ServedList, query: WordsQuery, drawn: WordFilter): string {
  const names = namesIn(query);
  if (names.length < 2) return '';
  const blocking = names.findLast(
    (name) => countWords(index, { ...drawn, [name]: undefined }) >= (query.count ?? 1),
  );
  return blocking ? ` Leaving out ${blocking} would work.` : '';
}

/** `3, 4, 5, 8` gives `3-5, 8`. */
function ranges(ascending: readonly number[]): string {
  const firsts = ascending.filter((number) => !ascending.includes(number - 1));
  const lasts = ascending.filter((number) => !ascending.includes(number + 1));
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`))
    .join(', ');
}
