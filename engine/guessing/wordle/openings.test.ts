import { readFileSync } from 'node:fs';
import path from 'node:path';
import { clueFor } from './clue';
import { codeOf } from './lexicon';
import { OPENING_BOOKS } from './opening-book';
import { fingerprintOf } from './openings';
import { WordleSolver } from './solver';
import { BANKS, parseBank } from '../../words/bank';

const START = { rows: [], letters: [] };

describe.each(BANKS)('the opening book of $id', ({ id, language }) => {
  const bank = readFileSync(path.join(__dirname, `../../../wordlists/${id}/answers.tsv`), 'utf8');
  const answers = parseBank(bank, language).value;
  const words = answers.map(({ word }) => word);
  const { fingerprint, first, second } = OPENING_BOOKS[id];

  it('is for the built-in list as it is now (if not, run `npm run openings`)', () => {
    expect(fingerprint).toBe(fingerprintOf(words));
  });

  it('answers every first clue with a word of the list', () => {
    const others = words.filter((word) => word !== first);
    const clues = new Set(others.map((word) => codeOf(clueFor(word, first, language))));
    expect(new Set(Object.keys(second).map(Number))).toEqual(clues);
    expect(words).toEqual(expect.arrayContaining([first, ...Object.values(second)]));
  });

  it('is followed on that list, in any order', () => {
    const solver = new WordleSolver([...words].reverse(), words, language);
    const clue = clueFor(words[100], first, language);
    expect(solver.bestMove(START).guess).toBe(first);
    expect(solver.bestMove({ ...START, rows: [{ guess: first, clue }] }).guess).toBe(
      second[codeOf(clue)],
    );
  });

  it('is followed without the shortest words too', () => {
    const usual = answers.filter(({ length }) => length > 3).map(({ word }) => word);
    expect(new WordleSolver(words, usual, language).bestMove(START).guess).toBe(first);
  });

  it('is left once a letter is given, and taken up again without one', () => {
    const solver = new WordleSolver(words, words, language);
    expect(solver.bestMove({ rows: [], letters: [{ letter: 'j', place: 0 }] }).guess).toMatch(/^j/);
    expect(solver.bestMove(START).guess).toBe(first);
  });

  it('is ignored for another list, and under a filter', () => {
    expect(new WordleSolver(['jazz'], ['jazz']).bestMove(START).guess).toBe('jazz');
    expect(new WordleSolver(words, [words[0]], language).bestMove(START).guess).toBe(words[0]);
  });
});
