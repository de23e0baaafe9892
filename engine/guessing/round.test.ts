import { type Format, readVersioned } from '../formats/format';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';
import { EASY_WORDS } from '../words/filter';
import resultsV1 from './fixtures/results-v1.json';
import resultsV2 from './fixtures/results-v2.json';
import archiveRound from './fixtures/round-v2-archive.json';
import settingsV1 from './fixtures/settings-v1.json';
import settingsV2 from './fixtures/settings-v2.json';
import settingsWithTopic from './fixtures/settings-v2-topic.json';
import { RESULTS_SAVE } from './results';
import { cycleMark, isReplacedAtOnce, isReplacedOnOpening, mayReplace, startRound } from './round';
import { ROUND_SAVE } from './round-save';
import { filterOf, lengthChoice, levelChoice, SETTINGS_SAVE, withChange } from './settings';
import { roundOf } from './testing/rounds';

test.each([
  ['left', ['j'], { word: 'jazz', definition: null }],
  ['won', ['j', 'a', 'z'], null],
])('after a round that was %s, the word to show is %j', (_, guesses, previous) => {
  expect(startRound(twogg, roundOf('buzz'), roundOf('jazz', { guesses })).previous).toEqual(
    previous,
  );
});

test('a word that is dealt again is not shown above its own board', () => {
  expect(startRound(twogg, roundOf('jazz'), roundOf('jazz', { gaveUp: true })).previous).toBeNull();
});

const YESTERDAY = { kind: 'daily', date: '2026-12-24' } as const;

test.each([
  ['opened and left', {}, undefined],
  ['left after a guess', { guesses: ['e'] }, 'jazz'],
  ['given up', { gaveUp: true }, 'jazz'],
])('of a daily that was %s, the next shows %s', (_, rest, word) => {
  const left = roundOf('jazz', { ...YESTERDAY, ...rest });
  expect(startRound(twogg, roundOf('buzz'), left).previous?.word).toBe(word);
});

test.each([
  ['a round of the chosen list', {}, false, false],
  ['an untouched round of another list', { list: 'old' }, true, false],
  ['a round of another list that is under way', { list: 'old', guesses: ['e'] }, false, false],
  ['an untouched round of other lengths', { filter: { maxLength: 3 } }, true, false],
  ['a finished round of other lengths', { filter: { maxLength: 3 }, gaveUp: true }, false, false],
  ['an untouched word that left its list', { list: null }, true, true],
  ['a challenge', { kind: 'challenge', list: null }, false, false],
  ['today’s daily', { kind: 'daily', date: '2026-12-25' }, false, false],
  ['an untouched old daily', YESTERDAY, true, true],
  ['an old daily that is under way', { ...YESTERDAY, guesses: ['e'] }, false, false],
  ['a finished old daily', { ...YESTERDAY, gaveUp: true }, true, false],
] as const)('whether %s gives way on opening, and at once', (_, rest, opening, atOnce) => {
  const round = roundOf('jazz', rest);
  expect(
    isReplacedOnOpening(twogg, round, { today: '2026-12-25', list: 'english', filter: {} }),
  ).toBe(opening);
  expect(isReplacedAtOnce(round, '2026-12-25')).toBe(atOnce);
});

test('a word replaces only the round, and the turn, that it was asked at', () => {
  const [asked, setup] = [roundOf('jazz'), roundOf('buzz')];
  expect(mayReplace(asked, asked, setup)).toBe(true);
  expect(mayReplace(undefined, undefined, setup)).toBe(true);
  expect(mayReplace(asked, { ...asked, guesses: ['e'] }, setup)).toBe(false);
  expect(mayReplace(asked, roundOf('fizz'), setup)).toBe(false);
  expect(mayReplace(asked, asked, asked)).toBe(false);
});

test('a mark goes in, out and away', () => {
  const once = cycleMark(roundOf('jazz'), 'a');
  const twice = cycleMark(once, 'a');
  expect([once, twice, cycleMark(twice, 'a')].map(({ marks }) => marks)).toEqual([
    { a: 'present' },
    { a: 'absent' },
    {},
  ]);
});

test('an untouched round stays while the player’s choices are the same', () => {
  const stays = (rules, rest, filter) =>
    !isReplacedOnOpening(rules, roundOf('jazz', rest), { today: '', list: 'english', filter });
  const easy = { filter: { difficulty: 'easy' } };
  expect(stays(twogg, easy, EASY_WORDS)).toBe(true);
  expect(stays(wordle, easy, EASY_WORDS)).toBe(false);
  const asked = { difficulty: 'hard', topic: 'space' };
  expect(stays(twogg, { asked, filter: { topic: 'space' } }, asked)).toBe(true);
});

test('TWoGG starts easy on the built-in list only, and only its Easy is for children', () => {
  expect(filterOf(twogg, {}, 'english')).toEqual({ difficulty: 'easy', familiarity: ['child'] });
  expect(filterOf(wordle, levelChoice('easy', 'english'), 'english')).toEqual({
    difficulty: 'easy',
  });
  expect(filterOf(twogg, levelChoice('hard', 'english'), 'french')).toEqual({});
});

test('the bounds of the length never cross', () => {
  expect(lengthChoice({ maxLength: 5 }, 'minLength', 8)).toEqual({ minLength: 8, maxLength: 8 });
  expect(lengthChoice({ minLength: 5, maxLength: 6 }, 'maxLength', undefined)).toEqual({
    minLength: 5,
  });
});

test.each<[string, Format<unknown>, { data: unknown }]>([
  ['settings', SETTINGS_SAVE, settingsV2],
  ['settings with a topic', SETTINGS_SAVE, settingsWithTopic],
  ['results', RESULTS_SAVE, resultsV1],
  ['version 2 results', RESULTS_SAVE, resultsV2],
  ['past daily', ROUND_SAVE, archiveRound],
])('a %s save opens whole', (_, format, stored) => {
  expect(readVersioned(format, stored)).toEqual({ ok: true, value: stored.data });
});

test('version 1 settings keep their levels and lengths, on the lists that they were for', () => {
  const { value } = readVersioned(SETTINGS_SAVE, settingsV1);
  expect(value).toEqual(settingsV2.data);
  const unnamed = readVersioned(SETTINGS_SAVE, { version: 1, data: { listLevel: 'hard' } }).value;
  expect(unnamed).toEqual({ byList: { '': { level: 'hard' } } });
  expect(filterOf(twogg, unnamed, 'english')).toEqual(EASY_WORDS);
});

test('a level or a length that is chosen on one list stays off the next', () => {
  const chosen = withChange(levelChoice('easy', 'own/a'), {
    byList: { 'own/a': { minLength: 9 } },
  });
  expect(filterOf(twogg, chosen, 'own/a')).toEqual({ difficulty: 'easy', minLength: 9 });
  expect(filterOf(twogg, { ...chosen, list: 'own/b' }, 'own/b')).toEqual({});
});
