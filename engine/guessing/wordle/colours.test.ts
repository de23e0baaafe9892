import fc from 'fast-check';
import { clueFor } from './clue';
import { coloursOf } from './colours';

describe('coloursOf', () => {
  it.each([
    ['abbey', 'bobby', 'present absent placed absent placed'],
    ['at', 'tatt', 'present present absent absent'],
    ['Café', 'F-ace', 'present placed present placed'],
  ])('colours a guess at %s', (target, guess, colours) => {
    expect(coloursOf(target, guess).join(' ')).toBe(colours);
  });

  it('agrees with the counts of the clue', () => {
    const word = fc.stringMatching(/^[abcé]{1,8}$/);
    fc.assert(
      fc.property(word, word, (target, guess) => {
        const colours = coloursOf(target, guess);
        expect(colours).toHaveLength(guess.length);
        expect(clueFor(target, guess)).toMatchObject({
          inWord: colours.filter((colour) => colour !== 'absent').length,
          inPlace: colours.filter((colour) => colour === 'placed').length,
        });
      }),
    );
  });
});
