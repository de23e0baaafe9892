import { keyOf, type Language, lettersOf } from '../../words/letters';
import { type Clue, clueFor, WORD_LENGTH } from './clue';
import { type Colour, coloursOf } from './colours';
import type { LengthRange, ShownRow, WordleShown } from './shown';

/** In a `clue` objection, `draft` is the clue that the guess would have got from the draft. */
export type Objection =
  | { code: 'clue'; guess: string; part: keyof Clue; shown: Clue; draft: Clue }
  | { code: 'colours'; guess: string }
  | { code: 'letter-hint'; letter: string; place: number }
  | { code: 'length-range' };

/** More typing can't cure a `final` objection. It may cure one that is `short` or `lacking`. */
type Finding = readonly [kind: 'final' | 'short' | 'lacking', objection: Objection];

/**
 * Why the draft can't be the word, if it can't. What more typing can't cure comes first, then a
 * length that is still too short, and among equals the newest guess.
 */
export function objectionTo(
  shown: WordleShown,
  draft: string,
  range: LengthRange = {},
): Objection | undefined {
  const word = keyOf(draft, shown.language);
  if (word === '') return undefined;
  let short: Objection | undefined;
  let lacking: Objection | undefined;
  for (const [kind, objection] of findings(shown, word, range)) {
    if (kind === 'final') return objection;
    if (kind === 'short') short ??= objection;
    else lacking ??= objection;
  }
  return short ?? lacking;
}

function* findings(
  { rows, letters: hints, language }: WordleShown,
  word: string,
  { minLength = 0, maxLength = Infinity }: LengthRange,
): Generator<Finding> {
  const typed = lettersOf(word, language);
  for (const row of [...rows].reverse()) {
    yield* clueFindings(row, word, typed.length, language);
    yield* colourFindings(row, word, typed.length, language);
  }
  for (const { letter, place } of hints) {
    if (place === undefined || typed[place] === letter) continue;
    yield [place < typed.length ? 'final' : 'lacking', { code: 'letter-hint', letter, place }];
  }
  if (typed.length > maxLength) yield ['final', { code: 'length-range' }];
  if (typed.length < minLength) yield ['short', { code: 'length-range' }];
}

function* clueFindings(
  { guess, clue: shown }: ShownRow,
  word: string,
  length: number,
  language: Language,
): Generator<Finding> {
  const draft = clueFor(word, guess, language);
  const about = (part: keyof Clue): Objection => ({ code: 'clue', guess, part, shown, draft });

  const excess = WORD_LENGTH[draft.length] - WORD_LENGTH[shown.length];
  if (excess !== 0) yield [excess > 0 ? 'final' : 'short', about('length')];
  if (draft.inWord !== shown.inWord) {
    yield [draft.inWord > shown.inWord ? 'final' : 'lacking', about('inWord')];
  }
  if (draft.inPlace !== shown.inPlace) {
    const missing = shown.inPlace - draft.inPlace;
    const placesLeft = lettersOf(guess, language).length - length;
    yield [missing < 0 || missing > placesLeft ? 'final' : 'lacking', about('inPlace')];
  }
}

function* colourFindings(
  { guess, colours: shown }: ShownRow,
  word: string,
  length: number,
  language: Language,
): Generator<Finding> {
  if (!shown) return;
  const draft = coloursOf(word, guess, language);
  if (draft.every((colour, place) => colour === shown[place])) return;

  const letters = lettersOf(guess, language);
  const copies = (colours: readonly Colour[], letter: string): number =>
    letters.filter((other, place) => other === letter && colours[place] !== 'absent').length;
  const isFinal = letters.some(
    (letter, place) =>
      (place < length && (draft[place] === 'placed') !== (shown[place] === 'placed')) ||
      copies(draft, letter) > copies(shown, letter),
  );
  yield [isFinal ? 'final' : 'lacking', { code: 'colours', guess }];
}
