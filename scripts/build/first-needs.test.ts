import type { Metafile } from 'esbuild';
import { bundlesOf, MAIN, pageOf } from './first-needs';

const imports = (...paths: string[]) => paths.map((path) => ({ path, kind: 'import-statement' }));
const OUTPUTS = {
  'main.js': {
    entryPoint: MAIN,
    imports: [...imports('core.js'), { path: 'help.js', kind: 'dynamic-import' }],
  },
  'round.js': { imports: imports('deep.js', 'core.js') },
  'twogg.js': { entryPoint: pageOf('twogg'), imports: imports('round.js') },
  'wordle.js': { entryPoint: pageOf('wordle'), imports: imports('round.js', 'clue.js') },
  'adventure.js': { entryPoint: pageOf('adventure'), imports: imports('clue.js', 'parser.js') },
} as unknown as Metafile['outputs'];

test('files are bundled by the games that need them, and lazy ones not at all', () => {
  expect(Object.fromEntries(bundlesOf(OUTPUTS))).toEqual({
    'main.js': 'main',
    'core.js': 'main',
    'clue.js': 'main',
    'round.js': 'guessing',
    'deep.js': 'guessing',
    'twogg.js': 'twogg',
    'wordle.js': 'wordle',
    'adventure.js': 'adventure',
    'parser.js': 'adventure',
  });
});

test('a game with no chunk of its own fails the build', () => {
  expect(() => bundlesOf({ 'main.js': OUTPUTS['main.js']! })).toThrow('twogg-page.ts');
});
