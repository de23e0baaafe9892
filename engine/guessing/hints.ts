import { maskDefinition } from '../words/mask';
import type { Rules } from './game';
import type { Hint, Round } from './round';

/** A hint that is ready, or the solver's turn to work one out, or nothing more until a guess. */
export type HintStep = Hint | 'solver' | undefined;

/** The definition, a letter, and the solver's move. Asking again at one turn gives more letters. */
export function nextHint(rules: Rules, round: Round): HintStep {
  const { word, definition, hints } = round;
  const turn = round.guesses.length;
  const hasMove = hints.some((hint) => hint.kind === 'solver' && hint.turn === turn);
  const solver = round.list === null || hasMove ? undefined : 'solver';
  if (round.kind === 'evil') return solver;

  if (definition !== null && !hints.some(({ kind }) => kind === 'definition')) {
    return { kind: 'definition', masked: maskDefinition(word, definition), turn };
  }
  const given = hints.filter((hint) => hint.kind === 'letter');
  const next = rules
    .letterHints(round)
    .find(
      ({ letter, place }) => !given.some((old) => old.letter === letter && old.place === place),
    );
  const letter: HintStep = next && { kind: 'letter', ...next, turn };
  return given.length === 0 ? (letter ?? solver) : (solver ?? letter);
}

/** A hint that a guess has overtaken is neither shown nor counted. */
export function withHint(round: Round, hint: Hint): Round {
  const isTimely = round.guesses.length === hint.turn && !round.gaveUp;
  return isTimely ? { ...round, hints: [...round.hints, hint] } : round;
}

/** The solver's move only holds for the turn that it was given at. */
export function currentHints({ hints, guesses }: Round): Hint[] {
  return hints.filter(({ kind, turn }) => kind !== 'solver' || turn === guesses.length);
}
