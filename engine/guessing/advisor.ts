// What a solver can tell a player: the words left, the best move, and a review.

import type { Language } from '../words/letters';
import { type Game, newGame, type Rules } from './game';
import { aroundGuess } from './shown';
import type { Judgement, Move, Scores, Solver } from './solver';

export interface ReviewedMove extends Judgement {
  readonly guess: string;
  readonly best: string;
  /** The solver's move could not have been the word. */
  readonly isBestProbe: boolean;
  readonly wordsBefore: number;
  readonly wordsAfter: number;
}

export interface Review extends Scores {
  readonly moves: ReviewedMove[];
  /** The player's best move. */
  readonly highlight: ReviewedMove | undefined;
}

export interface Advisor {
  wordsLeft(game: Game): number;
  /** Gives nothing once the game is over, or if no word fits. */
  bestMove(game: Game): Move | undefined;
  /** Judges each move by what had been shown when it was made. */
  review(game: Game): Review;
}

const EVEN_LUCK = 50;

/** The solver is passed only what `shownOf` takes from a game, and so never sees the word. */
export function advisorWith<Shown>(
  rules: Rules,
  solver: Solver<Shown>,
  shownOf: (game: Game) => Shown,
): Advisor {
  return {
    wordsLeft: (game) => solver.wordsLeft(shownOf(game)),
    bestMove: (game) =>
      rules.status(game) === 'playing' ? solver.bestMove(shownOf(game)) : undefined,
    review(game) {
      const moves = game.guesses.flatMap((guess, turn) => {
        const [asking, answered] = aroundGuess(game, turn);
        const [before, after] = [shownOf(asking), shownOf(answered)];
        const best = solver.bestMove(before);
        const scores = solver.judge(before, after);
        if (best === undefined || !scores) return [];
        const [wordsBefore, wordsAfter] = [solver.wordsLeft(before), solver.wordsLeft(after)];
        const isBestProbe = best.reason.code === 'narrows' && !best.reason.mayWin;
        return { guess, best: best.guess, isBestProbe, wordsBefore, wordsAfter, ...scores };
      });
      // With one word left, nothing is down to chance.
      const uncertain = moves.filter(({ wordsBefore }) => wordsBefore > 1);
      return {
        moves,
        highlight: bestOf(moves),
        skill: mean(moves.map(({ skill }) => skill)) ?? 0,
        luck: mean(uncertain.map(({ luck }) => luck)) ?? EVEN_LUCK,
      };
    },
  };
}

/** Lets the solver play a whole game, and gives the guesses as it spelled them. */
export function playOut(
  rules: Rules,
  advisor: Advisor,
  word: string,
  language?: Language,
): { game: Game; guesses: string[] } {
  let game = newGame(word, language);
  const guesses: string[] = [];
  for (let move = advisor.bestMove(game); move; move = advisor.bestMove(game)) {
    const next = rules.guess(game, move.guess);
    if (!next.ok) throw new Error(`The solver's guess was refused: ${next.error.code}`);
    game = next.value;
    guesses.push(move.guess);
  }
  return { game, guesses };
}

/** A winning guess speaks for itself, so it is named only when it stands alone. */
function bestOf(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const earlier = moves.filter(({ verdict }) => verdict.code !== 'found');
  return earlier.sort((a, b) => meritOf(b) - meritOf(a))[0] ?? moves[0];
}

/** Skill, which counts up to double by how much of the way to one word the move went. */
function meritOf({ skill, wordsBefore, wordsAfter }: ReviewedMove): number {
  if (wordsBefore <= 1) return skill;
  return skill * (2 - Math.log(Math.max(1, wordsAfter)) / Math.log(wordsBefore));
}

function mean(scores: readonly number[]): number | undefined {
  if (scores.length === 0) return undefined;
  return Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}
