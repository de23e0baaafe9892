import { lettersOf } from '../words/letters';
import { hintFrom } from '../words/translation';
import { type GivenLetter, type Hint, newGame, type Rules } from './game';
import type { Round } from './round';
import { extrasShown, givenLetters, showsTheSame } from './shown';
import type { Move } from './solver';

/** Why there is no hint: any guess will bring another, the hinted letter will, or nothing will. */
export type NoHint = 'guess-first' | 'use-letter' | 'none-left';

/** By place, the letters that follow from what was shown. */
export type Placed = readonly (string | null)[];

/**
 * The definition, a letter, and the solver's move. After the first letter the solver comes first,
 * but a kind that the player has just `declined` comes last. The caller has the solver's move
 * worked out when the answer is `'solver'`, and shows no hint before it has asked `spoilerIn`.
 */
export function nextHint(
  rules: Rules,
  round: Round,
  placed: Placed = [],
  declined?: Hint['kind'],
): Hint | 'solver' | NoHint {
  const { word, definition, hints, guesses } = round;
  const turn = guesses.length;
  if (hints.some(namesWord)) return 'none-left';

  const given = hints.filter((hint) => hint.kind === 'letter');
  // Where a letter is a move, the solver's would only repeat it.
  const isUnplayed = given.some(
    ({ letter, place }) => place === undefined && !guesses.includes(letter),
  );
  const hasSolver = round.list !== null;
  const hasMove = currentHints(round).some(({ kind }) => kind === 'solver');
  const solver = hasSolver && turn > 0 && !hasMove && !isUnplayed ? 'solver' : undefined;
  if (round.kind === 'evil') return solver ?? 'guess-first';

  if (definition !== null && !hints.some(({ kind }) => kind === 'definition')) {
    return { kind: 'definition', masked: hintFrom(word, definition, round.language), turn };
  }
  const next = unnamedLetters(rules, round, placed).find(isWithinHalf(rules, round));
  const isDue = next && !given.some((hint) => hint.turn === turn);
  const letter: Hint | undefined = isDue ? { kind: 'letter', ...next, turn } : undefined;
  const isLetterFirst = declined ? declined === 'solver' : given.length === 0;
  const step = isLetterFirst ? (letter ?? solver) : (solver ?? letter);
  if (step) return step;
  if (next) return 'guess-first';
  if (!hasSolver) return 'none-left';
  return isUnplayed ? 'use-letter' : 'guess-first';
}

/** The letters that neither the board nor any hint has named, in the order to give them. */
export function unnamedLetters(rules: Rules, round: Round, placed: Placed): GivenLetter[] {
  const named = round.hints.flatMap((hint): GivenLetter | [] => {
    if (hint.kind === 'definition') return [];
    return hint.kind === 'letter' ? hint : { letter: hint.guess };
  });
  return rules
    .letterHints(round)
    .filter(({ place = -1 }) => !placed[place])
    .filter(
      (own) => !named.some(({ letter, place }) => letter === own.letter && place === own.place),
    );
}

/** Hints give at most half of a word, counted both by their number and by the places they fill. */
function isWithinHalf(rules: Rules, round: Round): (next: GivenLetter) => boolean {
  const given = givenLetters(round);
  const most = rules.letterHints(newGame(round.word, round.language)).length / 2;
  const letters = lettersOf(round.word, round.language);
  return (next) => {
    const hints = [...given, next];
    const filled = letters.filter((own, at) =>
      hints.some(({ letter, place = at }) => letter === own && place === at),
    );
    return hints.length <= most && filled.length <= letters.length / 2;
  };
}

function namesWord(hint: Hint): boolean {
  return hint.kind === 'solver' && hint.reason.code === 'only-word';
}

/** The solver's move for this round, as a hint. */
export function solverHint(round: Round, move: Move): Hint {
  return { kind: 'solver', turn: round.guesses.length, extrasKnown: extrasShown(round), ...move };
}

/**
 * A hint that was overtaken since it was `asked` for is neither shown nor counted. A move that the
 * solver has given before is brought up to date, and counts once.
 */
export function withHint(round: Round, hint: Hint, asked: Round): Round {
  const isTimely =
    !round.gaveUp && showsTheSame(round, asked) && round.hints.length === asked.hints.length;
  const others = round.hints.filter((old) => !isSameMove(old, hint));
  return isTimely ? { ...round, hints: [...others, hint] } : round;
}

export function isSameMove(a: Hint, b: Hint): boolean {
  return a.kind === 'solver' && b.kind === 'solver' && a.guess === b.guess;
}

/** The solver's move holds until a guess, a letter or colours tell more. The word holds for good. */
export function currentHints(round: Round): Hint[] {
  return round.hints.filter(
    (hint) =>
      hint.kind !== 'solver' ||
      namesWord(hint) ||
      (hint.turn === round.guesses.length && (hint.extrasKnown ?? 0) === extrasShown(round)),
  );
}
