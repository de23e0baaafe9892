import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { typed, wordhoard } from './testing/wordhoard';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-solve-'));
const list = path.join(folder, 'treats.txt');
beforeAll(() => writeFileSync(list, typed(['ice cream', 'café', 'cake', 'tart', 'fudge'])));
afterAll(() => rmSync(folder, { recursive: true }));

describe('wordhoard solve', () => {
  it('prints a line for each word, whose Wordle guesses end with it', async () => {
    const { status, stdout, stderr } = await wordhoard(['solve', 'wordle', 'Science', 'jazz']);
    expect(stdout).toMatch(/^science:( [a-z]+){0,5} science\njazz:( [a-z]+){0,5} jazz\n$/);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  it('reads words from stdin, past blank lines', async () => {
    const input = 'ICECREAM\r\n\n cafe';
    const { status, stdout } = await wordhoard(['solve', 'twogg', '--wordlist', list], { input });
    expect(stdout).toMatch(/^ice cream: i c e r a m\ncafé:( [a-z]){4,5}\n$/);
    expect(status).toBe(0);
  });

  it('prints a phrase as one guess', async () => {
    const { stdout } = await wordhoard(['solve', 'wordle', '--wordlist', list, 'ice cream']);
    expect(stdout).toMatch(/^ice cream:.* icecream\n$/);
  });

  it('names each word that it cannot play, and still solves the rest', async () => {
    const { status, stdout, stderr } = await wordhoard(['solve', 'twogg', 'qzqz', 'r2d2', 'jazz']);
    expect(stderr).toContain('“qzqz” is not in the list English.');
    expect(stderr).toContain("“r2d2” can't be played: it holds “2”");
    expect(stdout).toMatch(/^jazz: [a-z ]+\n$/);
    expect(status).toBe(1);
  });

  it('takes an unknown game for a wrong call', async () => {
    expect((await wordhoard(['solve', 'chess'])).status).toBe(2);
  });
});
