import { maskDefinition } from '../words/mask';
import type { Move } from './advisor';
import type { GameId } from './game';
import { KITS } from './kit';
import type { Hint, HintKind, Round } from './round';

/** A hint that is ready, or the solver's turn to work one out, or nothing more until a guess. */
export type HintStep = Hint | 'solver' | undefined;

/** The definition, a letter, and the solver's move. Asking again at one turn gives more letters. */
export function nextHint(game: GameId, round: Round, hasSolver: boolean): HintStep {
  const { word, definition, hints, guesses } = round;
  const turn = guesses.length;
  const given = (kind: HintKind): Hint[] => hints.filter((hint) => hint.kind === kind);
  const solver = hasSolver && given('solver').at(-1)?.turn !== turn ? 'solver' : undefined;
  if (round.kind === 'evil') return solver;

  if (definition !== null && given('definition').length === 0) {
    return { kind: 'definition', text: maskDefinition(word, definition), turn };
  }
  const text = KITS[game]
    .letterHints(round)
    .find((next) => !hints.some((old) => old.text === next));
  const letter: HintStep = text === undefined ? undefined : { kind: 'letter', text, turn };
  return given('letter').length === 0 ? (letter ?? solver) : (solver ?? letter);
}

export function solverHint({ guess, reason }: Move, turn: number): Hint {
  return { kind: 'solver', text: `Try “${guess}”. ${reason}`, turn };
}
