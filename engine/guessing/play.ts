// A guess in a round, with the two settings that need more than the game's own rules.

import { fail, ok, type Result } from '../result';
import { keyOf } from '../words/letters';
import { matcherOf } from '../words/filter';
import type { Word } from '../words/word';
import type { Refusal, Rules } from './game';
import { poolFilterOf } from './pool';
import type { Round } from './round';

export interface Vocabulary {
  /** The round's list. With none, an evil game keeps the word that it holds, which is no lie. */
  readonly words: readonly Word[];
  /** The keys of the accepted guesses, given only under "real words only". */
  readonly dictionary?: ReadonlySet<string> | undefined;
}

export function playGuess(
  rules: Rules,
  round: Round,
  input: string,
  vocabulary: Vocabulary,
): Result<Round, Refusal> {
  const played = rules.guess(round, input);
  if (!played.ok) return played;
  if (!isAccepted(input, round, vocabulary)) {
    return fail({ code: 'not-in-dictionary', guess: input.trim() });
  }
  if (round.kind !== 'evil') return played;

  const pool = vocabulary.words.filter(matcherOf(poolFilterOf(round)));
  const spellings = pool.map(({ word }) => word);
  const word = rules.evilWord(spellings, round, played.value.guesses.at(-1) ?? '');
  if (word === round.word) return played;
  const { written, definition = null } = pool[spellings.indexOf(word)] ?? {};
  return ok({ ...played.value, word, written, definition });
}

/** The target and the words of its list are never refused. */
function isAccepted(input: string, round: Round, { words, dictionary }: Vocabulary): boolean {
  const key = keyOf(input, round.language);
  if (!dictionary || dictionary.has(key)) return true;
  return [round, ...words].some(({ word }) => keyOf(word, round.language) === key);
}
