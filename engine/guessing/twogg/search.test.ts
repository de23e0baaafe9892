import { candidateOf, chooseLetter } from './search';

describe('chooseLetter', () => {
  // `a` is in the most words, but leaves three alike. `x` tells its two apart.
  const words = ['abq', 'acq', 'adq', 'xxq', 'xyq'].map(candidateOf);

  it('takes the commonest letter while that is safe', () => {
    expect(chooseLetter(words, ['q'], 8)).toBe('a');
  });

  it('takes a rarer letter where that saves more words', () => {
    expect(chooseLetter(words, ['q'], 1)).toBe('x');
  });
});
