import { groupBy } from '../../group';
import type { Game } from '../game';
import { givenLetters } from '../shown';
import { type Judgement, luckOf, type Move, remember, skillOf, type Solver } from '../solver';
import { skillFor } from '../verdict';
import { keyOf, type Language } from '../../words/letters';
import { boardOf, MAX_MISSES } from './game';
import { type Candidate, candidateOf, chooseLetter, splitBy } from './search';
import { verdictOn } from './verdict';

/** All that the player knows, without the word. */
export interface TwoggShown {
  readonly board: string;
  readonly guesses: readonly string[];
  /** What the letter hints gave. */
  readonly letters: readonly string[];
}

export function shownOf(game: Game): TwoggShown {
  const { word, guesses, language } = game;
  const letters = givenLetters(game).map(({ letter }) => letter);
  return { board: boardOf(word, guesses, language), guesses, letters };
}

interface Position {
  readonly fitting: readonly Candidate[];
  best?: string | undefined;
}

export class TwoggSolver implements Solver<TwoggShown> {
  private readonly byFirstBoard: ReadonlyMap<string, string[]>;
  private readonly positions = new Map<string, Position>();

  constructor(
    private readonly targets: readonly string[],
    private readonly language?: Language,
  ) {
    this.byFirstBoard = groupBy(targets, (word) => boardOf(word, [], language));
  }

  wordsLeft(shown: TwoggShown): number {
    return this.positionOf(shown).fitting.length;
  }

  bestMove(shown: TwoggShown): Move | undefined {
    const position = this.positionOf(shown);
    const { fitting } = position;
    const { board, guesses, letters } = shown;
    const found = keyOf(board, this.language);
    const misses = guesses.filter((letter) => !found.includes(letter)).length;
    // A letter that a hint gave can't miss, and its places come free.
    position.best ??=
      letters.find((letter) => fitting.length > 0 && !guesses.includes(letter)) ??
      chooseLetter(fitting, guesses, MAX_MISSES - misses);
    const guess = position.best;
    if (guess === undefined) return undefined;
    const hits = hitsOf(fitting, guess);
    return { guess, reason: { code: 'likely-letter', words: fitting.length, hits } };
  }

  judge(before: TwoggShown, after: TwoggShown): Judgement | undefined {
    const guess = after.guesses.at(-1);
    const best = this.bestMove(before)?.guess;
    if (guess === undefined || best === undefined) return undefined;
    const { fitting } = this.positionOf(before);
    // Any miss is worse than any hit, and a hit is the better the fewer words it leaves.
    const costOf = (words: number, hit: boolean): number => (hit ? words : Infinity);
    const outcomes = splitBy(fitting, guess).map(({ words, hit }) => ({
      words: words.length,
      cost: costOf(words.length, hit),
    }));
    const isHit = after.board !== before.board;
    const skillOnList = skillOf(hitsOf(fitting, guess), hitsOf(fitting, best));
    const share =
      this.targets.filter((word) => keyOf(word, this.language).includes(guess)).length /
      this.targets.length;
    const verdict = verdictOn(
      { letter: guess, earlier: before.guesses, skillOnList, wordsLeft: fitting.length, share },
      isHit,
    );
    return {
      verdict,
      skill: skillFor(verdict, skillOnList),
      luck: luckOf(outcomes, costOf(this.wordsLeft(after), isHit)),
    };
  }

  private positionOf(shown: TwoggShown): Position {
    const { board, guesses, letters } = shown;
    return remember(this.positions, `${board}/${guesses.join()}/${letters.join()}`, () => ({
      fitting:
        guesses.length === 0
          ? (this.byFirstBoard.get(board) ?? [])
              .map((word) => candidateOf(word, this.language))
              .filter((word) => letters.every((letter) => word.letters.includes(letter)))
          : this.positionOf(stepBack(shown, this.language)).fitting.filter(
              ({ word }) => boardOf(word, guesses, this.language) === board,
            ),
    }));
  }
}

function stepBack({ board, guesses, letters }: TwoggShown, language: Language): TwoggShown {
  const earlier = guesses.slice(0, -1);
  // A blank is no letter, so it stays as it is.
  return { board: boardOf(board, earlier, language), guesses: earlier, letters };
}

function hitsOf(words: readonly Candidate[], letter: string): number {
  return words.filter(({ letters }) => letters.includes(letter)).length;
}
