import type { Game } from '@engine/guessing/game';
import { describeClue } from '@engine/phrases';
import { clueFor } from '@engine/wordle/clue';
import { wordle } from '@engine/wordle/wordle';
import { describeScore } from '../guessing/round/wording';

export function describeRound(game: Game): string {
  const status = wordle.status(game);
  if (status === 'won') {
    return `You won in ${describeScore(wordle, game)}! The word was ${game.word}.`;
  }
  if (status === 'lost') return `You gave up. The word was ${game.word}.`;
  const last = game.guesses.at(-1);
  if (last === undefined) return 'Any letters will do for a first guess.';
  return `${last}: ${describeClue(clueFor(game.word, last))}.`;
}
