import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { BANKS } from '@engine/words/bank';
import { dailyWord, dayNumber } from '@engine/words/daily';
import { completeSchedule, LAST_DAY } from './schedule';

const read = (game: string, bank = 'english') =>
  readFileSync(join(__dirname, `../../wordlists/${bank}/daily/${game}.txt`), 'utf8')
    .trimEnd()
    .split('\n');

test.each(
  BANKS.flatMap(({ id }) => GAME_IDS.map((game) => [game, id, id === 'english' ? 5 : 3] as const)),
)('%s in %s has a word for every day, and no repeat within %i years', (game, bank, years) => {
  const schedule = read(game, bank);
  expect(schedule).toHaveLength(dayNumber(LAST_DAY));
  const tooSoon = schedule.filter((word, day) => {
    const next = schedule.indexOf(word, day + 1);
    return next >= 0 && next - day <= years * 366;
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
  const after = completeSchedule('wordle', before, answers, spares, 5);
  expect(after).toEqual(
    before.map((word) => (word === denied ? expect.stringMatching(/aaaa|bbbb/) : word)),
  );
});
