import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { awkwardList } from '../testing/word-lists';
import { MAX_MISSES } from '../twogg/game';
import { parseBank } from '../../words/bank';
import { PARS } from './advisors';

const file = path.join(__dirname, '../../../wordlists/english/answers.tsv');
const bank = parseBank(readFileSync(file, 'utf8')).value.map(({ word }) => word);

describe.each([
  ['twogg', 0, MAX_MISSES - 1],
  ['wordle', 1, 20],
])('par in %s', (game, least, most) => {
  it('is a winning score, and the same each time, in any script', () => {
    fc.assert(
      fc.property(awkwardList, ([word, ...others]) => {
        const par = PARS[game](word, others);
        expect(par).toBeGreaterThanOrEqual(least);
        expect(par).toBeLessThanOrEqual(most);
        expect(PARS[game](word, others)).toBe(par);
      }),
      { numRuns: 30 },
    );
  });

  it('is the same each time on a list that has to be sampled', () => {
    const words = ['', 's', 'ed'].flatMap((ending) => bank.map((word) => word + ending));
    expect(PARS[game]('planted', words)).toBeGreaterThan(least);
    expect(PARS[game]('planted', words)).toBe(PARS[game]('planted', words));
  });
});

test('most Wordle pars are from 5 to 9', () => {
  const pars = bank.filter((_, index) => index % 500 === 0).map((word) => PARS.wordle(word, bank));
  expect(pars.filter((par) => par >= 5 && par <= 9).length / pars.length).toBeGreaterThan(0.7);
});

test('TWoGG allows more misses for rare letters', () => {
  expect(PARS.twogg('jazz', bank)).toBeGreaterThan(PARS.twogg('restaurant', bank) + 3);
});

test('only Wordle has a par for a word of 40 letters', () => {
  expect(PARS.twogg('ab'.repeat(20), bank)).toBeUndefined();
  expect(PARS.wordle('ab'.repeat(20), bank)).toBeGreaterThan(1);
});
