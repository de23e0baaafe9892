import { gzipSync } from 'node:zlib';
import { firstVisit, isWithinBudget } from './size-budget';

const read = (file: string) => Buffer.from(file);
const sizeOf = (...files: string[]) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

test('a visit counts the page, its scripts and its data', () => {
  const withApi = sizeOf('index.html', 'main.js', 'data/adventures/shore.json');
  expect(firstVisit('adventure', ['main.js'], read)).toEqual({
    game: 'adventure',
    withApi,
    withoutApi: withApi + sizeOf('data/english.tsv'),
  });
});

test.each([
  [130_000, 160_000, true],
  [130_001, 160_000, false],
  [130_000, 160_001, false],
])('%i and %i bytes are within the budget: %s', (withApi, withoutApi, within) => {
  expect(isWithinBudget({ game: 'twogg', withApi, withoutApi })).toBe(within);
});
