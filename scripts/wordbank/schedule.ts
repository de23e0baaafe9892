import type { GameId } from '@engine/guessing/registry/games';
import { randomItem, seededRandom } from '@engine/random';
import { dayNumber, type Schedule } from '@engine/words/daily';
import { type Word, writtenOf } from '@engine/words/word';

/** Move this on to add years. */
export const LAST_DAY = '2040-12-31';

/** Everyone gets the same word, so it is neither a trap nor a slog. */
const SUITS: Record<GameId, (word: Word) => boolean> = {
  twogg: ({ difficulty, length }) => difficulty !== 'hard' && length >= 5,
  wordle: ({ length }) => length >= 4 && length <= 8,
};

/** A date keeps its word while that is an answer. Only the other dates draw from `wellKnown`. */
export function completeSchedule(
  game: GameId,
  committed: Schedule,
  answers: ReadonlySet<string>,
  wellKnown: readonly Word[],
  yearsBetweenRepeats: number,
): Schedule {
  const gap = yearsBetweenRepeats * 366;
  const pool = wellKnown.filter(SUITS[game]).map(writtenOf);
  const days = Math.max(dayNumber(LAST_DAY), committed.length);
  const schedule = Array.from({ length: days }, (_, day) => committed[day] ?? '');
  for (const [day, word] of schedule.entries()) {
    if (answers.has(word)) continue;
    const near = new Set(schedule.slice(Math.max(0, day - gap), day + gap + 1));
    const free = pool.filter((candidate) => !near.has(candidate));
    const drawn = randomItem(free, seededRandom(`${game} ${day}`));
    if (drawn === undefined) throw new Error(`No word is left for day ${day + 1} of ${game}.`);
    schedule[day] = drawn;
  }
  return schedule;
}
