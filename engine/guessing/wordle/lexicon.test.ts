import fc from 'fast-check';
import { awkwardList } from '../testing/word-lists';
import { clueFor } from './clue';
import { clueTable, codeOf, coderFor, Lexicon } from './lexicon';

it('works out in bulk the clues that the game gives', () => {
  fc.assert(
    fc.property(awkwardList, awkwardList, (guesses, listed) => {
      const targets = [...listed, 'a'.repeat(40)];
      const lexicon = new Lexicon();
      const rows = guesses.map((word) => lexicon.entryOf(word));
      const columns = targets.map((word) => lexicon.entryOf(word));
      const codes = guesses.flatMap((guess) => targets.map((word) => codeOf(clueFor(word, guess))));
      expect([...clueTable(rows, columns)]).toEqual(codes);
      expect(rows.flatMap((row) => columns.map(coderFor(row)))).toEqual(codes);
    }),
    { numRuns: 30 },
  );
});
