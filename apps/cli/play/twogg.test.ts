import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ALPHABET } from '@engine/words/letters';
import { readBuiltInList } from '../content/banks';
import { typed, wordhoard } from '../testing/wordhoard';

const play = (word: string, input: string, setup = {}) =>
  wordhoard(['play', 'twogg', '--word', word], { input, ...setup });

test('a lost game matches its transcript byte for byte', async () => {
  const transcript = readFileSync(path.join(__dirname, 'fixtures/twogg-computer.txt'), 'utf8');
  const result = await play('computer', typed('abcoreametqzxuvwn'));
  expect(result).toEqual({ status: 0, stdout: transcript, stderr: '' });
});

test('a win, with Windows line ends and no last one', async () => {
  const { stdout } = await play('Café', 'C\r\n a \r\n7\r\n\r\nfine\r\ne');
  expect(stdout).toContain('guess: 7\nThat is not a letter.');
  expect(stdout).toMatch(/hit!\n\nCongratulations, you won!\nThe word was Café\n$/);
});

test('the end of input ends the game quietly', async () => {
  expect(await play('jazz', 'a\n')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/letter guess: \n$/),
    stderr: '',
  });
});

test.each([
  [[], 'easy'],
  [['--difficulty', 'HARD'], 'hard'],
])('with %j, a seed always gives the same %s word', async (options, difficulty) => {
  const args = ['play', 'twogg', '--seed', 'monday', ...options];
  const result = await wordhoard(args, { input: typed(ALPHABET) });
  expect(await wordhoard(args, { input: typed(ALPHABET) })).toEqual(result);
  const { words } = readBuiltInList(path.join(__dirname, '../../..'));
  const word = words.find(({ word }) => result.stdout.endsWith(`The word was ${word}\n`))!;
  expect(word.difficulty).toBe(difficulty);
  expect(result.stderr).toContain(word.definition);
});

test('with no seed, an easy word is one that a child knows, of four letters or more', async () => {
  const { words } = readBuiltInList(path.join(__dirname, '../../..'));
  for (const chance of [0, 0.2, 0.4, 0.6, 0.8]) {
    const random = jest.spyOn(Math, 'random').mockReturnValue(chance);
    const { stdout } = await wordhoard(['play', 'twogg'], { input: typed(ALPHABET) });
    random.mockRestore();
    const word = words.find(({ word }) => stdout.endsWith(`The word was ${word}\n`))!;
    expect(word).toMatchObject({ difficulty: 'easy', familiarity: 'child' });
    expect(word.length).toBeGreaterThan(3);
  }
});

test.each([
  [{ columns: 80 }, true],
  [{ columns: 80, env: { NO_COLOR: '1' } }, false],
  [{ columns: 80, env: { TERM: 'dumb' } }, false],
  [{}, false],
])('with %j, colour is %s', async (setup, coloured) => {
  expect((await play('jazz', 'a\n', setup)).stdout.includes('\x1b[')).toBe(coloured);
});
