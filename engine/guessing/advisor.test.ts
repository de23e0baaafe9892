import fc from 'fast-check';
import { seededRandom } from '../random';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';
import { keyOf } from '../words/letters';
import { playOut } from './advisor';
import { createAdvisor } from './registry/advisors';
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

  it('calls an unlikely hit lucky', () => {
    expect(advisor.review(play(twogg, newGame('cat'), ['c'])).moves).toEqual([
      {
        guess: 'c',
        best: 'a',
        isBestProbe: false,
        wordsBefore: 4,
        wordsAfter: 1,
        skill: 80,
        luck: 88,
        verdict: { code: 'common', hit: true },
      },
    ]);
  });

  it.each([
    ['t', 'likely', true, 100],
    ['e', 'common', false, 80],
    ['b', 'plausible', false, 80],
    ['q', 'long-shot', false, 30],
  ])('calls %s %s', (letter, code, hit, skill) => {
    const [move] = advisor.review(play(twogg, newGame('cat'), [letter])).moves;
    expect(move).toMatchObject({ verdict: { code, hit }, skill });
  });

  it('thinks well of a common letter that the last word left lacks', () => {
    const { moves } = advisor.review(play(twogg, newGame('cat'), ['c', 'o']));
    expect(moves[1]).toMatchObject({ wordsBefore: 1, skill: 80 });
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
    const { moves } = advisor.review(play(wordle, newGame('cat'), ['cat']));
    expect(moves).toMatchObject([{ best: 'bchq', isBestProbe: true }]);
  });

  it('gives even luck to a guess that no word of the list could answer differently', () => {
    const advisor = createAdvisor(wordle, listOf(RHYMES), {});
    const review = advisor.review(play(wordle, newGame('cat'), ['z']));
    expect(review).toMatchObject({ skill: 60, luck: 50, moves: [{ wordsAfter: 5 }] });
  });

  it.each([
    ['cot', { code: 'fits' }, 90],
    ['xxzzq', { code: 'rare-letters' }, 30],
    ['sombre', { code: 'probe', newLetters: 6, against: 1 }, 90],
    ['tuc', { code: 'retest', against: 1 }, 50],
    ['dip', { code: 'ruled-out' }, 10],
    ['cat', { code: 'found' }, 100],
  ])('judges %s by the clues, with one word left', (guess, verdict, skill) => {
    const advisor = createAdvisor(wordle, listOf(RHYMES), {});
    const { moves } = advisor.review(play(wordle, newGame('cat'), ['pid', 'cut', guess]));
    expect(moves[2]).toMatchObject({ wordsBefore: 1, verdict, skill });
  });

  it('scores every guess that fits the clues well, whatever the list holds', () => {
    fc.assert(
      fc.property(awkwardList, letterRun, ([word, ...others], first) => {
        const game = play(wordle, newGame(word), [first]);
        fc.pre(wordle.status(game) === 'playing');
        const advisor = createAdvisor(wordle, listOf([word]), {});
        for (const guess of fitting(wordle, [word, ...others], game)) {
          const { moves } = advisor.review(play(wordle, game, [guess]));
          expect(moves[1].skill).toBeGreaterThanOrEqual(90);
        }
      }),
    );
  });

  it('names the move that did most, and the winning one only if it stands alone', () => {
    const advisor = createAdvisor(wordle, listOf(RHYMES), {});
    const bestOf = (...guesses) => advisor.review(play(wordle, newGame('cat'), guesses)).highlight;
    expect(bestOf('pid', 'cut', 'cot', 'cat').guess).toBe('cut');
    expect(bestOf('cat').guess).toBe('cat');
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
