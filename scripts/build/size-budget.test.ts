import { gzipSync } from 'node:zlib';
import type { Metafile } from 'esbuild';
import { firstVisits, isWithinBudget } from './size-budget';

const page = (game: string) => `apps/web/src/app/${game}/${game}-page.ts`;
const imported = (path: string, kind = 'import-statement') => ({ path, kind });
const OUTPUTS = {
  'main.js': { imports: [imported('core.js'), imported('twogg.js', 'dynamic-import')] },
  'styles.css': { imports: [] },
  'core.js': { imports: [] },
  'forms.js': { imports: [imported('deep.js'), imported('core.js')] },
  'deep.js': { imports: [] },
  'twogg.js': { entryPoint: page('twogg'), imports: [imported('core.js')] },
  'wordle.js': { entryPoint: page('wordle'), imports: [imported('forms.js')] },
  'adventure.js': { entryPoint: page('adventure'), imports: [] },
} as unknown as Metafile['outputs'];

const read = (file: string) =>
  Buffer.from(file === 'index.html' ? '<link href="styles.css"><script src="main.js">' : file);
const sizeOf = (...files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);

test('a visit counts the shell, the game and their static imports, each once', () => {
  const shell = ['index.html', 'styles.css', 'main.js', 'core.js'];
  const expected = {
    twogg: sizeOf(...shell, 'twogg.js'),
    wordle: sizeOf(...shell, 'wordle.js', 'forms.js', 'deep.js'),
    adventure: sizeOf(...shell, 'adventure.js', 'data/adventures/shore.json'),
  };
  expect(firstVisits(OUTPUTS, read)).toEqual(
    Object.entries(expected).map(([game, withApi]) => ({
      game,
      withApi,
      withoutApi: withApi + sizeOf('data/english.tsv'),
    })),
  );
});

test('a game that cannot be measured fails the build', () => {
  expect(() => firstVisits({ 'main.js': OUTPUTS['main.js']! }, read)).toThrow('twogg-page.ts');
});

test.each([
  [130_000, 160_000, true],
  [130_001, 160_000, false],
  [130_000, 160_001, false],
])('%i and %i bytes are within the budget: %s', (withApi, withoutApi, within) => {
  expect(isWithinBudget({ game: 'twogg', withApi, withoutApi })).toBe(within);
});
