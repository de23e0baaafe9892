import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '@engine/registry/games';
import { dailyWord, dayNumber } from '@engine/words/daily';
import { completeSchedule, DAYS_BETWEEN_REPEATS, LAST_DAY } from './schedule';

const read = (game: string) =>
  readFileSync(join(__dirname, `../../wordlists/english/daily/${game}.txt`), 'utf8')
    .trimEnd()
    .split('\n');

test.each(GAME_IDS)('%s has a word for every day, and no repeat within five years', (game) => {
  const schedule = read(game);
  expect(schedule).toHaveLength(dayNumber(LAST_DAY));
  const tooSoon = schedule.filter((word, day) => {
    const next = schedule.indexOf(word, day + 1);
    return next >= 0 && next - day <= DAYS_BETWEEN_REPEATS;
  });
  expect(tooSoon).toEqual([]);
});

test.each([
  ['twogg', '2026-12-25', 'option'],
  ['twogg', '2040-12-31', 'emotionally'],
  ['wordle', '2026-12-25', 'choir'],
  ['wordle', '2040-12-31', 'sect'],
])('%s keeps its word for %s', (game, date, word) => {
  expect(dailyWord(read(game), date)).toMatchObject({ value: { word } });
});

test('a denied word is replaced on its own dates alone', () => {
  const before = read('wordle');
  const denied = before[100];
  const answers = new Set(before.filter((word) => word !== denied));
  const spares = ['aaaa', 'bbbb'].map(
    (word) => ({ word, length: 4, difficulty: 'easy', definition: null }) as const,
  );
  const after = completeSchedule('wordle', before, answers, spares);
  expect(after).toEqual(
    before.map((word) => (word === denied ? expect.stringMatching(/aaaa|bbbb/) : word)),
  );
});
