import { piecesOf } from '@engine/adventure/daily/testing/days';
import { ROTA } from '@engine/adventure/daily/rota';
import type { Word } from '@engine/words/word';
import { riddlesIn } from './riddles';

const words = (...spellings: string[]): Word[] =>
  spellings.map((word) => ({
    word,
    length: word.length,
    difficulty: 'easy',
    familiarity: 'child',
    definition: 'A thing',
  }));
const pairs = (riddles: readonly (readonly (string | undefined)[])[]) =>
  riddles.map(([word, , other]) => `${word} ${other}`);

test('a word loses any letter but its last', () => {
  expect(pairs(riddlesIn(words('pound', 'pond', 'rainy', 'rain'), []).loss)).toEqual([
    'pond pound',
  ]);
});

test('a rhyme holds outside America, and falls on the stress', () => {
  const groups = [
    ['task', 'mask'],
    ['sauce', 'moss'],
    ['flash', 'eyelash'],
  ];
  expect(pairs(riddlesIn(words(...groups.flat()), groups).rhyme)).toEqual([
    'task mask',
    'mask task',
  ]);
});

test.each(ROTA)('the riddles of %s are what they claim to be', (setting) => {
  const { riddles } = piecesOf(setting);
  const sorted = (word = '') => [...word].sort().join('');
  for (const [word, , other] of riddles.anagram) {
    expect(other).not.toBe(word);
    expect(sorted(other)).toBe(sorted(word));
  }
  for (const [word, , other = ''] of riddles.loss)
    expect([...other].map((_, at) => other.slice(0, at) + other.slice(at + 1))).toContain(word);
  expect(JSON.stringify(riddles)).not.toMatch(/\["(?:license|fiber|color)"/);
  for (const some of Object.values(riddles)) expect(some.length).toBeGreaterThanOrEqual(10);
});
