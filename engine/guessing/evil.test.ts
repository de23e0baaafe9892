import fc from 'fast-check';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';
import { newGame } from './game';
import { answersOf, fitting } from './testing/answers';
import { awkwardList, letterRun } from './testing/word-lists';

describe.each([twogg, wordle])('evil $name', (rules) => {
  it('keeps the most words, and ends on one that fits every answer', () => {
    fc.assert(
      fc.property(awkwardList, fc.array(letterRun), fc.boolean(), (words, inputs, isListed) => {
        const pool = isListed ? words : words.slice(1);
        let game = newGame(words[0]);
        const history = [game];
        for (const input of inputs) {
          const accepted = rules.guess(game, input);
          if (!accepted.ok) continue;
          const { guesses } = accepted.value;
          const left = fitting(rules, [...new Set([...pool, game.word])], game);
          const kept = (word) => fitting(rules, left, { ...game, guesses, word }).length;
          const open = left.filter((word) => rules.status({ ...game, guesses, word }) !== 'won');
          game = { ...game, guesses, word: rules.evilWord(pool, game, guesses.at(-1)) };
          history.push(game);
          if (open.length === 0) continue;
          expect(open).toContain(game.word);
          expect(kept(game.word)).toBe(Math.max(...open.map(kept)));
        }
        for (const earlier of history) {
          expect(answersOf(rules, { ...earlier, word: game.word })).toBe(answersOf(rules, earlier));
        }
      }),
      { numRuns: 60 },
    );
  });

  it('holds different words in different games', () => {
    const pool = [...'bcfhmprsv'].map((first) => `${first}at`);
    expect(
      new Set(pool.map((word) => rules.evilWord(pool, newGame(word), 'z'))).size,
    ).toBeGreaterThan(2);
  });
});

describe('on a tie', () => {
  it.each([
    [['cat', 'dog'], 'a', 'dog'],
    [['eel', 'elk'], 'e', 'elk'],
  ])('TWoGG with %j answers %s with %s', (pool, guess, word) => {
    for (const held of pool) expect(twogg.evilWord(pool, newGame(held), guess)).toBe(word);
  });

  it.each([
    [['cot', 'cup'], 'cat', 'cup'],
    [['act', 'atc'], 'cat', 'atc'],
    [['dog', 'dogs'], 'cat', 'dogs'],
    [['résumé', 'resume', 'resumes'], 'resume', 'resumes'],
    [['cat'], 'cat', 'cat'],
  ])('Wordle with %j answers %s with %s', (pool, guess, word) => {
    for (const held of pool) expect(wordle.evilWord(pool, newGame(held), guess)).toBe(word);
  });
});
