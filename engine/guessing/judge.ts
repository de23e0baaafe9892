// The ways to judge a guess that need a word list as well as the rules.

import { fail, ok, type Result } from '../result';
import { realWords } from '../wordle/real-words';
import { matchesFilter } from '../words/pick';
import type { Word } from '../words/word';
import type { Rules } from './game';
import { KITS } from './kit';
import type { Round } from './round';

export type Judge = (round: Round, input: string) => Result<Round>;

/** With no words, an evil game keeps the one that it holds, which is still no lie. */
export function evilJudge(rules: Rules, words: readonly Word[]): Judge {
  return (round, input) => {
    const played = rules.guess(round, input);
    if (!played.ok) return played;
    const pool = words.filter((word) => matchesFilter(word, round.filter));
    const guess = played.value.guesses.at(-1) ?? '';
    const word = KITS[rules.id].dodge(
      pool.map(({ word }) => word),
      round,
      guess,
    );
    if (word === round.word) return played;
    const definition = pool.find((listed) => listed.word === word)?.definition ?? null;
    return ok({ ...played.value, word, definition });
  };
}

/** "Real words only" never refuses the target, or a word of its list. */
export function strictJudge(
  judge: Judge,
  inDictionary: (guess: string) => boolean,
  words: readonly Word[],
): Judge {
  return (round, input) => {
    const played = judge(round, input);
    if (!played.ok || inDictionary(input)) return played;
    const isListed = realWords([round.word, ...words.map(({ word }) => word)]);
    return isListed(input) ? played : fail(`“${input.trim()}” is not in the dictionary.`);
  };
}
