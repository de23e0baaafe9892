import { listed } from '@engine/phrases';
import { BANKS } from '@engine/words/bank';
import { keyOf, lettersOf } from '@engine/words/letters';
import { parseWord } from '@engine/words/word';
import { wordFaultText } from '@engine/words/word-fault';
import { Problem, quoted } from '../middleware/problem';
import { listCatalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import { lookUpQuery, type LookUpReply, lookUpReply } from './schemas';
import { type LazyList, type ServedList, toWordReply } from './served-list';

const SUGGESTIONS = 5;
/** Short, since a restart can bring another list under the same id. */
const CACHE_CONTROL = 'public, max-age=300';
const BANK_LANGUAGES = listed(
  BANKS.map(({ language }) => language),
  'or',
);
const NO_LANGUAGE = `To accept ordinary words too, serve it with --language ${BANK_LANGUAGES}.`;

export function lookUpEndpoint(lists: readonly LazyList[]): Endpoint {
  const listOf = listCatalogue(lists);
  return endpoint({
    path: '/words/:word',
    operationId: 'lookUpWord',
    summary: 'Look up an answer or an accepted guess, in any letter case',
    query: lookUpQuery,
    reply: lookUpReply,
    example: () => listOf().words[0]?.word,
    notFound: 'There is no such list, or no such word: then suggestions has the nearest answers',
    answer: (response, { list }, { word }) =>
      sendJson(response, lookUp(listOf(list), String(word)), CACHE_CONTROL),
  });
}

function lookUp(list: ServedList, typed: string): string {
  const key = keyOf(typed, list.language);
  const parsed = parseWord(typed, list.language);
  const reply = parsed.ok && replyFor(list, parsed.value, key);
  if (reply) return reply;
  const suggestions = list.nearestAnswers(key, SUGGESTIONS);
  const unknown = `The list ${list.id} has no word ${quoted(typed)}${parsed.ok ? '' : `: ${wordFaultText(parsed.error)}`}.`;
  const advice =
    suggestions.length > 0
      ? `Did you mean ${listed(suggestions, 'or')}?`
      : 'No answer is spelt much like it.';
  const setUp = parsed.ok && !list.language ? ` ${NO_LANGUAGE}` : '';
  throw new Problem(404, `${unknown} ${advice}${setUp}`, { suggestions });
}

/** An exact spelling wins over one that differs in accents or punctuation, then an answer over a guess. */
function replyFor(list: ServedList, word: string, key: string): string | undefined {
  const answer = list.answers.get(word) ?? list.answers.get(key);
  if (answer && (answer.word === word || list.guessOf(word) !== word)) {
    return `${answer.json.slice(0, -1)},"isAnswer":true}`;
  }
  const guess = list.guessOf(word) ?? list.guessOf(key);
  return guess && JSON.stringify(toGuessReply(guess, list));
}

function toGuessReply(word: string, { id, language }: ServedList): LookUpReply {
  const known = {
    word,
    length: lettersOf(word, language).length,
    difficulty: null,
    definition: null,
  };
  return { ...toWordReply(known, id), isAnswer: false };
}
