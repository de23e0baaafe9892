import { listed } from '@engine/phrases';
import { quoted } from '@engine/queries/refusal';
import { wordReply } from '@engine/queries/replies';
import { DEFAULT_BANK, spelled } from '@engine/words/bank';
import { dailyWord } from '@engine/words/daily';
import { keyOf, type Language } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { Problem } from '../middleware/problem';
import { listCatalogue, NO_SUCH_LIST } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import { dailyQuery, type DailyReply, dailyReply, DEFAULT_GAME } from './schemas';
import type { LazyList } from './served-list';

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
    notFound: NO_SUCH_LIST,
    answer(response, { game = DEFAULT_GAME, date: given, list = DEFAULT_BANK.id }) {
      const { schedules, language, answers } = listOf(list);
      if (!schedules) {
        const fault = `list must be ${builtIn}, not ${quoted(list)}.`;
        throw new Problem(400, `${fault} Only a built-in list has daily words.`);
      }
      const now = new Date();
      const date = given ?? now.toISOString().slice(0, 10);
      const daily = dailyWord(schedules[game](), date);
      if (!daily.ok) throw new Problem(400, `date=${date} is outside the schedule. ${daily.error}`);

      const { word, number } = daily.value;
      const entry: Word = answers().get(keyOf(word, language)) ?? withoutEntry(word, language);
      const reply: DailyReply = { ...wordReply(entry, list), game, date, number };
      const seconds = given === undefined ? secondsToMidnight(now) : DAY_SECONDS;
      sendJson(response, JSON.stringify(reply), `public, max-age=${seconds}`);
    },
  });
}

/** A date keeps its word even after the word has left the bank. */
function withoutEntry(word: string, language: Language): Word {
  return { ...spelled(word, language), difficulty: 'medium', definition: null };
}

function secondsToMidnight(now: Date): number {
  return Math.floor(DAY_SECONDS - ((now.getTime() / 1000) % DAY_SECONDS));
}
