import { groupBy } from '../../group';
import {
  type Judgement,
  luckOf,
  type Move,
  type Reason,
  remember,
  skillOf,
  type Solver,
} from '../solver';
import { skillFor, type Verdict } from '../verdict';
import { DEFAULT_BANK } from '../../words/bank';
import { keyOf, type Language } from '../../words/letters';
import { chooseGuess } from './choose';
import { coloursOf } from './colours';
import { codeOf, coderFor, type Entry, Lexicon, winningCode } from './lexicon';
import { OPENING_BOOKS } from './opening-book';
import { fingerprintOf, type OpeningBook } from './openings';
import { guessesFor } from './search';
import { fitsNamedLetters, namesLetters, type WordleShown } from './shown';
import { verdictOn } from './verdict';

interface Position {
  readonly fitting: readonly Entry[];
  /** An earlier position with nearly the same words, whose move will do here. */
  readonly like?: WordleShown;
  move?: Move | undefined;
}

/** One clue that a guess could get. */
interface Outcome {
  readonly words: number;
  /** About how many more guesses it would take. A win takes none. */
  readonly cost: number;
}

/** A guess that rules out fewer words than this is not worth a new search. */
const NEGLIGIBLE_SHARE = 0.05;

export class WordleSolver implements Solver<WordleShown> {
  private readonly lexicon: Lexicon;
  private readonly words: readonly Entry[];
  private readonly targets: readonly Entry[];
  private readonly book: OpeningBook | undefined;
  private readonly positions = new Map<string, Position>();

  /** The targets are some or all of the words. */
  constructor(
    words: readonly string[],
    targets: readonly string[],
    private readonly language?: Language,
  ) {
    this.lexicon = new Lexicon(language);
    this.words = words.map((word) => this.lexicon.entryOf(word));
    const wanted = targets.length < words.length ? new Set(targets) : undefined;
    this.targets = this.words.filter(({ word }) => wanted?.has(word) ?? true);
    // The book holds with or without the short words that are drawn only on request.
    const isWhole =
      !wanted ||
      this.words.every(
        ({ word, length }) => wanted.has(word) || length < DEFAULT_BANK.usualMinLength,
      );
    const fingerprint = isWhole ? fingerprintOf(words) : undefined;
    this.book = Object.values(OPENING_BOOKS).find((book) => book.fingerprint === fingerprint);
  }

  wordsLeft(shown: WordleShown): number {
    return this.positionOf(shown).fitting.length;
  }

  bestMove(shown: WordleShown): Move | undefined {
    const position = this.positionOf(shown);
    if (position.move) return position.move;
    const { fitting } = position;
    const guess =
      this.bookMove(shown) ??
      this.earlierMove(position, shown) ??
      chooseGuess(this.probesFor(shown), distinct(fitting, this.language), shown.rows.length)?.word;
    if (guess === undefined || fitting.length === 0) return undefined;
    position.move = { guess, reason: reasonFor(this.outcomesOf(guess, fitting), fitting.length) };
    return position.move;
  }

  judge(before: WordleShown, after: WordleShown): Judgement | undefined {
    const last = after.rows.at(-1);
    const best = this.bestMove(before);
    if (!last || !best) return undefined;
    const { fitting } = this.positionOf(before);
    const inColour = last.colours !== undefined;
    const played = this.outcomesOf(last.guess, fitting, inColour);
    const won = codeOf(last.clue) === winningCode(this.lexicon.entryOf(last.guess).length);
    const gainOf = (outcomes: readonly Outcome[]): number =>
      outcomes.reduce(
        (gain, { words, cost }) => gain + words * (guessesFor(fitting.length) - cost),
        0,
      );
    const skillOnList = skillOf(
      gainOf(played),
      gainOf(this.outcomesOf(best.guess, fitting, inColour)),
    );
    const verdict: Verdict = won ? { code: 'found' } : verdictOn(before, last.guess);
    return {
      verdict,
      skill: skillFor(verdict, skillOnList),
      luck: luckOf(played, won ? 0 : guessesFor(this.wordsLeft(after))),
    };
  }

  /** The book was worked out from clues alone. */
  private bookMove(shown: WordleShown): string | undefined {
    if (namesLetters(shown)) return undefined;
    const [first, second] = shown.rows;
    if (!first) return this.book?.first;
    const isByBook =
      keyOf(first.guess, this.language) === keyOf(this.book?.first ?? '', this.language);
    return isByBook && !second ? this.book?.second[codeOf(first.clue)] : undefined;
  }

  private earlierMove({ like }: Position, shown: WordleShown): string | undefined {
    const move = like && this.bestMove(like)?.guess;
    if (move === undefined || !fitsNamedLetters(shown, move)) return undefined;
    const key = keyOf(move, this.language);
    return shown.rows.some(({ guess }) => keyOf(guess, this.language) === key) ? undefined : move;
  }

  /** A move against a letter hint or a colour might tell more, but would read as a mistake. */
  private probesFor(shown: WordleShown): readonly Entry[] {
    return keepNamedLetters(shown, this.words);
  }

  private positionOf(shown: WordleShown): Position {
    const { rows, letters, language } = shown;
    return remember(this.positions, keyFor(shown), () => {
      const last = rows.at(-1);
      if (!last) return { fitting: keepNamedLetters(shown, this.targets) };
      const before = { rows: rows.slice(0, -1), letters, language };
      const parent = this.positionOf(before);
      const coder = coderFor(this.lexicon.entryOf(last.guess));
      const code = codeOf(last.clue);
      const fitting = keepNamedLetters(
        { rows: [last], letters: [], language },
        parent.fitting.filter((target) => coder(target) === code),
      );
      const like = parent.like ?? before;
      const ruledOut = 1 - fitting.length / this.wordsLeft(like);
      return ruledOut < NEGLIGIBLE_SHARE ? { fitting, like } : { fitting };
    });
  }

  private outcomesOf(guess: string, fitting: readonly Entry[], inColour = false): Outcome[] {
    const entry = this.lexicon.entryOf(guess);
    return [...groupBy(fitting, coderFor(entry))].flatMap(([code, group]) => {
      const parts = inColour
        ? [...groupBy(group, ({ word }) => coloursOf(word, guess, this.language).join()).values()]
        : [group];
      return parts.map(({ length }) => ({
        words: length,
        cost: code === winningCode(entry.length) ? 0 : guessesFor(length),
      }));
    });
  }
}

function keyFor({ rows, letters }: WordleShown): string {
  return [
    ...rows.map(({ guess, clue, colours = [] }) => `${guess}:${codeOf(clue)}:${colours.join('')}`),
    ...letters.map(({ letter, place }) => `${letter}@${place}`),
  ].join();
}

function keepNamedLetters(shown: WordleShown, entries: readonly Entry[]): readonly Entry[] {
  return namesLetters(shown)
    ? entries.filter(({ word }) => fitsNamedLetters(shown, word))
    : entries;
}

/** No clue tells `résumé` from `resume`, and either wins against both. */
function distinct(entries: readonly Entry[], language: Language): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ word }) => seen.size < seen.add(keyOf(word, language)).size);
}

function reasonFor(outcomes: readonly Outcome[], words: number): Reason {
  const mayWin = outcomes.some(({ cost }) => cost === 0);
  if (mayWin && outcomes.length === 1) return { code: 'only-word' };
  const most = Math.max(...outcomes.map((outcome) => outcome.words));
  return { code: 'narrows', words, most, mayWin };
}
