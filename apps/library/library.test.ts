// The library, on the real banks as the build packs them, against the API.

import { DIFFICULTIES, FAMILIARITIES, type WordList } from '@engine/words/word';
import { close, listen } from '@server/http-server';
import { testServer, TREATS } from '@server/testing/content';
import fc from 'fast-check';
import { bankData, readBuiltInList } from '../cli/content/banks';
import { builtInLibrary, type Library, ownLibrary } from './library';
import { packDictionary, packLibraryBank, unpackAnswers, unpackGuesses } from './packing';

const banks = bankData('.');
const lists = banks.map((bank) => readBuiltInList('.', bank));
const modules = new Map<string, ReturnType<typeof pack>>();

function pack(place: number) {
  const [list, bank] = [lists[place]!, banks[place]!];
  const text = () => packDictionary(list, bank.dictionary());
  return { ...packLibraryBank(list, bank), dictionary: async () => ({ default: text() }) };
}

function moduleOf(id: string) {
  if (!modules.has(id)) modules.set(id, pack(banks.findIndex((bank) => bank.id === id)));
  return modules.get(id)!;
}

const OWN: WordList = {
  ...TREATS,
  language: 'en-GB',
  words: [...TREATS.words, { word: 'mice', length: 4, difficulty: 'hard', definition: null }],
};
const english = builtInLibrary(moduleOf('english'));
const libraries: [string, Library][] = [
  ['english', english],
  ['french', builtInLibrary(moduleOf('french'))],
  ['treats', ownLibrary(OWN, moduleOf('english'))],
];

const server = testServer({ lists: [...lists, OWN], banks, rateLimit: 0 });
let api: string;
beforeAll(async () => {
  api = `http://127.0.0.1:${(await listen(server, 0, '127.0.0.1')).port}/api`;
});
afterAll(() => close(server));

async function ask(route: string, options: object) {
  const query = new URLSearchParams(Object.entries(options).map(([name, v]) => [name, `${v}`]));
  return JSON.parse(await (await fetch(`${api}/${route}?${query}`)).text());
}

function outcomeOf(call: () => unknown) {
  try {
    return call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { detail: (error as Error).message };
  }
}

const some = (...values: unknown[]) => fc.constantFrom(...values);
const letters = (most: number) =>
  fc.string({ unit: fc.constantFrom(...'aeéEinprstœ'), minLength: 1, maxLength: most });
const GOOD = {
  difficulty: some(...DIFFICULTIES, 'HARD'),
  length: fc.integer({ min: 3, max: 8 }),
  minLength: fc.integer({ min: 1, max: 7 }),
  maxLength: fc.integer({ min: 3, max: 12 }),
  pattern: some('s*', '*e', '?a*', '???', '*É*', 'm??e'),
  contains: letters(2),
  without: letters(2),
  letters: letters(10),
  anagramOf: some('listen', 'act', 'Rate', 'chien', 'emic'),
  exclude: fc.subarray(['cat', 'Silent', 'mice', 'niche', 'creme brulee']),
  familiarity: fc.oneof(some(...FAMILIARITIES), fc.subarray([...FAMILIARITIES])),
  partOfSpeech: some('noun', 'verb'),
  topic: some('animals', 'Food'),
  syllables: some(1, 2, '3'),
  rhymesWith: some('cat', 'light', 'nation', 'Phoned'),
  edition: some(1, 2),
  count: some(1, 3, 50, 1000),
  among: some('answers', 'guesses'),
  limit: some(1, 7, 1000),
  offset: some(0, 5, 10_000),
};
const BAD = some(0, -1, 1.5, NaN, 1e21, true, '', ' ', 'tough', 'a b', 'c4t', '%', 'x'.repeat(201));

function optionsFor(...foreign: string[]) {
  const usual = Object.entries(GOOD).filter(([name]) => !foreign.includes(name));
  const good = fc.oneof(...usual.map(([name, value]) => fc.tuple(fc.constant(name), value)));
  const bad = fc.tuple(some(...Object.keys(GOOD), 'seed', 'lenght', 'lang', '__proto__'), BAD);
  const option = fc.oneof({ arbitrary: good, weight: 7 }, { arbitrary: bad, weight: 1 });
  return fc.array(option, { maxLength: 4 }).map((pairs) => Object.fromEntries(pairs));
}

describe.each(libraries)('%s', (list, library) => {
  const seed = fc.oneof(fc.nat(), fc.string({ minLength: 1 }));
  const seeded = (options: fc.Arbitrary<object>) =>
    fc
      .tuple(options, seed)
      .map(([given, seed]) => ({ ...given, seed: (given as { seed?: unknown }).seed || seed }));

  test.each([
    ['word', library.randomWord, seeded(optionsFor('count', 'among', 'limit', 'offset'))],
    [
      'words',
      (given: object) => ({ words: library.randomWords(given) }),
      seeded(optionsFor('among', 'limit', 'offset')),
    ],
    ['search', library.search, optionsFor('count')],
  ])('/api/%s gives the same words and refusals', async (route, call, options) => {
    const seen = new Set<boolean>();
    const property = fc.asyncProperty(options, async (given) => {
      const reply = await ask(route, { ...given, list });
      seen.add('detail' in reply);
      const expected = reply.detail ? { detail: reply.detail } : reply;
      expect(JSON.stringify(outcomeOf(() => call(given)))).toBe(JSON.stringify(expected));
    });
    await fc.assert(property, { numRuns: 80 });
    expect(seen.size).toBe(2);
  });

  test('a look-up gives the same, or nothing for a 404', async () => {
    const guesses = banks[list === 'french' ? 2 : 0]!.guesses();
    const sample = guesses.filter((_, place) => place % 3000 === 0);
    const odd = ['MICE', 'went', ' colour ', 'don’t', 'I', 'Crème brûlée', 'chat', 'qqq', 'a/b'];
    for (const word of [...sample, ...odd]) {
      const reply = await ask(`words/${encodeURIComponent(word)}`, { list });
      expect(await library.lookUp(word)).toEqual(reply.detail ? undefined : reply);
    }
  });
});

test.each(banks)('$id is unpacked whole', (bank) => {
  const packed = moduleOf(bank.id);
  const source = unpackGuesses(packed);
  const asText = (rhymes: readonly (readonly string[])[] = []) =>
    rhymes
      .map((words) => [...words].sort().join())
      .sort()
      .join(' ');
  const { words } = lists[banks.indexOf(bank)]!;
  expect(unpackAnswers(packed).words).toEqual(words);
  expect(source.guesses().join() === bank.guesses().join()).toBe(true);
  expect(source.blocked()).toEqual(bank.blocked());
  expect(asText(source.rhymes?.()) === asText(bank.rhymes?.())).toBe(true);
});

test('a caller may change what it was given', () => {
  const options = { topic: 'animals', seed: 1 };
  const before = JSON.stringify(english.randomWord(options));
  Object.assign(english.randomWord(options), { word: 'changed' }).topics.push('changed');
  expect(JSON.stringify(english.randomWord(options))).toBe(before);
});

test('a draw with no seed varies, and reaches every match', () => {
  const drawn = Array.from({ length: 2000 }, () => english.randomWord({ anagramOf: 'aest' }).word);
  const { words } = english.search({ anagramOf: 'aest' });
  expect(words.length).toBeGreaterThan(1);
  expect(new Set(drawn)).toEqual(new Set(words.map(({ word }) => word)));
  expect(new Set(Array.from({ length: 20 }, () => english.randomWord().word)).size).toBeGreaterThan(
    9,
  );
});

test('an option that is undefined is left out, and a phrase to exclude may hold a comma', () => {
  const own = ownLibrary({ ...OWN, words: [{ ...OWN.words[1]!, word: 'yes, please', length: 9 }] });
  expect(own.search({ length: undefined }).total).toBe(1);
  expect(own.search({ exclude: ['Yes, please'] }).total).toBe(0);
});

test('a wrong call is told what would work', async () => {
  expect(() => english.randomWords(5 as never)).toThrow('Give the options as an object');
  expect(() => english.randomWord({ list: 'french' })).toThrow('Import wordhoard/french.');
  expect(() => english.search({ list: 'frensh' })).toThrow('did you mean french?');
  expect(english.randomWord({ list: 'english' }).list).toBe('english');
  await expect(english.lookUp(undefined as never)).rejects.toThrow('Give a word');
});

test('a dictionary that failed to load is asked for again', async () => {
  const bank = moduleOf('french');
  const dictionary = jest.fn(bank.dictionary).mockRejectedValueOnce(new Error('offline'));
  const { lookUp } = builtInLibrary({ ...bank, dictionary });
  await expect(lookUp('chat')).rejects.toThrow('offline');
  expect(await lookUp('chat')).toMatchObject({ isAnswer: true });
});
