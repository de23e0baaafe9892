import { gzipSync } from 'node:zlib';
import { firstVisit, isWithinBudget } from './size-budget';

const read = (file: string) => Buffer.from(file);
const sizeOf = (...files: string[]) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

test('a visit counts the page, its scripts and its data', () => {
  const withApi = sizeOf('index.html', 'main.js', 'data/adventures/shore.json');
  expect(firstVisit('adventure', ['main.js'], read)).toEqual({
    game: 'adventure',
    withApi,
    withoutApi: withApi + sizeOf('data/english/answers.tsv'),
  });
});

test.each([
  [160_000, 190_000, true],
  [160_001, 190_000, false],
  [160_000, 190_001, false],
])('%i and %i bytes are within the budget: %s', (withApi, withoutApi, within) => {
  expect(isWithinBudget({ game: 'twogg', withApi, withoutApi })).toBe(within);
});
