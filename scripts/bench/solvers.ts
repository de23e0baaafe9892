// How well and how quickly the solvers play every built-in answer.

import { type Advisor, playOut } from '@engine/guessing/advisor';
import { createAdvisor } from '@engine/guessing/registry/advisors';
import { type Game, newGame, type Rules } from '@engine/guessing/game';
import { boardOf } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import { describeClue } from '@engine/phrases';
import { clueFor } from '@engine/guessing/wordle/clue';
import { wordle } from '@engine/guessing/wordle/wordle';
import { BANKS } from '@engine/words/bank';
import type { WordFilter } from '@engine/words/filter';
import { readText } from '@engine/lists/reader/read-list';
import type { Word } from '@engine/words/word';
import { readBuiltInList } from '../../apps/cli/content/banks';
import { percentile, printFigure } from './figures';
import { madeUpList } from './made-up-list';

export function benchSolvers(): void {
  const { words } = readBuiltInList('.');
  const lengths = playAll(wordle, words, ({ word, guesses }) =>
    guesses.map((guess) => describeClue(clueFor(word, guess))).join(),
  ).map(({ guesses }) => guesses.length);
  const total = lengths.reduce((sum, length) => sum + length);
  printFigure('Wordle, on average', total / words.length, 'guesses', 3);
  printFigure('Wordle, at worst', Math.max(...lengths), 'guesses');

  const games = playAll(twogg, words, ({ word, guesses }) => boardOf(word, guesses));
  const wins = games.filter((game) => twogg.status(game) === 'won').length;
  printFigure('TWoGG, won', (100 * wins) / words.length, '%', 2);

  for (const bank of BANKS.slice(1)) {
    const answers = readBuiltInList('.', bank).words;
    const gamesOf = (rules: Rules): Game[] => {
      const advisor = createAdvisor(rules, answers, {}, bank.language);
      return answers.map(({ word }) => playOut(rules, advisor, word, bank.language).game);
    };
    const guesses = gamesOf(wordle).flatMap((game) => game.guesses).length;
    printFigure(`Wordle in ${bank.name}, on average`, guesses / answers.length, 'guesses', 3);
    const won = gamesOf(twogg).filter((game) => twogg.status(game) === 'won').length;
    printFigure(`TWoGG in ${bank.name}, won`, (100 * won) / answers.length, '%', 2);
  }

  const large = readText(madeUpList(250_000));
  if (!large.ok) throw new Error(`The list was refused: ${large.error.code}`);
  for (const rules of [wordle, twogg]) {
    timeFirstMove(rules, 'medium words', words, { difficulty: 'medium' });
    timeFirstMove(rules, '250,000 words', large.value.words, {});
  }
}

/** Times each position once, since a second visit only reads the solver's cache. */
function playAll(rules: Rules, words: readonly Word[], shown: (game: Game) => string): Game[] {
  const advisor = createAdvisor(rules, words, {});
  const times = new Map<string, number>();
  const timed: Advisor = {
    ...advisor,
    bestMove(game) {
      const start = performance.now();
      const move = advisor.bestMove(game);
      const time = performance.now() - start;
      const position = `${shown(game)}/${game.guesses.join()}`;
      if (move && !times.has(position)) times.set(position, time);
      return move;
    },
  };
  const games = words.map(({ word }) => playOut(rules, timed, word).game);
  const moves = [...times.values()];
  printFigure(`${nameOf(rules)} move, 95th percentile`, percentile(moves, 95), 'ms', 1);
  printFigure(`${nameOf(rules)} move, slowest`, Math.max(...moves), 'ms', 1);
  return games;
}

function timeFirstMove(
  rules: Rules,
  label: string,
  words: readonly Word[],
  filter: WordFilter,
): void {
  const target = words.find(({ difficulty }) => difficulty === (filter.difficulty ?? difficulty));
  const start = performance.now();
  createAdvisor(rules, words, filter).bestMove(newGame(target?.word ?? ''));
  printFigure(`${nameOf(rules)} first move, ${label}`, performance.now() - start, 'ms');
}

function nameOf(rules: Rules): string {
  return rules === wordle ? 'Wordle' : rules.name;
}
