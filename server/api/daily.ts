import { listed } from '@engine/phrases';
import { spelled } from '@engine/words/bank';
import { dailyWord } from '@engine/words/daily';
import { keyOf } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { Problem, quoted } from '../middleware/problem';
import { listCatalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import { dailyQuery, type DailyReply, dailyReply } from './schemas';
import { type LazyList, toWordReply } from './served-list';

const DAY_SECONDS = 86_400;

export function dailyEndpoint(lists: readonly LazyList[]): Endpoint {
  const listOf = listCatalogue(lists);
  const builtIn = listed(
    lists.flatMap(({ id, isBuiltIn }) => (isBuiltIn ? id : [])),
    'or',
  );
  return endpoint({
    path: '/daily',
    operationId: 'getDaily',
    summary: 'The word of a day',
    query: dailyQuery,
    reply: dailyReply,
    notFound: 'There is no such list',
    answer(response, { game, date: given, list }) {
      const { bank, answers } = listOf(list);
      if (!bank) {
        const fault = `list must be ${builtIn}, not ${quoted(list)}.`;
        throw new Problem(400, `${fault} Only a built-in list has daily words.`);
      }
      const now = new Date();
      const date = given ?? now.toISOString().slice(0, 10);
      const daily = dailyWord(bank.schedules[game](), date);
      if (!daily.ok) throw new Problem(400, `date=${date} is outside the schedule. ${daily.error}`);

      const { word, number } = daily.value;
      const entry: Word =
        answers.get(keyOf(word, bank.language)) ?? withoutEntry(word, bank.language);
      const reply: DailyReply = { ...toWordReply(entry, list), game, date, number };
      const seconds = given === undefined ? secondsToMidnight(now) : DAY_SECONDS;
      sendJson(response, JSON.stringify(reply), `public, max-age=${seconds}`);
    },
  });
}

/** A date keeps its word even after the word has left the bank. */
function withoutEntry(word: string, language: string): Word {
  return { ...spelled(word, language), difficulty: 'medium', definition: null };
}

function secondsToMidnight(now: Date): number {
  return Math.floor(DAY_SECONDS - ((now.getTime() / 1000) % DAY_SECONDS));
}
