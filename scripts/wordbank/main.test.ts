import { createHash } from 'node:crypto';
import { groupBy } from '@engine/group';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@engine/random';
import { maskDefinition } from '@engine/words/mask';
import { simulatedPlayer, winRate } from '@engine/guessing/twogg/simulated-player';
import type { Word } from '@engine/words/word';
import { readBuiltInList } from '../../apps/cli/content/banks';
import { parseCorrections } from './corrections';

const ROOT = join(__dirname, '../..');
const read = (file: string) => readFileSync(join(ROOT, 'wordlists', file), 'utf8');

let answers: readonly Word[];
let words: string[];
beforeAll(async () => {
  answers = readBuiltInList(ROOT).words;
  words = answers.map(({ word }) => word);
});
const wordsAt = (level: string) =>
  answers.filter(({ difficulty }) => difficulty === level).map(({ word }) => word);

test('there are 9,000 sorted answers of 3 to 12 letters, each with a tidy definition', () => {
  expect(words.length).toBeGreaterThanOrEqual(9000);
  expect(words).toEqual([...new Set(words)].sort());
  expect(words.filter((word) => !/^[a-z]{3,12}$/.test(word))).toEqual([]);
  expect(answers.filter(({ definition }) => !/^[^a-z].*[^.]$/.test(definition ?? ''))).toEqual([]);
});

test('inflections and denied words are out, and their lookalikes in', () => {
  const { block, deny } = parseCorrections('english', (file) => read(`corrections/${file}`));
  const unwanted = new Set([...block, ...deny, 'cards', 'opened', 'walking', 'fastest', 'older']);
  expect(words.filter((word) => unwanted.has(word))).toEqual([]);
  expect(words).toEqual(
    expect.arrayContaining(['forest', 'ground', 'evening', 'building', 'taco', 'emoji']),
  );
});

test('the guesses hold every answer, both spellings and new plurals', () => {
  const guesses = new Set(read('english/guesses.txt').split('\n'));
  const wanted = [...words, 'colour', 'color', 'selfies', 'emojis', 'websites', 'inboxes'];
  wanted.push('maths', 'cafe', 'donut', 'grandad', 'monday', 'december');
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

test('no hint is empty of meaning', () => {
  const little = /\b(an?|the|to|of|or|and|in|on|for|with|that|who|is|be|something|someone)\b/gi;
  const empty = answers.filter(({ word, definition }) => {
    const hint = maskDefinition(word, definition ?? '');
    return hint.includes('___') && (hint.replace(little, '').match(/[a-z]+/gi) ?? []).length < 2;
  });
  expect(empty).toEqual([]);
});

test('children have 2,500 words, with no weapon or drink among them', () => {
  const known = answers
    .filter(({ familiarity }) => familiarity === 'child')
    .map(({ word }) => word);
  expect(known.length).toBeGreaterThanOrEqual(2500);
  expect(known).toEqual(
    expect.arrayContaining(['cat', 'pizza', 'crayon', 'hedgehog', 'baby', 'duck']),
  );
  const unfit = 'grenade wine terror sword rifle bullet weapon tavern gamble lawsuit merchandise';
  expect(known.filter((word) => unfit.split(' ').includes(word))).toEqual([]);
  expect(words.filter(({ length }) => length === 3).length).toBeGreaterThanOrEqual(300);
});

test('there are 15 topics or more, each of 40 words or more', () => {
  const topics = groupBy(
    answers.flatMap((word) => word.topics ?? []),
    (topic) => topic,
  );
  expect(topics.size).toBeGreaterThanOrEqual(15);
  expect([...topics].filter(([, { length }]) => length < 40).map(([topic]) => topic)).toEqual([]);
});

test('syllables and rhymes follow the sound, not the spelling', () => {
  const syllables = (word: string) => answers[words.indexOf(word)]?.syllables;
  expect(['cat', 'pizza', 'banana'].map(syllables)).toEqual([1, 2, 3]);
  const lines = read('english/rhymes.txt')
    .split('\n')
    .map((line) => line.split(' '));
  const rhymesOf = (word: string) => lines.find((line) => line.includes(word));
  expect(rhymesOf('blue')).toEqual(expect.arrayContaining(['shoe', 'two']));
  expect(rhymesOf('cough')).not.toContain('dough');
  expect(rhymesOf('family')).not.toContain('tree');
});

// A seed's words depend on these, so they never change once released. See wordlists/README.md.
test.each([
  [1, 'word difficulty', 'ce560fc0c56d55e65e0d44ca41967cf373cddfd8097dda2f36efae13b389718a'],
  [
    2,
    'word difficulty familiarity topics partsOfSpeech syllables',
    '4722ba3dbbb09319fe7d1cd99a9b3ef4b6a1bc801a63e280b9f28d09af90015c',
  ],
])('edition %i keeps its %s', (edition, fields, sha256) => {
  const rows = answers
    .filter((word) => word.edition! <= edition)
    .map(
      (word) =>
        `${fields
          .split(' ')
          .map((field) => word[field])
          .join('\t')}\n`,
    );
  expect(createHash('sha256').update(rows.join('')).digest('hex')).toBe(sha256);
});
