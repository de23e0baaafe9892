import { lettersOf } from '../words/letters';
import { maskDefinition } from '../words/mask';
import { type GivenLetter, type Hint, newGame, type Rules } from './game';
import type { Round } from './round';
import { extrasShown, givenLetters, showsTheSame } from './shown';
import type { Move } from './solver';

/** Why there is no hint: a guess will bring another, or nothing will. */
export type NoHint = 'guess-first' | 'none-left';

/**
 * The definition, a letter, and the solver's move. After the first letter the solver comes first.
 * The caller has the solver's move worked out when the answer is `'solver'`.
 * `placed` has the letters that follow from what was shown, so that no hint is spent on one.
 */
export function nextHint(
  rules: Rules,
  round: Round,
  placed: readonly (string | null)[] = [],
): Hint | 'solver' | NoHint {
  const { word, definition, hints } = round;
  const turn = round.guesses.length;
  const hasSolver = round.list !== null;
  const hasMove = currentHints(round).some(({ kind }) => kind === 'solver');
  const solver = hasSolver && !hasMove ? 'solver' : undefined;
  if (round.kind === 'evil') return solver ?? 'guess-first';

  if (definition !== null && !hints.some(({ kind }) => kind === 'definition')) {
    return { kind: 'definition', masked: maskDefinition(word, definition, round.language), turn };
  }
  const given = hints.filter(({ kind }) => kind === 'letter');
  const next = lettersToGive(rules, round).find(({ place = -1 }) => !placed[place]);
  const isDue = next && !given.some((hint) => hint.turn === turn);
  const letter: Hint | undefined = isDue ? { kind: 'letter', ...next, turn } : undefined;
  const step = given.length === 0 ? (letter ?? solver) : (solver ?? letter);
  return step ?? (hasSolver || next ? 'guess-first' : 'none-left');
}

/** Hints give at most half of a word, counted both by their number and by the places they fill. */
function lettersToGive(rules: Rules, round: Round): GivenLetter[] {
  const given = givenLetters(round);
  if (given.length + 1 > rules.letterHints(newGame(round.word, round.language)).length / 2)
    return [];
  const letters = lettersOf(round.word, round.language);
  const placesFilled = (hints: readonly GivenLetter[]): number =>
    letters.filter((own, at) =>
      hints.some(({ letter, place = at }) => letter === own && place === at),
    ).length;
  return rules.letterHints(round).filter((next) => {
    const filled = placesFilled([...given, next]);
    return filled > placesFilled(given) && filled <= letters.length / 2;
  });
}

/** The solver's move for this round, as a hint. */
export function solverHint(round: Round, move: Move): Hint {
  return { kind: 'solver', turn: round.guesses.length, extrasKnown: extrasShown(round), ...move };
}

/** A hint that was overtaken since it was `asked` for is neither shown nor counted. */
export function withHint(round: Round, hint: Hint, asked: Round): Round {
  const isTimely =
    !round.gaveUp && showsTheSame(round, asked) && round.hints.length === asked.hints.length;
  return isTimely ? { ...round, hints: [...round.hints, hint] } : round;
}

/** The solver's move holds until the player learns more: by a guess, a letter or colours. */
export function currentHints(round: Round): Hint[] {
  return round.hints.filter(
    (hint) =>
      hint.kind !== 'solver' ||
      (hint.turn === round.guesses.length && (hint.extrasKnown ?? 0) === extrasShown(round)),
  );
}
