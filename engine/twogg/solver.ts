import { groupBy } from '../group';
import { luckOf, type Move, remember, type Scores, skillOf, type Solver } from '../guessing/solver';
import { keyOf } from '../words/letters';
import { boardOf, MAX_MISSES } from './game';
import { type Candidate, candidateOf, chooseLetter, splitBy } from './search';

/** All that the player knows. */
export interface TwoggClues {
  readonly board: string;
  readonly guesses: readonly string[];
}

interface Position {
  readonly fitting: readonly Candidate[];
  best?: string | undefined;
}

export class TwoggSolver implements Solver<TwoggClues> {
  private readonly byFirstBoard: ReadonlyMap<string, string[]>;
  private readonly positions = new Map<string, Position>();

  constructor(targets: readonly string[]) {
    this.byFirstBoard = groupBy(targets, (word) => boardOf(word, []));
  }

  wordsLeft(clues: TwoggClues): number {
    return this.positionOf(clues).fitting.length;
  }

  bestMove(clues: TwoggClues): Move | undefined {
    const position = this.positionOf(clues);
    const { fitting } = position;
    const shown = keyOf(clues.board);
    const misses = clues.guesses.filter((letter) => !shown.includes(letter)).length;
    const guess = (position.best ??= chooseLetter(fitting, clues.guesses, MAX_MISSES - misses));
    if (guess === undefined) return undefined;
    const hits = hitsOf(fitting, guess);
    return { guess, reason: { code: 'likely-letter', words: fitting.length, hits } };
  }

  judge(clues: TwoggClues): Scores | undefined {
    const guess = clues.guesses.at(-1);
    const before = stepBack(clues);
    const best = this.bestMove(before)?.guess;
    if (guess === undefined || best === undefined) return undefined;
    const { fitting } = this.positionOf(before);
    // Any miss is worse than any hit, and a hit is the better the fewer words it leaves.
    const harmOf = (words: number, hit: boolean): number => (hit ? words : Infinity);
    const outcomes = splitBy(fitting, guess).map(({ words, hit }) => ({
      words: words.length,
      harm: harmOf(words.length, hit),
    }));
    return {
      skill: skillOf(hitsOf(fitting, guess), hitsOf(fitting, best)),
      luck: luckOf(outcomes, harmOf(this.wordsLeft(clues), clues.board !== before.board)),
    };
  }

  private positionOf(clues: TwoggClues): Position {
    const { board, guesses } = clues;
    return remember(this.positions, `${board}/${guesses.join()}`, () => ({
      fitting:
        guesses.length === 0
          ? (this.byFirstBoard.get(board) ?? []).map(candidateOf)
          : this.positionOf(stepBack(clues)).fitting.filter(
              ({ word }) => boardOf(word, guesses) === board,
            ),
    }));
  }
}

function stepBack({ board, guesses }: TwoggClues): TwoggClues {
  const earlier = guesses.slice(0, -1);
  // A blank is no letter, so it stays as it is.
  return { board: boardOf(board, earlier), guesses: earlier };
}

function hitsOf(words: readonly Candidate[], letter: string): number {
  return words.filter(({ letters }) => letters.includes(letter)).length;
}
