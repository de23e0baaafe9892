// How many Wordle guesses the board's bookkeeping saves a player, and how long it takes.

import { sample, seededRandom } from '@engine/random';
import { deduce } from '@engine/guessing/wordle/deductions/deduce';
import { keyOf } from '@engine/words/letters';
import { readBuiltInList } from '../../apps/cli/content/banks';
import { median, percentile, printFigure } from './figures';
import { mindsBoard, mindsEveryClue, mindsLastClue, play } from './simulated-players';

const GAMES = 500;
/** The most guesses that a median game should take with the board's help. */
const GOAL = 8;

export function benchPlayers(): void {
  const words = readBuiltInList('.').words.map(({ word }) => keyOf(word));
  const targets = sample(words, GAMES, seededRandom('players'));
  const times: number[] = [];
  const timedDeduce: typeof deduce = (shown) => {
    const start = performance.now();
    const known = deduce(shown);
    if (shown.rows.length > 0) times.push(performance.now() - start);
    return known;
  };

  for (const [name, player] of [
    ['Last clue only', mindsLastClue],
    ['Last clue, keys and line', mindsBoard(timedDeduce)],
    ['Every clue', mindsEveryClue],
  ] as const) {
    const lengths = targets.map((word) => play(player, words, word, seededRandom(word)).length);
    printFigure(`${name}, median`, median(lengths), 'guesses');
    printFigure(`${name}, 90th percentile`, percentile(lengths, 90), 'guesses');
    const quick = lengths.filter((length) => length <= GOAL).length;
    printFigure(`${name}, won in ${GOAL}`, (100 * quick) / GAMES, '%');
  }
  printFigure("A turn's certain facts, median", median(times), 'ms', 1);
  printFigure("A turn's certain facts, 95th percentile", percentile(times, 95), 'ms', 1);
  printFigure("A turn's certain facts, slowest", Math.max(...times), 'ms', 1);
}
