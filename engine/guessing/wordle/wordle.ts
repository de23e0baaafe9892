import { wordOfLargestGroup, withWordOf } from '../evil';
import type { Game, Rules } from '../game';
import { guess, picture, status } from './game';
import { coderFor, Lexicon, winningCode } from './lexicon';
import { letterHints } from './shown';

export const wordle: Rules = {
  id: 'wordle',
  name: 'Slightly-Evil Wordle',
  firstDifficulty: undefined,
  easyWords: { difficulty: 'easy' },
  scoring: {
    unit: 'guesses',
    bars: [1, 5, 7, 10, 15, 20, 30, Infinity],
    brilliant: 5,
    usualPar: 7,
  },
  score: ({ guesses }) => guesses.length,
  status,
  guess,
  letterHints,
  picture,
  evilWord,
};

function evilWord(pool: readonly string[], game: Game, guess: string): string {
  const lexicon = new Lexicon(game.language);
  const held = lexicon.entryOf(game.word);
  const earlier = game.guesses.map((text) => {
    const coder = coderFor(lexicon.entryOf(text));
    return { coder, given: coder(held) };
  });
  const guessed = lexicon.entryOf(guess);
  const answer = coderFor(guessed);
  const answers = new Map<string, number>();
  for (const word of withWordOf(game, pool)) {
    const entry = lexicon.entryOf(word);
    if (!earlier.every(({ coder, given }) => coder(entry) === given)) continue;
    // If only the guess itself is left, the game keeps its word and is won.
    const code = answer(entry);
    if (code !== winningCode(guessed.length)) answers.set(word, code);
  }
  const answerOf = (word: string): number => answers.get(word) ?? 0;
  return wordOfLargestGroup([...answers.keys()], game, answerOf, answerOf);
}
