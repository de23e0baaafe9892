// What the API and the library can be asked, and how a query is read.

import * as z from 'zod/mini';
import { listed } from '../phrases';
import { FILTER_SHAPE } from './filter-parameters';
import { oneOf, optional, tidiedText, wholeNumber } from './parameters';
import { quoted, Refusal, suggestion } from './refusal';

const MAX_SEED_LENGTH = 200;
const MAX_COUNT = 1000;
export const DEFAULT_COUNT = 10;
export const DEFAULT_LIMIT = 100;

const amount = wholeNumber(`a whole number from 1 to ${MAX_COUNT}`, { max: MAX_COUNT });
const list = optional(z.string(), 'The id of a list from /api/lists.');

export const lookUpQuery = z.object({ list });

export const wordQuery = z.object({
  ...FILTER_SHAPE,
  list,
  seed: optional(
    tidiedText(`at most ${MAX_SEED_LENGTH} characters long`, (seed) =>
      seed.length <= MAX_SEED_LENGTH || [...seed].length <= MAX_SEED_LENGTH ? seed : undefined,
    ),
    'Any text. It makes the draw repeatable.',
    { maxLength: MAX_SEED_LENGTH },
  ),
});

export const wordsQuery = z.object({
  count: optional(
    amount,
    `How many. Left out, it is ${DEFAULT_COUNT}, or all that match if fewer.`,
  ),
  ...wordQuery.shape,
});
export type WordsQuery = z.output<typeof wordsQuery>;

export const searchQuery = z.object({
  ...FILTER_SHAPE,
  list,
  among: optional(
    oneOf(['answers', 'guesses']),
    'The answers, unless this is guesses: then every accepted guess that is not offensive.',
  ),
  limit: optional(amount, `The most words in the reply. Left out, it is ${DEFAULT_LIMIT}.`),
  offset: optional(
    wholeNumber('a whole number from 0 up, such as 100', { min: 0 }),
    'How many matches to pass over.',
  ),
});
export type SearchQuery = z.output<typeof searchQuery>;

/** Names for one thing, here and in other APIs, which spelling would not lead to. */
const AMOUNTS = ['count', 'limit', 'n', 'number', 'amount', 'max'];
const SYNONYMS = [AMOUNTS, ['list', 'lang', 'language', 'locale'], ['offset', 'page', 'skip']];

/** Clients add this parameter to get past caches. */
export const CACHE_BUSTER = '_';

/** Each name with its text, in the order given. */
export type Parameters = Iterable<readonly [name: string, text: string]>;

/** Makes a function that reads parameters by the schema, or throws a `Refusal`. */
export function queryReader<Schema extends z.ZodMiniObject>(
  schema: Schema,
): (parameters: Parameters) => z.output<Schema> {
  const names = Object.keys(schema.shape);
  return (parameters) => {
    let given: Record<string, string> | undefined;
    for (const [name, text] of parameters) {
      if (name === CACHE_BUSTER || text === '') continue;
      if (!names.includes(name)) throw new Refusal('invalid', describeUnknown(name, names));
      given ??= {};
      if (name in given) throw new Refusal('invalid', describeRepeated(name));
      given[name] = text;
    }
    return readValues(schema, given ?? {}) as z.output<Schema>;
  };
}

/** Only what was given is parsed, since a query names few of its many parameters. */
function readValues({ shape }: z.ZodMiniObject, given: Record<string, string>): object {
  const query: Record<string, unknown> = {};
  const faults: string[] = [];
  for (const [name, text] of Object.entries(given)) {
    const value = z.safeParse(shape[name] as z.ZodMiniType, text);
    if (value.success) query[name] = value.data;
    else faults.push(`${name} must be ${value.error.issues[0]?.message}, not ${quoted(text)}.`);
  }
  if (faults.length > 0) throw new Refusal('invalid', faults.join(' '));
  return query;
}

function describeUnknown(name: string, names: readonly string[]): string {
  const known = names.length > 0 ? listed(names) : 'no parameters';
  const synonyms = SYNONYMS.find((set) => set.includes(name.toLowerCase()));
  const meant = names.filter((one) => synonyms?.includes(one));
  const guess = synonyms ? suggestion(meant[0] ?? '', meant) : suggestion(name, names);
  // Every route that takes a list and no amount gives one word.
  const wantsSeveral = synonyms === AMOUNTS && names.includes('list') && meant.length === 0;
  const elsewhere = wantsSeveral ? ' For several words, use /api/words with count.' : '';
  return `Unknown parameter ${quoted(name)}${guess} This route takes ${known}.${elsewhere}`;
}

function describeRepeated(name: string): string {
  const several = ['familiarity', 'exclude'].includes(name)
    ? ', with commas between its values'
    : '';
  return `${name} is repeated. Give it only once${several}.`;
}
