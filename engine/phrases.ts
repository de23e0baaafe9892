/** `1 guess`, `2 guesses`, `7,000 words`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** Making one takes far longer than using it. */
const listFormats = new Map<string, Intl.ListFormat>();

/** `a`, `a and b`, `a, b and c`. */
export function listed(
  items: readonly string[],
  conjunction: 'and' | 'or' = 'and',
  locale = 'en-GB',
): string {
  const type = conjunction === 'and' ? 'conjunction' : 'disjunction';
  const format = listFormats.get(locale + type) ?? new Intl.ListFormat(locale, { type });
  listFormats.set(locale + type, format);
  return format.format(items);
}

/** `2 in the word, 1 in place, too long`, as console Wordle and the word locks say it. */
export function describeClue(clue: { inWord: number; inPlace: number; length: string }): string {
  return `${clue.inWord} in the word, ${clue.inPlace} in place, ${clue.length}`;
}

/** `cave`, or `cave-2` if that is taken. */
export function numbered(wanted: string, joint: string, taken: readonly string[]): string {
  let free = wanted;
  for (let number = 2; taken.includes(free); number++) free = wanted + joint + number;
  return free;
}

/** `4 Mar 2026`, of a `YYYY-MM-DD` date. */
export function shortDate(date: string): string {
  return new Date(date).toUTCString().slice(5, 16).replace(/^0/, '');
}
