import fs, { readFileSync } from 'node:fs';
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
    { word: 'hexagon', written: expect.stringMatching(/^hexagon$/i), ...graded },
    { word: 'rhombus', written: expect.stringMatching(/^rhombus$/i), ...graded },
  ]);
});

const vocabulary: Record<
  string,
  { options?: string[]; words: string[]; definitions: Record<string, string> }
> = JSON.parse(readFileSync(list('vocabulary/expected.json'), 'utf8'));

test.each(Object.entries(vocabulary))(
  'reads %s',
  async (name, { options = [], words, definitions }) => {
    const { stdout } = await wordhoard(['words', '--json', ...options, list(`vocabulary/${name}`)]);
    expect(JSON.parse(stdout)).toMatchObject(
      words.map((word) => ({ word, definition: definitions[word] ?? null })),
    );
  },
);

test.each([
  ['quizlet-tab.txt', /pairs or a grid.*--columns "1,2"/],
  ['cover-sheet.xlsx', /“Sheet2” is read, and not “Sheet1”.*--sheet/],
])('says what it assumed of %s, and names the option', async (name, note) => {
  expect((await wordhoard(['words', list(`vocabulary/${name}`)])).stderr).toMatch(note);
});

test.each([
  ['--columns', '0'],
  ['--columns', '1,1'],
  ['--language', 'french'],
])('%s %s is a wrong call', async (option, value) => {
  expect((await wordhoard(['words', option, value, list('numbered.txt')])).status).toBe(2);
});

test('prints a built-in list, with its capitals', async () => {
  const { status, stdout } = await wordhoard(['words', '--json', 'german']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toContainEqual(
    expect.objectContaining({ word: 'hund', written: 'Hund' }),
  );
});

test("takes a built-in list's id for a file's name where such a file exists", async () => {
  const exists = jest.spyOn(fs, 'existsSync').mockReturnValue(true);
  const { stderr } = await wordhoard(['words', 'french']);
  exists.mockRestore();
  expect(stderr).toContain('Cannot read french');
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
  expect(drawn).toEqual(new Set(['Otter', 'Badger', 'heron', 'vole']));
});
