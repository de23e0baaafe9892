import type { GameId } from '@engine/registry/games';
import { dailyWord, type Schedule } from '@engine/words/daily';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Word, WordList } from '@engine/words/word';
import { Problem } from '../middleware/problem';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import { dailyQuery, type DailyReply, dailyReply } from './schemas';
import { toWordReply } from './words';

export type Schedules = Readonly<Record<GameId, Schedule>>;

const DAY_SECONDS = 86_400;

export function dailyEndpoint(schedules: Schedules, lists: readonly WordList[]): Endpoint {
  const bank = lists.find(({ id }) => id === DEFAULT_BANK.id)?.words ?? [];
  const entries = new Map(bank.map((entry) => [entry.word, entry]));
  return endpoint({
    path: '/daily',
    operationId: 'getDaily',
    summary: 'The word of a day',
    query: dailyQuery,
    reply: dailyReply,
    answer(response, { game, date: given }) {
      const now = new Date();
      const date = given ?? now.toISOString().slice(0, 10);
      const daily = dailyWord(schedules[game], date);
      if (!daily.ok) throw new Problem(400, `date=${date} is outside the schedule. ${daily.error}`);

      const { word, number } = daily.value;
      const entry = entries.get(word) ?? withoutEntry(word);
      const reply: DailyReply = { ...toWordReply(entry, DEFAULT_BANK.id), game, date, number };
      const seconds = given === undefined ? secondsToMidnight(now) : DAY_SECONDS;
      sendJson(response, JSON.stringify(reply), `public, max-age=${seconds}`);
    },
  });
}

/** A date keeps its word even after the word has left the bank. */
function withoutEntry(word: string): Word {
  return { word, length: word.length, difficulty: 'medium', definition: null };
}

function secondsToMidnight(now: Date): number {
  return Math.floor(DAY_SECONDS - ((now.getTime() / 1000) % DAY_SECONDS));
}
