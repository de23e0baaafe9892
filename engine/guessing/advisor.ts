// Stands between a game and its solver, and passes on only what the player has been shown.

import { boardOf } from '../twogg/board';
import { twogg } from '../twogg/game';
import { TwoggSolver } from '../twogg/solver';
import { clueFor } from '../wordle/clue';
import { wordle } from '../wordle/game';
import { WordleSolver } from '../wordle/solver';
import { matchesFilter, type WordFilter } from '../words/pick';
import type { Word } from '../words/word';
import { type Game, type GameId, newGame, type Rules } from './game';
import type { Move, Scores, Solver } from './solver';

export type { Move } from './solver';

export interface ReviewedMove extends Scores {
  readonly guess: string;
  readonly best: string;
  readonly wordsBefore: number;
  readonly wordsAfter: number;
}

export interface Review extends Scores {
  readonly moves: ReviewedMove[];
  /** One line on what the two scores mean for this game. */
  readonly explanation: string;
}

export interface Advisor {
  wordsLeft(game: Game): number;
  /** Gives nothing once the game is over, or if no word fits. */
  bestMove(game: Game): Move | undefined;
  review(game: Game): Review;
}

const EVEN_LUCK = 50;

/** The target is among the words that match the filter. A move may be any of the words. */
export function createAdvisor(id: GameId, words: readonly Word[], filter: WordFilter): Advisor {
  const targets = words.filter((word) => matchesFilter(word, filter)).map(({ word }) => word);
  if (id === 'twogg') {
    return advise(twogg, new TwoggSolver(targets), ({ word, guesses }) => ({
      board: boardOf(word, guesses),
      guesses,
    }));
  }
  const moves = words.map(({ word }) => word);
  return advise(wordle, new WordleSolver(moves, targets), ({ word, guesses }) =>
    guesses.map((guess) => ({ guess, clue: clueFor(word, guess) })),
  );
}

/** Lets the solver play a whole game, and gives the guesses as it spelled them. */
export function playOut(
  rules: Rules,
  advisor: Advisor,
  word: string,
): { game: Game; guesses: string[] } {
  let game = newGame(word);
  const guesses: string[] = [];
  for (let move = advisor.bestMove(game); move; move = advisor.bestMove(game)) {
    const next = rules.guess(game, move.guess);
    if (!next.ok) throw new Error(`The solver's guess was refused. ${next.error}`);
    game = next.value;
    guesses.push(move.guess);
  }
  return { game, guesses };
}

function advise<Clues>(
  rules: Rules,
  solver: Solver<Clues>,
  cluesOf: (game: Game) => Clues,
): Advisor {
  return {
    wordsLeft: (game) => solver.wordsLeft(cluesOf(game)),
    bestMove: (game) =>
      rules.status(game) === 'playing' ? solver.bestMove(cluesOf(game)) : undefined,
    review(game) {
      const cluesAfter = (turns: number): Clues =>
        cluesOf({ ...game, guesses: game.guesses.slice(0, turns) });
      const moves = game.guesses.flatMap((guess, turn) => {
        const [before, after] = [cluesAfter(turn), cluesAfter(turn + 1)];
        const best = solver.bestMove(before)?.guess;
        const scores = solver.judge(after);
        if (best === undefined || !scores) return [];
        const [wordsBefore, wordsAfter] = [solver.wordsLeft(before), solver.wordsLeft(after)];
        return { guess, best, wordsBefore, wordsAfter, ...scores };
      });
      // With one word left, nothing is down to chance.
      const gambles = moves.filter(({ wordsBefore }) => wordsBefore > 1);
      return {
        moves,
        skill: mean(moves.map(({ skill }) => skill)) ?? 0,
        luck: mean(gambles.map(({ luck }) => luck)) ?? EVEN_LUCK,
        explanation: moves.length > 0 ? solver.explanation : 'There is no guess to score.',
      };
    },
  };
}

function mean(scores: readonly number[]): number | undefined {
  if (scores.length === 0) return undefined;
  return Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}
