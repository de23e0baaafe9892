import { readFileSync } from 'node:fs';
import path from 'node:path';
import { clueFor } from './clue';
import { codeOf } from './lexicon';
import { OPENING_BOOK } from './opening-book';
import { fingerprintOf } from './openings';
import { WordleSolver } from './solver';
import { parseBank } from '../words/bank';

const bank = readFileSync(path.join(__dirname, '../../wordlists/english/answers.tsv'), 'utf8');
const words = parseBank(bank).value.map(({ word }) => word);
const { fingerprint, first, second } = OPENING_BOOK;
const START = { rows: [], letters: [] };

describe('the opening book', () => {
  it('is for the built-in list as it is now (if not, run `npm run openings`)', () => {
    expect(fingerprint).toBe(fingerprintOf(words));
  });

  it('answers every first clue with a word of the list', () => {
    const others = words.filter((word) => word !== first);
    const clues = new Set(others.map((word) => codeOf(clueFor(word, first))));
    expect(new Set(Object.keys(second).map(Number))).toEqual(clues);
    expect(words).toEqual(expect.arrayContaining([first, ...Object.values(second)]));
  });

  it('is followed on that list, in any order', () => {
    const solver = new WordleSolver([...words].reverse(), words);
    const clue = clueFor('science', first);
    expect(solver.bestMove(START).guess).toBe(first);
    expect(solver.bestMove({ ...START, rows: [{ guess: first, clue }] }).guess).toBe(
      second[codeOf(clue)],
    );
  });

  it('is followed without the shortest words too', () => {
    const usual = words.filter(({ length }) => length > 3);
    expect(new WordleSolver(words, usual).bestMove(START).guess).toBe(first);
  });

  it('is left once a letter is given, and taken up again without one', () => {
    const solver = new WordleSolver(words, words);
    expect(solver.bestMove({ rows: [], letters: [{ letter: 'j', place: 0 }] }).guess).toMatch(/^j/);
    expect(solver.bestMove(START).guess).toBe(first);
  });

  it('is ignored for another list, and under a filter', () => {
    expect(new WordleSolver(['jazz'], ['jazz']).bestMove(START).guess).toBe('jazz');
    expect(new WordleSolver(words, ['jazz']).bestMove(START).guess).toBe('jazz');
  });
});
