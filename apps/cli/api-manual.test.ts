// Runs what docs/api.md shows, as it stands there, against `wordhoard serve` with the real bank.

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { typed, wordhoard } from './testing/wordhoard';

const MANUAL = readFileSync(path.join(__dirname, '../../docs/api.md'), 'utf8');
const USUAL_ADDRESS = 'http://127.0.0.1:3000/';

let address: string;
let folder: string;
let stopServer: () => void;
let server: Promise<unknown>;

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'wordhoard-'));
  address = await new Promise((resolve, reject) => {
    server = wordhoard(['serve', '--port', '0'], {
      whileServing(printed) {
        resolve(/http:\S+/.exec(printed)![0]);
        return new Promise((stop) => (stopServer = stop));
      },
    }).then(({ stderr }) => reject(new Error(stderr)));
  });
});

afterAll(async () => {
  stopServer();
  await server;
  await rm(folder, { recursive: true });
});

const get = async (route: string) =>
  JSON.parse(await (await fetch(`${address}api/${route}`)).text());

/** Gives the lines that the program printed. Its input stays open, as a terminal's does. */
async function run(name: string, args: string[] = [], input: string[] = []) {
  const blocks = [...MANUAL.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code!);
  const program = blocks.find((code) => code.startsWith(`// node ${name}`))!;
  const file = path.join(folder, name);
  await writeFile(file, program.replace(USUAL_ADDRESS, address));
  const running = promisify(execFile)(process.execPath, [file, ...args], { timeout: 25_000 });
  running.child.stdin!.write(typed(input));
  return (await running).stdout.trimEnd().split('\n');
}

/** A misplaced letter counts while the answer has more of it, out of place, than came before. */
function marksOf(guess: string, answer: string): string {
  const misplaced = (word: string, letter: string) =>
    [...word].filter((other, at) => other === letter && guess[at] !== answer[at]).length;
  const mark = (letter: string, at: number) =>
    misplaced(guess.slice(0, at), letter) < misplaced(answer, letter) ? '?' : '.';
  return [...guess].map((letter, at) => (letter === answer[at] ? '=' : mark(letter, at))).join('');
}

describe('the five-letter game', () => {
  test('refuses what is no word at no cost, and can be won on the sixth try', async () => {
    const { word, definition } = await get('word?length=5&familiarity=child&seed=friday');
    const misses = ['geese', 'mamma', 'sells', 'onion', 'civic'];
    const input = ['cat', 'qqqqq', 'housr', ...misses, word.toUpperCase()];
    const [, ...lines] = await run('five.mjs', ['friday'], input);
    expect(lines).toEqual([
      'Type five letters.',
      'Not a word.',
      'Not a word. Did you mean house?',
      ...misses.map((guess) => marksOf(guess, word)),
      '=====',
      'You won in 6.',
      `The word was ${word}: ${definition}`,
    ]);
  });

  test('takes ordinary words that are no answers, and ends after six', async () => {
    const guesses = ['women', 'would', 'adieu', 'maths', 'asked', 'their'];
    const [, ...lines] = await run('five.mjs', [], guesses);
    expect(lines).toEqual([
      ...guesses.map(() => expect.stringMatching(/^[=?.]{5}$/)),
      expect.stringMatching(/^The word was [a-z]{5}: \S/),
    ]);
  });
});

test('the names are five different pairs of an adjective and a noun', async () => {
  const names = await run('names.mjs');
  expect(new Set(names).size).toBe(5);
  for (const name of names) {
    const [adjective, noun] = name.split('-');
    expect((await get(`words/${adjective}`)).partsOfSpeech).toContain('adjective');
    expect((await get(`words/${noun}`)).partsOfSpeech).toContain('noun');
  }
});

test('the honeycomb takes each of its words once, and names the common ones that were missed', async () => {
  const [opening, , closing] = await run('honeycomb.mjs', ['friday'], ['']);
  const [, letters, middle, count] = /^Use (\w{7}), and always (\w)\. (\d+) /.exec(opening!)!;
  const missed = closing!.replace('You missed: ', '').split(', ');
  expect(missed).toHaveLength(+count!);
  for (const word of missed) expect(word).toMatch(RegExp(`^(?=.*${middle})[${letters}]{4,}$`));

  const pangram = missed.find((word) => new Set(word).size === 7)!;
  const { words } = await get(
    `search?letters=${letters}&contains=${middle}&length=4&among=guesses`,
  );
  const rare = words.find(({ word }: { word: string }) => !missed.includes(word)).word;
  const input = [pangram.toUpperCase(), pangram, 'house', rare, ''];
  expect((await run('honeycomb.mjs', ['friday'], input)).slice(2)).toEqual([
    'All seven! Found: 1',
    'You have that one.',
    'That does not count.',
    'Yes. Found: 2',
    `You missed: ${missed.filter((word) => word !== pangram).join(', ')}`,
  ]);
});

test.each([...MANUAL.matchAll(/^http:\S+\/api\/(\S+)$/gm)].map(([, route]) => route))(
  'the example %s is answered',
  async (route) => {
    const response = await fetch(`${address}api/${route}`);
    expect([response.status, await response.text()]).toEqual([200, expect.stringMatching(/\w/)]);
  },
);
