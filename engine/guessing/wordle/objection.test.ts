import fc from 'fast-check';
import { clueFor } from './clue';
import { objectionTo } from './objection';
import { shownOf } from './shown';

const play = (word: string, guesses: string[], coloured = 0, places: number[] = []) =>
  shownOf({
    word,
    guesses,
    gaveUp: false,
    colouredTurns: [coloured],
    hints: places.map((place) => ({ kind: 'letter', turn: 0, letter: word.charAt(place), place })),
  });
const runOf = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'abcж'), minLength, maxLength });

describe('objectionTo', () => {
  it('objects exactly when a game with the draft as its word would have looked different', () => {
    const games = runOf(2, 5).chain((word) =>
      fc.record({
        word: fc.constant(word),
        guesses: fc.array(runOf(1, 6), { maxLength: 3 }),
        coloured: fc.nat(2),
        places: fc.uniqueArray(fc.nat(word.length - 1), { maxLength: 1 }),
        minLength: fc.integer({ min: 1, max: word.length }),
        maxLength: fc.integer({ min: word.length, max: 6 }),
        draft: fc.oneof(
          runOf(1, 7),
          fc
            .tuple(fc.nat(word.length), runOf(0, 2))
            .map(([at, run]) => word.slice(0, at) + run + word.slice(at + 1)),
        ),
      }),
    );
    const seen = new Map<string, number>();
    fc.assert(
      fc.property(games, ({ word, guesses, coloured, places, draft, ...range }) => {
        const shown = play(word, guesses, coloured, places);
        const fits =
          draft.length >= range.minLength &&
          draft.length <= range.maxLength &&
          JSON.stringify(play(draft, guesses, coloured, places)) === JSON.stringify(shown);
        const objection = objectionTo(shown, draft, range);
        expect(objection === undefined).toBe(fits);
        if (objection?.code === 'clue') {
          expect(objection.shown).toEqual(clueFor(word, objection.guess));
          expect(objection.draft).toEqual(clueFor(draft, objection.guess));
          expect(objection.draft[objection.part]).not.toBe(objection.shown[objection.part]);
        }
        const outcome = objection?.code ?? (guesses.length > 0 && draft !== word ? 'fits' : '');
        seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
      }),
      { numRuns: 3000 },
    );
    for (const outcome of ['fits', 'clue', 'colours', 'letter-hint', 'length-range']) {
      expect(seen.get(outcome)).toBeGreaterThan(20);
    }
  });

  it('says nothing of a draft with no letters', () => {
    expect(objectionTo(play('house', ['plant']), ' -', { minLength: 4 })).toBeUndefined();
  });

  it('reads the draft as a guess is read', () => {
    expect(objectionTo(play('icecream', ['cream', 'icebergs']), 'Ice-Créam')).toBeUndefined();
  });

  it.each([
    ['too many letters in common', 'pa', 'plant', 'inWord'],
    ['too many letters in place', 'm', 'mixed', 'inPlace'],
    ['too few in place, with too few places left', 'zzzz', 'rouse', 'inPlace'],
    ['the newest length that is still too short', 'ho', 'mixed', 'length'],
    ['the newest length that is already too long', 'houses', 'mixed', 'length'],
    ['too few letters in common, once the length is right', 'housz', 'mixed', 'inWord'],
  ])('names %s', (_, draft, guess, part) => {
    const shown = play('house', draft === 'zzzz' ? ['rouse'] : ['plant', 'mixed']);
    expect(objectionTo(shown, draft)).toMatchObject({ code: 'clue', guess, part });
  });

  it('puts a hint or a colour before the length only once typing can not cure it', () => {
    const hinted = play('house', ['plant'], 0, [1]);
    expect(objectionTo(hinted, 'h')).toMatchObject({ part: 'length' });
    expect(objectionTo(hinted, 'hu')).toEqual({ code: 'letter-hint', letter: 'o', place: 1 });

    const coloured = play('house', ['mixed'], 1);
    expect(objectionTo(coloured, 'ho')).toMatchObject({ part: 'length' });
    expect(objectionTo(coloured, 'd')).toEqual({ code: 'colours', guess: 'mixed' });
  });
});
