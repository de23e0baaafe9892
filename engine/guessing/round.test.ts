import { type Format, unseal } from '../storage/format';
import { twogg } from '../twogg/game';
import resultsV1 from './fixtures/results-v1.json';
import roundV1 from './fixtures/round-v1.json';
import settingsV1 from './fixtures/settings-v1.json';
import { RESULTS_SAVE } from './results';
import { cycleMark, ROUND_SAVE, startRound } from './round';
import { filterOf, lengthChoice, SETTINGS_SAVE } from './settings';
import { roundOf } from './testing/rounds';

test.each([
  ['left', ['j'], { word: 'jazz', definition: null }],
  ['won', ['j', 'a', 'z'], null],
])('after a round that was %s, the word to show is %j', (_, guesses, previous) => {
  expect(startRound(twogg, roundOf('buzz'), roundOf('jazz', { guesses })).previous).toEqual(
    previous,
  );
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

test('TWoGG starts easy on the built-in list only', () => {
  expect(filterOf(twogg, {}, 'english')).toEqual({ difficulty: 'easy' });
  expect(filterOf(twogg, { level: 'hard' }, 'french')).toEqual({});
});

test('the bounds of the length never cross', () => {
  expect(lengthChoice({ maxLength: 5 }, 'minLength', 8)).toEqual({ minLength: 8, maxLength: 8 });
  expect(lengthChoice({ minLength: 5, maxLength: 6 }, 'maxLength', undefined)).toEqual({
    minLength: 5,
  });
});

test.each<[string, Format<unknown>, { data: unknown }]>([
  ['round', ROUND_SAVE, roundV1],
  ['settings', SETTINGS_SAVE, settingsV1],
  ['results', RESULTS_SAVE, resultsV1],
])('a version 1 %s save opens whole', (_, format, stored) => {
  expect(unseal(format, stored)).toEqual({ ok: true, value: stored.data });
});
