import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { seededRandom } from '@engine/random';
import { maskDefinition } from '@engine/words/mask';
import { simulatedPlayer, winRate } from '@engine/twogg/simulated-player';
import type { Word } from '@engine/words/word';
import { readBuiltInList } from '../../apps/cli/content/lists';
import { parseCorrections } from './corrections';

const ROOT = join(__dirname, '../..');
const read = (file: string, folder = join(ROOT, 'wordlists')) =>
  readFileSync(join(folder, file), 'utf8');

let answers: readonly Word[];
let words: string[];
beforeAll(async () => {
  answers = (await readBuiltInList(ROOT)).words;
  words = answers.map(({ word }) => word);
});
const wordsAt = (level: string) =>
  answers.filter(({ difficulty }) => difficulty === level).map(({ word }) => word);

test('the script reproduces the committed files', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wordbank-'));
  try {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/wordbank/main.ts', folder], {
      cwd: ROOT,
    });
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(extname);
    expect(files).toHaveLength(31);
    expect(files.filter((file) => read(file, folder) !== read(file))).toEqual([]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 120_000);

test('there are 7,000 sorted answers of 4 to 12 letters, each with a tidy definition', () => {
  expect(words.length).toBeGreaterThanOrEqual(7000);
  expect(words).toEqual([...new Set(words)].sort());
  expect(words.filter((word) => !/^[a-z]{4,12}$/.test(word))).toEqual([]);
  expect(answers.filter(({ definition }) => !/^[^a-z].*[^.]$/.test(definition ?? ''))).toEqual([]);
});

test('inflections and denied words are out, and their lookalikes in', () => {
  const { block, deny } = parseCorrections((file) => read(`corrections/${file}`));
  const unwanted = new Set([...block, ...deny, 'cards', 'opened', 'walking', 'fastest', 'older']);
  expect(words.filter((word) => unwanted.has(word))).toEqual([]);
  expect(words).toEqual(
    expect.arrayContaining(['forest', 'ground', 'evening', 'building', 'taco', 'emoji']),
  );
});

test('the guesses hold every answer, both spellings and new plurals', () => {
  const guesses = new Set(read('english/guesses.txt').split('\n'));
  const wanted = [...words, 'colour', 'color', 'selfies', 'emojis', 'websites', 'inboxes'];
  expect(wanted.filter((word) => !guesses.has(word))).toEqual([]);
});

test('no hint holds its word', () => {
  const spoilt = answers.filter(({ word, definition }) =>
    maskDefinition(word, definition ?? '')
      .toLowerCase()
      .includes(word),
  );
  expect(spoilt).toEqual([]);
});

test('each level has 500 words, and jazz is hard', () => {
  for (const level of ['easy', 'medium', 'hard']) {
    expect(wordsAt(level).length).toBeGreaterThanOrEqual(500);
  }
  expect(wordsAt('hard')).toContain('jazz');
});

test('on a fresh seed the player wins 95% of easy games and at most 40% of hard ones', () => {
  const player = simulatedPlayer(words);
  const random = seededRandom('not the grading seed');
  const wonAt = (level: string) => {
    const rates = wordsAt(level).map((word) => winRate(player, word, 20, random));
    return rates.reduce((sum, rate) => sum + rate) / rates.length;
  };
  expect(wonAt('easy')).toBeGreaterThanOrEqual(0.95);
  expect(wonAt('hard')).toBeLessThanOrEqual(0.4);
});
