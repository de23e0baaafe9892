import { type Dictionary, type Form, meaningOf } from '../words/dictionary';
import type { Filterable } from '../words/filter';
import { keyOf, lettersOf, lowerCaseOf } from '../words/letters';
import { type Difficulty, parseWord, tidyWritten } from '../words/word';
import type { IndexedList } from './indexed-list';
import { type WordReply, wordReply } from './replies';

export interface LookUpReply extends WordReply<Difficulty | null> {
  isAnswer: boolean;
  base: string | null;
  form: Form | null;
}

/** `dictionary` is that of the bank in the list's language. A defined answer doesn't load it. */
export function lookUp(
  list: IndexedList,
  typed: string,
  dictionary: () => Dictionary,
): LookUpReply | undefined {
  const entry = entryFor(list, typed, dictionary);
  if (!entry) return undefined;
  const reply = wordReply(entry, list.id);
  const isAnswer = entry.difficulty !== null;
  const meaning = entry.definition === null ? meaningOf(entry.word, dictionary()) : undefined;
  if (meaning) reply.definition = meaning.definition;
  if (meaning && !isAnswer) reply.written = meaning.written;
  return Object.assign(reply, {
    isAnswer,
    base: meaning?.base ?? null,
    form: meaning?.form ?? null,
  });
}

/** An exact spelling wins over one that differs in accents or punctuation, then an answer over a guess. */
function entryFor(
  { answers, guesses, language }: IndexedList,
  typed: string,
  dictionary: () => Dictionary,
): Filterable | undefined {
  const plain = (word: string): Filterable => {
    const { length } = lettersOf(word, language);
    return { word, length, difficulty: null, definition: null };
  };
  const word = lowerCaseOf(tidyWritten(typed), language);
  const answer = answers().get(word);
  if (answer?.word === word) return answer;
  // The dictionary also has words that can't be guessed, such as `a` and `don't`.
  if (guesses?.find(word) === word || dictionary().has(word)) return plain(word);
  if (!parseWord(typed, language).ok) return undefined;
  const key = keyOf(typed, language);
  const guess = guesses?.find(key);
  return answers().get(key) ?? (guess === undefined ? undefined : plain(guess));
}
