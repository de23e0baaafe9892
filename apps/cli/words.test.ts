import path from 'node:path';
import { typed, wordhoard } from './testing/wordhoard';

const list = (name: string) => path.join(__dirname, '../../engine/lists/reader/fixtures', name);

test('prints the words, and what it skipped on stderr', async () => {
  const { status, stdout, stderr } = await wordhoard(['words', list('some-skipped.txt')]);
  expect([status, stdout]).toEqual([0, 'planet\nrocket\n']);
  expect(stderr).toContain('Skipped line 3, “x”: it is one letter.');
});

test('prints a workbook as JSON', async () => {
  const { stdout } = await wordhoard(['words', '--json', list('workbook.xlsx')]);
  const graded = { length: 7, difficulty: expect.any(String), definition: expect.any(String) };
  expect(JSON.parse(stdout)).toEqual([
    { word: 'hexagon', ...graded },
    { word: 'rhombus', ...graded },
  ]);
});

test('names a file that is missing', async () => {
  expect(await wordhoard(['words', 'nowhere.txt'])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'error: Cannot read nowhere.txt: there is no such file.\n',
  });
});

test.each([
  ['twogg', typed('qzxjkwyfg')],
  ['wordle', typed(['/giveup'])],
])('%s draws every word of a given list', async (game, input) => {
  const drawn = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { stdout } = await wordhoard(
      ['play', game, '--wordlist', list('windows-notepad.txt'), '--seed', `${seed}`],
      { input },
    );
    drawn.add(/The word was (\w+)/.exec(stdout)?.[1]);
  }
  expect(drawn).toEqual(new Set(['otter', 'badger', 'heron', 'vole']));
});
