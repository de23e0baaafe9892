import fc from 'fast-check';
import { clueFor } from '../clue';
import { fitsNamedLetters, shownOf } from '../shown';
import { deduce } from './deduce';
import { type Claim, groundsFor } from './grounds';

const play = (word: string, guesses: string[], coloured = 0, places: number[] = []) =>
  shownOf({
    word,
    guesses,
    gaveUp: false,
    colouredTurns: [coloured],
    hints: places.map((place) => ({ kind: 'letter', turn: 0, letter: word.charAt(place), place })),
  });
const runOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
const allRuns = (length: number): string[] =>
  length === 0
    ? ['']
    : allRuns(length - 1).flatMap((run) => [...'abcz'].map((letter) => run + letter));

describe('groundsFor', () => {
  it('prefers one guess to several', () => {
    const shown = play('nights', ['stone', 'store', 'rumba']);
    expect(groundsFor(shown, { kind: 'absent', letter: 'r' }).guesses).toEqual(['rumba']);
    expect(groundsFor(shown, { kind: 'present', letter: 'n' })).toEqual({
      guesses: ['stone', 'store'],
      usesHints: false,
    });
  });

  it('names a guess for each bound of the length that the range does not set', () => {
    const shown = play('nights', ['cab', 'warm', 'wardrobe', 'wardrobes']);
    expect(groundsFor(shown, { kind: 'length' }).guesses).toEqual(['warm', 'wardrobe']);
    expect(groundsFor(shown, { kind: 'length' }, { maxLength: 7 }).guesses).toEqual(['warm']);
  });

  it('needs no guess for a letter that was given', () => {
    expect(
      groundsFor(play('nights', ['stone'], 0, [2]), { kind: 'placed', letter: 'g', place: 2 }),
    ).toEqual({ guesses: [], usesHints: true });
  });

  it('rules out a letter of another script by a guess without it', () => {
    const shown = play('cat', ['act', 'жat']);
    expect(groundsFor(shown, { kind: 'absent', letter: 'ж' }).guesses).toEqual(['act']);
  });

  it('finds the two guesses that matter among a hundred', () => {
    const others = allRuns(4).slice(0, 98);
    const shown = play('nights', [...others.slice(0, 40), 'stone', ...others.slice(40), 'store']);
    expect(groundsFor(shown, { kind: 'present', letter: 'n' }).guesses).toEqual(['stone', 'store']);
  });

  it('gives grounds that prove the claim alone, with no guess to spare', () => {
    const words = [2, 3, 4].flatMap(allRuns);
    const range = { maxLength: 4 };
    fc.assert(
      fc.property(
        runOf('abcz', 2, 4),
        fc.uniqueArray(runOf('abc', 1, 5), { maxLength: 6 }),
        fc.nat(1),
        fc.subarray([1]),
        (word, guesses, coloured, places) => {
          const shown = play(word, guesses, coloured, places);
          const { present, absent, placed, minLength, maxLength } = deduce(shown, range);
          const claims: Claim[] = [
            { kind: 'length' },
            ...present.map((letter) => ({ kind: 'present' as const, letter })),
            ...absent
              .filter((letter) => 'abc'.includes(letter))
              .map((letter) => ({ kind: 'absent' as const, letter })),
            ...placed.flatMap((letter, place) =>
              letter === null ? [] : { kind: 'placed' as const, letter, place },
            ),
          ];
          const holds = (claim: Claim, other: string) => {
            if (claim.kind === 'length') {
              return other.length >= minLength && other.length <= maxLength;
            }
            if (claim.kind === 'placed') return other[claim.place] === claim.letter;
            return other.includes(claim.letter) === (claim.kind === 'present');
          };
          for (const claim of claims) {
            const grounds = groundsFor(shown, claim, range);
            const counterexamples = words.filter((other) => !holds(claim, other));
            const provedBy = (kept: string[]) => {
              const rows = shown.rows.filter(({ guess }) => kept.includes(guess));
              const letters = grounds.usesHints ? shown.letters : [];
              return !counterexamples.some(
                (other) =>
                  fitsNamedLetters({ rows, letters }, other) &&
                  rows.every(
                    ({ guess, clue }) =>
                      JSON.stringify(clueFor(other, guess)) === JSON.stringify(clue),
                  ),
              );
            };
            expect(provedBy(grounds.guesses)).toBe(true);
            for (const spare of grounds.guesses) {
              expect(provedBy(grounds.guesses.filter((guess) => guess !== spare))).toBe(false);
            }
          }
        },
      ),
    );
  });
});
