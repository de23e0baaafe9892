import { newGame } from '@engine/guessing/game';
import { seededRandom } from '@engine/random';
import { deduce } from '@engine/guessing/wordle/deductions/deduce';
import { shownOf } from '@engine/guessing/wordle/shown';
import { mindsBoard, mindsEveryClue, mindsLastClue, play } from './simulated-players';

test('each player minds only its own part of the page', () => {
  // The first guess rules its letters out. The second counts one letter, but can't say which.
  const shown = shownOf({ ...newGame('house'), guesses: ['plant', 'mixed', 'brick'] });
  const words = ['house', 'gusty', 'fuzzy', 'crows'];
  expect(words.filter(mindsLastClue(shown))).toEqual(['house', 'gusty', 'fuzzy']);
  expect(words.filter(mindsBoard(deduce)(shown))).toEqual(['house', 'fuzzy']);
  expect(words.filter(mindsEveryClue(shown))).toEqual(['house']);
});

test('a game ends on the word, with no guess made twice', () => {
  const words = ['bat', 'cat', 'fat', 'hat', 'mat', 'rat'];
  for (const word of words) {
    const guesses = play(mindsLastClue, words, word, seededRandom(word));
    expect(guesses.at(-1)).toBe(word);
    expect(new Set(guesses).size).toBe(guesses.length);
  }
});
