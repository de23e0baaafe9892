import { readVersioned } from '../../formats/format';
import resultsV1 from './fixtures/results-v1.json';
import saveV1 from './fixtures/save-v1.json';
import { startedAgain, storyOf } from './game';
import { praiseFor } from './praise';
import { ADVENTURE_RESULTS_SAVE, mergeWins, withWin } from './results';
import { DAILY_SAVE } from './save';
import { gameOn, playOn, SHED, WIN } from './testing/games';

const [DAY, NEXT_DAY] = ['2026-12-24', '2026-12-25'];

test('a save of version 1 holds its story, and is played to the end', () => {
  const save = readVersioned(DAILY_SAVE, saveV1);
  if (!save.ok) throw new Error(save.error);
  expect(save.value).toEqual(saveV1.data);
  expect(playOn(save.value, WIN.slice(1)).tally).toEqual({ moves: 4, undos: 1, hints: 0 });
});

test('results of version 1 open', () => {
  expect(readVersioned(ADVENTURE_RESULTS_SAVE, resultsV1)).toEqual({
    ok: true,
    value: resultsV1.data,
  });
});

test('a game counts for the day of its first line', () => {
  expect(playOn(gameOn(DAY, ['look']), WIN, NEXT_DAY).kind).toBe('daily');
  expect(gameOn(DAY, WIN, NEXT_DAY).kind).toBe('archive');
});

test('a death is no result, and undo goes on', () => {
  const dead = gameOn(DAY, ['take fuse', 'use fuse']);
  expect([dead.session.state.ending, withWin([], dead)]).toEqual(['lost', []]);
  expect(withWin([], playOn(dead, ['undo', ...WIN]))).toMatchObject([
    { tally: { moves: 5, undos: 1 } },
  ]);
});

test('the first win stands, whatever is played after it', () => {
  const won = gameOn(DAY, ['east', 'west', ...WIN]);
  const results = withWin([], won);
  const again = playOn(won, ['undo', 'use bell', 'restart', ...WIN], NEXT_DAY);
  expect(withWin([], again)).toEqual(results);
  expect(withWin(results, playOn(startedAgain(won)!, WIN))).toBe(results);
});

test('a par that comes after the win is filled in, once', () => {
  const won = gameOn(DAY, WIN);
  const late = withWin(withWin([], { ...won, par: undefined }), won);
  expect(late).toMatchObject([{ par: 5 }]);
  expect(withWin(late, { ...won, par: 9 })).toBe(late);
});

test('of two wins of one date, that on its day stays, or else the one here', () => {
  const [late, quick, slow] = [
    gameOn(DAY, WIN, NEXT_DAY),
    gameOn(DAY, WIN),
    gameOn(DAY, ['e', 'w', ...WIN]),
  ].map((game) => withWin([], game));
  expect([mergeWins(late!, slow!), mergeWins(slow!, late!), mergeWins(slow!, quick!)]).toEqual([
    slow,
    slow,
    slow,
  ]);
});

test.each([{}, { ...SHED, version: 99 }, { ...SHED, start: 'nowhere' }])(
  'a damaged story is not played',
  (file) => {
    expect(storyOf({ date: DAY, file })).toBeUndefined();
  },
);

test.each([
  [{ moves: 39 }, 'brilliant'],
  [{ moves: 39, undos: 1 }, 'good'],
  [{ moves: 40, hints: 2 }, 'good'],
  [{ moves: 41 }, 'found'],
  [{ moves: 30, hints: 3 }, 'found'],
])('%j at par 40 is %s', (counts, praise) => {
  const tally = { undos: 0, hints: 0, ...counts };
  expect(praiseFor({ date: DAY, kind: 'daily', wonAt: 1, par: 40, tally })).toBe(praise);
});
