import { unseal } from '../storage/format';
import { twogg } from '../twogg/game';
import roundV1 from './fixtures/round-v1.json';
import settingsV1 from './fixtures/settings-v1.json';
import { ROUND_SAVE, startRound } from './round';
import { SETTINGS_SAVE } from './settings';

const setup = (word: string) => ({ id: word, word, definition: null, list: 'english' });

test.each([
  ['left', ['j'], { word: 'jazz', definition: null }],
  ['won', ['j', 'a', 'z'], null],
])('after a round that was %s, the word to show is %j', (_, guesses, previous) => {
  const before = { ...startRound(twogg, setup('jazz'), undefined), guesses };
  expect(startRound(twogg, setup('buzz'), before).previous).toEqual(previous);
});

test('version 1 saves open whole', () => {
  expect(unseal(ROUND_SAVE, roundV1)).toEqual({ ok: true, value: roundV1.data });
  expect(unseal(SETTINGS_SAVE, settingsV1)).toEqual({ ok: true, value: settingsV1.data });
});
