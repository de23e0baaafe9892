import { wordle } from './wordle/wordle';
import { type GameResult, withResult } from './results';
import { statisticsOf } from './statistics';
import { roundOf } from './testing/rounds';

const result = (rest: Partial<GameResult>): GameResult => ({
  id: '',
  kind: 'free',
  word: 'jazz',
  definition: null,
  won: true,
  score: 4,
  hints: 0,
  finishedAt: 0,
  ...rest,
});

test('a round counts once, and only when it is over', () => {
  expect(withResult([], wordle, roundOf('jazz', { guesses: ['buzz'] }), 1)).toEqual([]);
  const won = roundOf('jazz', { guesses: ['buzz', 'jazz'] });
  const once = withResult([], wordle, won, 1);
  expect(withResult(once, wordle, { ...won, definition: 'Music' }, 2)).toMatchObject([
    { won: true, score: 2, finishedAt: 1, definition: 'Music' },
  ]);
});

test('free play counts wins in a row, apart from other kinds', () => {
  const results = [
    {},
    { score: 40 },
    { won: false },
    { score: 5 },
    { kind: 'evil', won: false },
  ] as const;
  const statistics = statisticsOf(wordle, results.map(result), 'free', '2026-12-25');
  expect(statistics).toMatchObject({ played: 4, won: 3, streak: 1, bestStreak: 2 });
  expect(statistics.histogram.filter(({ wins }) => wins > 0).map(({ label }) => label)).toEqual([
    '1–4',
    '5–6',
    '30+',
  ]);
});

test.each([
  [[22, 23, 24], 3, 3],
  [[25, 23, 24], 3, 3],
  [[21, 22, 23], 0, 3],
  [[20, 21, 25], 1, 2],
])('dailies won on %j give a streak of %i on the 25th', (days, streak, bestStreak) => {
  const results = days.map((day) => result({ kind: 'daily', date: `2026-12-${day}` }));
  expect(statisticsOf(wordle, results, 'daily', '2026-12-25')).toMatchObject({
    streak,
    bestStreak,
  });
});
