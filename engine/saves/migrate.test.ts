import fc from 'fast-check';
import { readVersioned } from '../formats/format';
import roundV1 from '../guessing/fixtures/round-v1.json';
import type { Rules } from '../guessing/game';
import type { Round } from '../guessing/round';
import { ROUND_SAVE } from '../guessing/round-save';
import { boardOf } from '../guessing/twogg/game';
import { twogg } from '../guessing/twogg/twogg';
import { wordle } from '../guessing/wordle/wordle';
import { lettersOf } from '../words/letters';
import migratedV1 from './fixtures/migrated-v1.json';
import { migrate } from './migrate';
import { MIGRATED_SAVE } from './migrated';

/** Also checks that a second run changes nothing. */
function migrated(saves: Record<string, unknown>, defaultList = 'english') {
  const before = new Map(Object.entries(saves));
  const after = new Map([...before, ...migrate(before, defaultList)]);
  expect(migrate(after, defaultList).size).toBe(0);
  return Object.fromEntries(after);
}

function opened({ id }: Rules, word: string, guesses: string[], hints: object[] = []) {
  const data = { ...roundV1.data, word, guesses, hints, alphabet: undefined };
  const round = readVersioned(ROUND_SAVE, { version: 1, data });
  if (!round.ok) throw new Error(round.error);
  return migrated({ [`${id}.free`]: round.value })[`${id}.free`] as Round;
}

/** A word, and its letters as version 1 counted them. */
const WORDS = [
  ['мой', 'мои'],
  ['año', 'ano'],
  ['straße', 'straße'],
  ['दिल', 'दल'],
  ['한글', '한글'],
  ['かぎ', 'かき'],
  ['שלום', 'שלום'],
  ['λόγος', 'λογοσ'],
] as const;

describe.each(WORDS)('a version 1 round of %s', (word, letters) => {
  test('stays won', () => {
    const round = opened(twogg, word, [...new Set(letters)]);
    expect([twogg.status(round), twogg.score(round), round.language]).toEqual(['won', 0, null]);
    expect(wordle.status(opened(wordle, word, ['zz', letters]))).toBe('won');
  });

  test('stays lost', () => {
    expect(twogg.status(opened(twogg, word, [...'bcdfghjk']))).toBe('lost');
  });

  test('under way, keeps its misses and can be won on its keys', () => {
    fc.assert(
      fc.property(
        fc.subarray([...new Set(letters)].slice(1)),
        fc.subarray([...'bcd']),
        (hits, misses) => {
          let round = opened(twogg, word, [...misses, ...hits]);
          expect([twogg.status(round), twogg.score(round)]).toEqual(['playing', misses.length]);
          const wanted = lettersOf(word, round.language);
          expect(round.alphabet ?? wanted).toEqual(expect.arrayContaining(wanted));
          for (const letter of wanted) {
            const next = twogg.guess(round, letter);
            if (next.ok) round = next.value;
          }
          expect([twogg.status(round), twogg.score(round)]).toEqual(['won', misses.length]);
        },
      ),
      { numRuns: 10 },
    );
  });
});

test('a hit still shows all that it uncovered', () => {
  const { word, guesses, language } = opened(twogg, 'йети', ['и']);
  expect(boardOf(word, guesses, language)).toBe('й__и');
});

test('a letter hint moves with its letter', () => {
  const hints = [{ kind: 'letter', text: 'Letter 2 is 글.', turn: 0 }];
  expect(opened(wordle, '한글', [], hints).hints).toEqual([
    { kind: 'letter', turn: 0, letter: 'ㄱ', place: 3 },
  ]);
});

test('the words dealt from a list become its playthrough, but not those of a built-in list', () => {
  const results = [
    { id: 'a', kind: 'free', word: 'otter' },
    { id: 'b', kind: 'free', word: 'otter' },
    { id: 'c', kind: 'evil', word: 'newt' },
  ];
  const after = migrated({
    'twogg.results': results,
    'twogg.free': { id: 'd', kind: 'free', word: 'vole', list: 'own/a' },
    'twogg.dealt.own/a': ['otter', 'newt', 'vole'],
    'twogg.dealt.english': ['otter'],
  });
  expect(Object.entries(after).filter(([name]) => name.includes('.pass.'))).toEqual([
    ['twogg.pass.own/a', { laps: [['b', 'd']] }],
  ]);
});

test.each([
  ['week-1', { 'week-1': { level: 'hard' } }],
  ['english', {}],
])('choices for an unnamed list follow the default list %s', (list, byList) => {
  const saves = { 'twogg.settings': { evil: true, byList: { '': { level: 'hard' } } } };
  expect(migrated(saves, list)).toEqual({ 'twogg.settings': { evil: true, byList } });
});

test.each([
  [{}, undefined],
  [{ 'wordle.settings': { colours: true } }, false],
  [{ 'wordle.results': [{ id: 'a' }] }, false],
  [{ 'wordle.daily': { guesses: ['stone'] } }, false],
  [{ 'wordle.results': [{ id: 'a' }], 'wordle.settings': { assist: true } }, true],
])('with %j, the assist is %s', (saves, assist) => {
  expect((migrated(saves)['wordle.settings'] as { assist?: boolean })?.assist).toBe(assist);
});

test('a version 1 record of migrations opens', () => {
  expect(readVersioned(MIGRATED_SAVE, migratedV1)).toEqual({ ok: true, value: 1 });
});
