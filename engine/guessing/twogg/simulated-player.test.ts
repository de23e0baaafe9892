import { seededRandom } from '../../random';
import { simulatedPlayer, winRate } from './simulated-player';

const rhymes = [...'bdfghjkmnpstw'].map((first) => `${first}ill`);
const player = simulatedPlayer([...rhymes, 'relation', 'orient', 'trainer', 'senator']);
const play = (word: string, seed = 'test') => winRate(player, word, 200, seededRandom(seed));

test('a long word of common letters is won, and one with many neighbours often lost', () => {
  expect(play('relation')).toBeGreaterThan(0.95);
  expect(play('jill')).toBeLessThan(0.6);
});

test('a seed repeats its result', () => {
  expect(play('mill', 'again')).toBe(play('mill', 'again'));
});

test('a word that the player does not know is played to its end', () => {
  expect(play('quiz')).toBeLessThan(0.1);
});
