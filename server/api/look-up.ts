import { listed } from '@engine/phrases';
import { lookUp } from '@engine/queries/look-up';
import { lookUpQuery } from '@engine/queries/queries';
import { quoted } from '@engine/queries/refusal';
import { BANKS } from '@engine/words/bank';
import { keyOf } from '@engine/words/letters';
import { parseWord } from '@engine/words/word';
import { wordFaultText } from '@engine/words/word-fault';
import { Problem } from '../middleware/problem';
import { listCatalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { BRIEFLY_CACHED, sendJson } from './replies';
import { lookUpReply } from './schemas';
import type { LazyList, ServedList } from './served-list';

const SUGGESTIONS = 5;

export function lookUpEndpoint(lists: readonly LazyList[]): Endpoint {
  const listOf = listCatalogue(lists);
  return endpoint({
    path: '/words/:word',
    operationId: 'lookUpWord',
    summary: 'What a word means, and whether it is an answer',
    query: lookUpQuery,
    reply: lookUpReply,
    example: () => listOf().words[0]?.word,
    notFound: {
      when: 'There is no such list, or no such word: then suggestions has the nearest answers',
      example: "The list english has no word 'girafe'. Did you mean giraffe?",
    },
    answer(response, query, { word }) {
      const list = listOf(query.list);
      const reply = lookUp(list, String(word), list.dictionary);
      if (!reply) throw unknownWord(list, String(word));
      sendJson(response, JSON.stringify(reply), BRIEFLY_CACHED);
    },
  });
}

function unknownWord(list: ServedList, typed: string): Problem {
  const parsed = parseWord(typed, list.language);
  const suggestions = list.nearestAnswers(keyOf(typed, list.language), SUGGESTIONS);
  const unknown = `The list ${list.id} has no word ${quoted(typed)}${parsed.ok ? '' : `: ${wordFaultText(parsed.error)}`}.`;
  const advice =
    suggestions.length > 0
      ? `Did you mean ${listed(suggestions, 'or')}?`
      : 'No answer is spelt much like it.';
  const languages = BANKS.map(({ language }) => language);
  const setUp =
    parsed.ok && !list.language
      ? ` To accept ordinary words too, serve it with --language ${listed(languages, 'or')}.`
      : '';
  return new Problem(404, `${unknown} ${advice}${setUp}`, { suggestions });
}
