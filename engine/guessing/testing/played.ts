import { type Game, newGame, type Rules } from '../game';

/** The game after these inputs, of which the refused ones change nothing. */
export function played(rules: Rules, word: string, inputs: Iterable<string>): Game {
  return [...inputs].reduce((game, input) => {
    const next = rules.guess(game, input);
    return next.ok ? next.value : game;
  }, newGame(word));
}
