import fc from 'fast-check';
import { ALPHABET, MAX_LETTERS, MIN_LETTERS } from '../../../words/letters';
import { describeClue } from '../../../phrases';
import { clueFor } from '../clue';
import { deduce as deduceFrom } from './deduce';

const deduce = (rows, range?) => deduceFrom({ rows, letters: [] }, range);
const play = (target: string, guesses: string[]) =>
  guesses.map((guess) => ({ guess, clue: clueFor(target, guess) }));
const runOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });
const allRuns = (length: number): string[] =>
  length === 0
    ? ['']
    : allRuns(length - 1).flatMap((run) => [...'abcz'].map((letter) => run + letter));

describe('deduce', () => {
  it('knows only the range before any clue', () => {
    expect(deduce([])).toEqual({
      minLength: MIN_LETTERS,
      maxLength: MAX_LETTERS,
      present: [],
      absent: [],
      placed: [null, null],
    });
    expect(deduce([], { minLength: 4, maxLength: 6 })).toMatchObject({
      minLength: 4,
      maxLength: 6,
    });
  });

  it('compares guesses', () => {
    expect(deduce(play('nights', ['stone', 'store']))).toMatchObject({
      present: ['n'],
      absent: ['r'],
    });
  });

  it('rules out the other letters once the word is full', () => {
    expect(deduce(play('cat', ['act'])).absent).toEqual(
      ALPHABET.filter((letter) => !'cat'.includes(letter)),
    );
  });

  it('folds letters of any script', () => {
    expect(deduce(play('φως', ['ΦΏΣ'])).placed).toEqual(['φ', 'ω', 'σ']);
  });

  it('names no letters when the clues contradict each other', () => {
    expect(deduce([...play('cat', ['ca']), ...play('dog', ['ac'])])).toMatchObject({
      present: [],
      absent: [],
    });
  });

  it('never says anything false of the target', () => {
    const letters = 'aeiostnrlcdж';
    fc.assert(
      fc.property(
        runOf(letters, 2, 14),
        fc.array(runOf(letters, 1, 16), { maxLength: 12 }),
        (target, guesses) => {
          const { minLength, maxLength, present, absent, placed } = deduce(play(target, guesses));
          expect(minLength).toBeLessThanOrEqual(target.length);
          expect(maxLength).toBeGreaterThanOrEqual(target.length);
          expect(present.filter((letter) => !target.includes(letter))).toEqual([]);
          expect(absent.filter((letter) => target.includes(letter))).toEqual([]);
          expect(
            placed.filter((letter, place) => letter !== null && letter !== target[place]),
          ).toEqual([]);
        },
      ),
      { numRuns: 50 },
    );
  });

  it('finds all that trying every word finds', () => {
    const words = [2, 3, 4, 5].flatMap(allRuns);
    fc.assert(
      fc.property(
        runOf('abcz', 2, 5),
        fc.array(runOf('abc', 1, 6), { maxLength: 5 }),
        (target, guesses) => {
          const clues = play(target, guesses);
          const fits = words.filter((word) =>
            clues.every(
              ({ guess, clue }) => describeClue(clueFor(word, guess)) === describeClue(clue),
            ),
          );
          // In these words, z stands for every letter that is never guessed.
          const has = (word: string, letter: string) =>
            word.includes('abc'.includes(letter) ? letter : 'z');
          const [shortest = ''] = fits;
          expect(deduce(clues, { maxLength: 5 })).toEqual({
            minLength: shortest.length,
            maxLength: fits.at(-1)?.length,
            present: [...'abc'].filter((letter) => fits.every((word) => has(word, letter))),
            absent: ALPHABET.filter((letter) => !fits.some((word) => has(word, letter))),
            placed: [...shortest].map((letter, place) =>
              letter !== 'z' && fits.every((word) => word[place] === letter) ? letter : null,
            ),
          });
        },
      ),
    );
  });
});
