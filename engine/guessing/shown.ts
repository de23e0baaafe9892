// What a game has shown beyond its own answers, now and at each earlier turn.

import type { Game, GivenLetter } from './game';

/** What the letter hints gave. */
export function givenLetters({ hints = [] }: Game): GivenLetter[] {
  return hints.flatMap((hint) =>
    hint.kind === 'letter' ? { letter: hint.letter, place: hint.place } : [],
  );
}

/** How many guesses, from the first, have been seen in colour. Switching off unsees nothing. */
export function colouredRows({ colouredTurns = [] }: Game): number {
  return colouredTurns.at(-1) ?? 0;
}

/** Notes that the board is in colour now. Gives back the same game if that is known. */
export function withColours<G extends Game>(game: G): G {
  const { colouredTurns = [], guesses } = game;
  if (colouredTurns.includes(guesses.length)) return game;
  return { ...game, colouredTurns: [...colouredTurns, guesses.length] };
}

/** Letter hints and coloured guesses, together. It grows whenever they tell the player more. */
export function extrasShown(game: Game): number {
  return givenLetters(game).length + colouredRows(game);
}

/** For two states of one game: whether the player knows the same in both. */
export function showsTheSame(a: Game, b: Game): boolean {
  return a.guesses.length === b.guesses.length && extrasShown(a) === extrasShown(b);
}

/** The game as the player saw it when making this guess, and on reading its answer. */
export function aroundGuess(game: Game, turn: number): [Game, Game] {
  const { word, language, guesses, hints = [], colouredTurns = [] } = game;
  const at = (made: number, lastColoured: number): Game => ({
    word,
    language,
    guesses: guesses.slice(0, made),
    gaveUp: false,
    hints: hints.filter((hint) => hint.turn <= turn),
    colouredTurns: colouredTurns.filter((coloured) => coloured <= lastColoured),
  });
  // Colours that were switched on after the guess were no part of its answer.
  return [at(turn, turn), at(turn + 1, colouredTurns.includes(turn) ? turn + 1 : turn)];
}
