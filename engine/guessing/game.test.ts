import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';
import { abandon, giveUp, newGame } from './game';
import { played } from './testing/played';

describe.each([twogg, wordle])('$name', (rules) => {
  test('giving up loses, and no guess can follow', () => {
    const game = giveUp(rules, newGame('ox'));
    expect(rules.status(game)).toBe('lost');
    expect(rules.guess(game, 'o')).toEqual({ ok: false, error: { code: 'game-over' } });
  });

  test('a win cannot be given up', () => {
    const won = played(rules, 'ox', ['x', 'ox']);
    expect(rules.status(won)).toBe('won');
    expect(giveUp(rules, won)).toBe(won);
  });

  test('leaving a game is a loss only after a guess', () => {
    expect(rules.status(abandon(rules, newGame('ox')))).toBe('playing');
    expect(rules.status(abandon(rules, played(rules, 'ox', 'a')))).toBe('lost');
  });

  test('a guess keeps whatever else the game carries', () => {
    expect(rules.guess({ ...newGame('ox'), list: 'farm' }, 'a')).toMatchObject({
      value: { list: 'farm', guesses: ['a'] },
    });
  });
});
