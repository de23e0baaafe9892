import { figuresOf } from '../dailies/days';
import { roundOf } from '../guessing/testing/rounds';
import { twogg } from '../guessing/twogg/twogg';
import { dateOfDay } from '../words/daily';
import { makeRoomForDay, MOST_ARCHIVE_SAVES, placeOfDay } from './archive';
import { formatBackup, parseBackup } from './backup';
import { dailiesOf } from './dailies';
import { importBackup } from './import';
import { progressOf, roundsUnderWay } from './progress';
import { usageOf } from './usage';

const [TODAY, YESTERDAY] = ['2026-12-25', '2026-12-24'];
const [WON, BEGUN] = ['cat', 'c'];

function saveOf(kind: 'daily' | 'archive', date: string, letters: string) {
  const round = roundOf('cat', { id: `daily-${date}`, kind, date, guesses: [...letters] });
  return [kind === 'daily' ? 'twogg.daily' : `twogg.archive.${date}`, round] as const;
}
const progressWith = (...saves: (readonly [string, unknown])[]) =>
  progressOf(new Map(saves), twogg, 0);

test.each([
  ['unplayed', [], 'archive'],
  ['only looked at as the daily', [saveOf('daily', YESTERDAY, '')], 'archive'],
  ['under way as the daily', [saveOf('daily', YESTERDAY, BEGUN)], 'daily'],
  ['won as the daily', [saveOf('daily', YESTERDAY, WON)], 'calendar'],
  ['won from the archive', [saveOf('archive', YESTERDAY, WON)], 'archive'],
  [
    'begun here and won elsewhere',
    [saveOf('archive', YESTERDAY, BEGUN), saveOf('daily', YESTERDAY, WON)],
    'calendar',
  ],
])('where a past day opens when it is %s', (_, saves, place) => {
  expect(placeOfDay(progressWith(...saves), YESTERDAY, TODAY)).toBe(place);
});

test('a day that was won elsewhere is no longer under way', () => {
  const begun = saveOf('archive', YESTERDAY, BEGUN);
  expect(roundsUnderWay([progressWith(begun)])).toHaveLength(1);
  expect(roundsUnderWay([progressWith(begun, saveOf('daily', YESTERDAY, WON))])).toEqual([]);
});

test('room is made from untouched rounds, then finished ones, then the least played', () => {
  const letters = ['c', WON, WON, '', ...Array<string>(MOST_ARCHIVE_SAVES - 1).fill('ca')];
  const saves = letters.map((played, day) => saveOf('archive', dateOfDay(day + 1), played));
  const removedOf = (count: number, date = YESTERDAY) =>
    [...makeRoomForDay(progressWith(...saves.slice(0, count)), date).keys()].map((name) =>
      Number(name.slice(-2)),
    );
  expect(removedOf(MOST_ARCHIVE_SAVES - 1)).toEqual([]);
  expect(removedOf(MOST_ARCHIVE_SAVES, '2026-01-04')).toEqual([]);
  expect(removedOf(MOST_ARCHIVE_SAVES)).toEqual([4]);
  expect(removedOf(saves.length).reverse()).toEqual([4, 2, 3, 1]);
});

test('an archive save moves with a backup, and is part of its game’s usage', () => {
  const save = saveOf('archive', YESTERDAY, BEGUN);
  const device = new Map([save]);
  expect(importBackup(new Map(), parseBackup(formatBackup(device)).value, 0).changes).toEqual(
    device,
  );
  expect(usageOf(device, new Map([[save[0], 9]]))).toEqual([
    { kind: 'game', id: 'twogg', size: 9, names: [save[0]] },
  ]);
});

test.each([
  ['archive', 'daily'],
  ['daily', 'archive'],
] as const)('a day won here as %s and there as %s counts once, for the streak', (ours, theirs) => {
  const [here, there] = [ours, theirs].map((kind) => new Map([saveOf(kind, YESTERDAY, WON)]));
  const device = new Map([...here, ...importBackup(here, there, 0).changes]);
  expect(progressWith(...device).results).toHaveLength(1);
  expect(figuresOf(dailiesOf(device, 'twogg', 'en', TODAY).days.values(), TODAY).streak).toBe(1);
});
