// The API's filters against a plain scan of the real bank, which shares no code with them.

import path from 'node:path';
import { FILTER_NAMES } from '@engine/queries/filter-parameters';
import { DIFFICULTIES, FAMILIARITIES, PARTS_OF_SPEECH, type Word } from '@engine/words/word';
import { close, listen } from '@server/http-server';
import { testServer } from '@server/testing/content';
import fc from 'fast-check';
import { bankData, readBuiltInList } from '../content/banks';

const ROOT = path.join(__dirname, '../../..');
const MOST = 1000;

type Query = Record<string, string | number>;
let words: readonly Word[];
let rhymes: readonly (readonly string[])[];
let server: ReturnType<typeof testServer>;
let api: string;

beforeAll(async () => {
  const [list, banks] = [readBuiltInList(ROOT), bankData(ROOT)];
  words = list.words;
  rhymes = banks[0]!.rhymes!();
  server = testServer({ lists: [list], banks, rateLimit: 0 });
  api = `http://127.0.0.1:${(await listen(server, 0, '127.0.0.1')).port}/api`;
}, 30_000);
afterAll(() => close(server));

async function draw(query: Query, route = 'words') {
  const search = Object.entries(query).map(([name, value]) => `${name}=${value}`);
  const reply = await fetch(`${api}/${route}?${search.join('&')}`);
  const body = (await reply.json()) as { words?: Word[]; total?: number; detail?: string };
  return {
    status: reply.status,
    total: body.total,
    detail: body.detail,
    drawn: body.words?.map(({ word }) => word) ?? [],
  };
}

const sorted = (word: string) => [...word].sort().join('');

const SCANS: Record<string, (value: never) => (word: Word) => unknown> = {
  difficulty: (level: string) => (w) => w.difficulty === level,
  length: (n: number) => (w) => w.word.length === n,
  minLength: (n: number) => (w) => w.word.length >= n,
  maxLength: (n: number) => (w) => w.word.length <= n,
  edition: (n: number) => (w) => w.edition! <= n,
  syllables: (n: number) => (w) => w.syllables === n,
  familiarity: (levels: string) => (w) => levels.split(',').includes(w.familiarity!),
  partOfSpeech: (part: never) => (w) => w.partsOfSpeech?.includes(part),
  topic: (topic: string) => (w) => w.topics?.includes(topic),
  contains: (letters: string) => (w) => [...letters].every((letter) => w.word.includes(letter)),
  without: (letters: string) => (w) => [...letters].every((letter) => !w.word.includes(letter)),
  letters: (letters: string) => (w) => new RegExp(`^[${letters}]+$`).test(w.word),
  anagramOf: (other: string) => (w) =>
    w.word !== other && w.length === other.length && sorted(w.word) === sorted(other),
  exclude: (others: string) => (w) => !others.split(',').includes(w.word),
  pattern(pattern: string) {
    const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
    return (w) => expression.test(w.word);
  },
  rhymesWith(other: string) {
    const alike = new Set(rhymes.filter((rhyme) => rhyme.includes(other)).flat());
    return (w) => w.word !== other && alike.has(w.word);
  },
};

function scan(query: Query, among = words): string[] {
  const { length = 99, maxLength = 99, pattern = '*', anagramOf = 'long' } = query;
  const isShort =
    +length < 4 ||
    +maxLength < 4 ||
    [pattern, anagramOf].some((one) => /^[^*]{1,3}$/.test(String(one)));
  const tests = Object.entries({ minLength: isShort ? 1 : 4, ...query }).map(([name, value]) =>
    SCANS[name]!(value as never),
  );
  return among.filter((word) => tests.every((test) => test(word))).map(({ word }) => word);
}

/** Values that fit one word, so that many filters at once still match something. */
function valuesFor(entry: Word): Record<string, fc.Arbitrary<string | number>> {
  const { word, length } = entry;
  const some = (letters: string[]) =>
    fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 3 }).map((l) => l.join(''));
  const places = [...word].map((letter) => fc.constantFrom(letter, '?', '?', '*'));
  return {
    difficulty: fc.constantFrom(entry.difficulty, entry.difficulty, ...DIFFICULTIES),
    length: fc.constantFrom(length, length, 3),
    minLength: fc.integer({ min: 1, max: length + 1 }),
    maxLength: fc.integer({ min: length - 1, max: 12 }),
    edition: fc.constantFrom(1, 2),
    syllables: fc.constant(entry.syllables ?? 2),
    familiarity: fc.subarray([...FAMILIARITIES], { minLength: 1 }).map(String),
    partOfSpeech: fc.constantFrom(...(entry.partsOfSpeech ?? []), ...PARTS_OF_SPEECH),
    topic: fc.constantFrom(...(entry.topics ?? ['animals'])),
    contains: some([...word]),
    without: some([...'aeioustrnxz']),
    letters: some([...'aeioustrnxz']).map((more) => word + more),
    anagramOf: fc.constantFrom(word, sorted(word)),
    exclude: fc.subarray([word, 'cat', 'stone', 'xyz'], { minLength: 1 }).map(String),
    pattern: fc.tuple(...places).map((pattern) => pattern.join('')),
    rhymesWith: fc.constantFrom(...(rhymes.find((rhyme) => rhyme.includes(word)) ?? ['day'])),
  };
}

function queriesOf(names: fc.Arbitrary<string[]>) {
  return fc.tuple(fc.noBias(fc.nat(words.length - 1)), names).chain(([at, chosen]) => {
    const values = valuesFor(words[at]!);
    return fc.record(Object.fromEntries(chosen.map((name) => [name, values[name]!])));
  });
}

async function expectAgreement(names: fc.Arbitrary<string[]>, numRuns: number) {
  const property = fc.asyncProperty(queriesOf(names), async (query) => {
    const expected = new Set(scan(query));
    const count = Math.min(expected.size + 1, MOST);
    const { status, detail } = await draw({ ...query, count });
    if (expected.size === 0) return expect(detail).toMatch(/contradict|^No word/);
    if (expected.size < MOST) expect(detail).toContain(`Make count at most ${expected.size}.`);
    else expect(status).toBe(200);

    const { drawn } = await draw({ ...query, count: Math.min(expected.size, MOST) });
    expect(new Set(drawn).size).toBe(Math.min(expected.size, MOST));
    expect(drawn.filter((word) => !expected.has(word))).toEqual([]);
  });
  await fc.assert(property, { numRuns, seed: 12 });
}

test('every filter has a scan', () => {
  expect(Object.keys(SCANS).sort()).toEqual([...FILTER_NAMES].sort());
});

test.each(Object.keys(SCANS))(
  '%s alone agrees with a scan',
  (name) => expectAgreement(fc.constant([name]), 8),
  20_000,
);

test(
  'filters in combination agree with a scan',
  () => expectAgreement(fc.subarray(Object.keys(SCANS), { minLength: 2, maxLength: 6 }), 200),
  30_000,
);

test.each([
  ['answers', 100],
  ['guesses', 25],
])('a search among the %s agrees with a scan, and its pages leave no gap', (among, numRuns) => {
  const [bank] = bankData(ROOT);
  const blocked = new Set(bank!.blocked());
  const answers = new Map(words.map((entry) => [entry.word, entry]));
  const guesses = bank!
    .guesses()
    .filter((word) => !blocked.has(word))
    .map((word) => answers.get(word) ?? ({ word, length: word.length } as Word));
  const names = fc.subarray(Object.keys(SCANS), { maxLength: 3 });
  const property = fc.asyncProperty(queriesOf(names), fc.nat(), async (query, chance) => {
    const expected = scan({ minLength: 1, ...query }, among === 'answers' ? words : guesses);
    const limit = Math.min(MOST, 1 + Math.floor(expected.length / 3));
    // Four pages hold it all, or else a part from anywhere in it.
    const first = chance % Math.max(1, expected.length - 3 * limit);
    const found: string[] = [];
    for (let offset = first; offset < first + 4 * limit; offset += limit) {
      const { detail, total, drawn } = await draw({ ...query, among, limit, offset }, 'search');
      if (detail) return expect([detail, expected]).toEqual([expect.stringMatching(/contra/), []]);
      expect(total).toBe(expected.length);
      found.push(...drawn);
    }
    expect(found).toEqual(expected.slice(first, first + 4 * limit));
  });
  return fc.assert(property, { numRuns });
});

test('filtered draws are uniform across lengths, levels and editions', async () => {
  const query = { pattern: '*a*', topic: 'animals', familiarity: 'child' };
  const counts = new Map(scan(query).map((word) => [word, 0]));
  const [draws, count] = [300, 10];
  for (let seed = 0; seed < draws; seed++) {
    for (const word of (await draw({ ...query, count, seed })).drawn)
      counts.set(word, counts.get(word)! + 1);
  }
  const share = (draws * count) / counts.size;
  const chiSquared = [...counts.values()].reduce(
    (sum, seen) => sum + (seen - share) ** 2 / share,
    0,
  );
  expect(chiSquared).toBeLessThan(counts.size + 3 * Math.sqrt(2 * counts.size));
}, 20_000);

test('a seed draws from the whole list, unless an edition is named', async () => {
  const editionsFor = async (query: Query) => {
    const { drawn } = await draw({ seed: 'a', count: 100, ...query });
    return [
      ...new Set(words.filter(({ word }) => drawn.includes(word)).map((w) => w.edition)),
    ].sort();
  };
  expect(await editionsFor({ minLength: 3, maxLength: 4 })).toEqual([1, 2]);
  expect(await editionsFor({ minLength: 3, maxLength: 4, edition: 1 })).toEqual([1]);
  expect(await editionsFor({ length: 3 })).toEqual([2]);
  expect(await editionsFor({ maxLength: 5, edition: 2 })).toEqual([1, 2]);
  expect(await editionsFor({ topic: 'animals' })).toEqual([1, 2]);
});
