import fc from 'fast-check';
import { seededRandom } from '../random';
import { twogg } from '../twogg/twogg';
import { wordle } from '../wordle/wordle';
import { keyOf } from '../words/letters';
import { createAdvisor, playOut } from './advisor';
import { newGame } from './game';
import { fitting, play } from './testing/answers';
import { awkwardList, letterRun, listOf } from './testing/word-lists';

const RHYMES = ['bat', 'cat', 'hat', 'mat', 'chum'];

describe.each([twogg, wordle])('the advisor for $name', (rules) => {
  const situation = fc
    .tuple(awkwardList, fc.nat(), fc.array(letterRun, { maxLength: 4 }))
    .map(([words, index, inputs]) => ({
      words,
      game: play(rules, newGame(words[index % words.length]), inputs),
    }));
  const advisorFor = (words) => createAdvisor(rules, listOf(words), {});

  it('counts exactly the words that fit', () => {
    fc.assert(
      fc.property(situation, ({ words, game }) => {
        expect(advisorFor(words).wordsLeft(game)).toBe(fitting(rules, words, game).length);
      }),
    );
  });

  it('gives the same new move for any two words with the same clues', () => {
    fc.assert(
      fc.property(situation, ({ words, game }) => {
        fc.pre(rules.status(game) === 'playing');
        const move = advisorFor(words).bestMove(game);
        expect(rules.guess(game, move.guess).ok).toBe(true);
        for (const word of fitting(rules, words, game)) {
          expect(advisorFor(words).bestMove({ ...game, word })).toEqual(move);
        }
      }),
    );
  });

  it('ends every game, and gives its own play full marks for skill', () => {
    fc.assert(
      fc.property(situation, ({ words, game: { word } }) => {
        const advisor = advisorFor(words);
        const { game } = playOut(rules, advisor, word);
        expect(rules.status(game)).toBe('won');
        expect(advisor.review(game).skill).toBe(100);
      }),
    );
  });

  it('reviews every move, with scores from 0 to 100', () => {
    fc.assert(
      fc.property(situation, ({ words, game }) => {
        const review = advisorFor(words).review(game);
        expect(review.moves.map(({ guess }) => guess)).toEqual(game.guesses);
        for (const score of [review, ...review.moves].flatMap(({ skill, luck }) => [skill, luck])) {
          expect(score).toBeGreaterThanOrEqual(0);
          expect(score).toBeLessThanOrEqual(100);
        }
      }),
    );
  });

  it('wins with words of 40 letters', () => {
    const words = ['a'.repeat(40), `${'a'.repeat(39)}b`, `b${'a'.repeat(39)}`, 'ab'];
    for (const word of words) {
      expect(rules.status(playOut(rules, advisorFor(words), word).game)).toBe('won');
    }
  });

  it('has no advice for a word outside the list', () => {
    const game = play(rules, newGame('zzzzzzz'), ['zzzzzzy']);
    expect(advisorFor(RHYMES).wordsLeft(game)).toBe(0);
    expect(advisorFor(RHYMES).bestMove(game)).toBeUndefined();
  });

  it('reviews a game with no guess', () => {
    expect(advisorFor(RHYMES).review({ ...newGame('cat'), gaveUp: true })).toEqual({
      moves: [],
      skill: 0,
      luck: 50,
    });
  });
});

describe('TWoGG advice', () => {
  const advisor = createAdvisor(twogg, listOf(RHYMES), {});

  it('says how many words have its letter', () => {
    expect(advisor.bestMove(newGame('cat'))).toEqual({
      guess: 'a',
      reason: { code: 'likely-letter', words: 4, hits: 4 },
    });
  });

  it('calls a long shot that hits poor but lucky', () => {
    expect(advisor.review(play(twogg, newGame('cat'), ['c'])).moves).toEqual([
      { guess: 'c', best: 'a', wordsBefore: 4, wordsAfter: 1, skill: 25, luck: 88 },
    ]);
  });
});

describe('Wordle advice', () => {
  it('probes with a word outside the filter, where that is quicker', () => {
    const words = listOf(['bat', 'cat', 'hat', 'mat', 'pat', 'bchq']);
    const advisor = createAdvisor(wordle, words, { difficulty: 'easy' });
    expect(advisor.wordsLeft(newGame('cat'))).toBe(5);
    expect(advisor.bestMove(newGame('cat'))).toEqual({
      guess: 'bchq',
      reason: { code: 'narrows', words: 5, most: 2, mayWin: false },
    });
  });

  it('gives no skill and even luck to a guess that could tell nothing', () => {
    const advisor = createAdvisor(wordle, listOf(RHYMES), {});
    const review = advisor.review(play(wordle, newGame('cat'), ['z']));
    expect(review).toMatchObject({ skill: 0, luck: 50, moves: [{ wordsAfter: 5 }] });
  });

  it('counts truly, wins and reviews 100 guesses on a list that it has to sample', () => {
    const random = seededRandom('large');
    const madeUp = () =>
      Array.from({ length: 7 }, () => 'abcdefghij'[Math.floor(random() * 10)]).join('');
    const words = [...new Set(Array.from({ length: 21_000 }, madeUp))];
    const advisor = createAdvisor(wordle, listOf(words), {});
    const { game } = playOut(wordle, advisor, words[20_500]);
    expect(advisor.wordsLeft(newGame(game.word))).toBe(words.length);
    expect(keyOf(game.guesses.at(-1))).toBe(game.word);
    const long = play(wordle, newGame(game.word), [
      ...game.guesses.slice(0, 2),
      ...words.slice(0, 98),
    ]);
    expect(advisor.review(long).moves).toHaveLength(100);
  }, 60_000);
});
