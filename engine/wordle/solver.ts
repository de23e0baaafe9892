import { groupBy } from '../group';
import {
  luckOf,
  type Move,
  type Reason,
  remember,
  type Scores,
  skillOf,
  type Solver,
} from '../guessing/solver';
import { keyOf } from '../words/letters';
import { chooseGuess } from './choose';
import type { WordleClues } from './game';
import { codeOf, coderFor, type Entry, Lexicon, winningCode } from './lexicon';
import { OPENING_BOOK } from './opening-book';
import { fingerprintOf, type OpeningBook } from './openings';
import { guessesFor } from './search';

interface Position {
  readonly fitting: readonly Entry[];
  /** The clues of an earlier position with nearly the same words, whose move will do here. */
  readonly like?: WordleClues;
  move?: Move | undefined;
}

/** One clue that a guess could get. */
interface Outcome {
  readonly words: number;
  /** About how many more guesses it would take. A win takes none. */
  readonly harm: number;
}

/** A guess that rules out fewer words than this is not worth a new search. */
const NEGLIGIBLE_SHARE = 0.05;

export class WordleSolver implements Solver<WordleClues> {
  private readonly lexicon = new Lexicon();
  private readonly words: readonly Entry[];
  private readonly start: Position;
  private readonly book: OpeningBook | undefined;
  private readonly positions = new Map<string, Position>();

  /** The targets are some or all of the words. */
  constructor(words: readonly string[], targets: readonly string[]) {
    this.words = words.map((word) => this.lexicon.entryOf(word));
    const wanted = targets.length < words.length ? new Set(targets) : undefined;
    this.start = { fitting: this.words.filter(({ word }) => wanted?.has(word) ?? true) };
    const hasBook = !wanted && fingerprintOf(words) === OPENING_BOOK.fingerprint;
    this.book = hasBook ? OPENING_BOOK : undefined;
  }

  wordsLeft(clues: WordleClues): number {
    return this.positionOf(clues).fitting.length;
  }

  bestMove(clues: WordleClues): Move | undefined {
    const position = this.positionOf(clues);
    if (position.move) return position.move;
    const { fitting } = position;
    const guess =
      this.bookMove(clues) ??
      this.earlierMove(position, clues) ??
      chooseGuess(this.words, distinct(fitting), clues.length)?.word;
    if (guess === undefined || fitting.length === 0) return undefined;
    position.move = { guess, reason: reasonFor(this.outcomesOf(guess, fitting), fitting.length) };
    return position.move;
  }

  judge(clues: WordleClues): Scores | undefined {
    const last = clues.at(-1);
    const before = clues.slice(0, -1);
    const best = this.bestMove(before);
    if (!last || !best) return undefined;
    const { fitting } = this.positionOf(before);
    const played = this.outcomesOf(last.guess, fitting);
    const won = codeOf(last.clue) === winningCode(this.lexicon.entryOf(last.guess).length);
    const gainOf = (outcomes: readonly Outcome[]): number =>
      outcomes.reduce(
        (gain, { words, harm }) => gain + words * (guessesFor(fitting.length) - harm),
        0,
      );
    return {
      skill: skillOf(gainOf(played), gainOf(this.outcomesOf(best.guess, fitting))),
      luck: luckOf(played, won ? 0 : guessesFor(this.wordsLeft(clues))),
    };
  }

  private bookMove([first, second]: WordleClues): string | undefined {
    if (!first) return this.book?.first;
    if (second || keyOf(first.guess) !== this.book?.first) return undefined;
    return this.book.second[codeOf(first.clue)];
  }

  private earlierMove({ like }: Position, clues: WordleClues): string | undefined {
    const move = like && this.bestMove(like)?.guess;
    if (move === undefined) return undefined;
    return clues.some(({ guess }) => keyOf(guess) === keyOf(move)) ? undefined : move;
  }

  private positionOf(clues: WordleClues): Position {
    const last = clues.at(-1);
    if (!last) return this.start;
    const key = clues.map(({ guess, clue }) => `${guess}:${codeOf(clue)}`).join();
    return remember(this.positions, key, () => {
      const before = clues.slice(0, -1);
      const parent = this.positionOf(before);
      const coder = coderFor(this.lexicon.entryOf(last.guess));
      const code = codeOf(last.clue);
      const fitting = parent.fitting.filter((target) => coder(target) === code);
      const like = parent.like ?? before;
      const ruledOut = 1 - fitting.length / this.wordsLeft(like);
      return ruledOut < NEGLIGIBLE_SHARE ? { fitting, like } : { fitting };
    });
  }

  private outcomesOf(guess: string, fitting: readonly Entry[]): Outcome[] {
    const entry = this.lexicon.entryOf(guess);
    return [...groupBy(fitting, coderFor(entry))].map(([code, { length }]) => ({
      words: length,
      harm: code === winningCode(entry.length) ? 0 : guessesFor(length),
    }));
  }
}

/** No clue tells `résumé` from `resume`, and either wins against both. */
function distinct(entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ word }) => seen.size < seen.add(keyOf(word)).size);
}

function reasonFor(outcomes: readonly Outcome[], words: number): Reason {
  const mayWin = outcomes.some(({ harm }) => harm === 0);
  if (mayWin && outcomes.length === 1) return { code: 'only-word' };
  const most = Math.max(...outcomes.map((outcome) => outcome.words));
  return { code: 'narrows', words, most, mayWin };
}
