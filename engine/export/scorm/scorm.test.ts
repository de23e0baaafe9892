import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { type Pass, withAnswer } from '../../teaching/practice/pass';
import { MAX_WHOLE_LIST } from '../../teaching/practice/progress';
import { interactionElements, passElements, timespanOf } from './report';
import { fromSuspendData, toSuspendData } from './suspend-data';

const listOf = (words: string[]) => ({
  id: 'pets',
  words: words.map((word) => ({
    word,
    length: word.length,
    difficulty: 'easy' as const,
    definition: null,
  })),
});
const passAfter = (queue: string[], answers: boolean[]) =>
  answers.reduce<Pass>(withAnswer, { id: 'pass-1', list: 'pets', queue, results: [] });

const PETS = ['horse', 'rabbit', 'dog'];

test('any pass comes back from its suspend data', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(PETS), fc.array(fc.boolean()), (queue, answers) => {
      const pass = passAfter(queue, answers);
      expect(fromSuspendData(toSuspendData(pass, listOf(PETS)), listOf(PETS))).toEqual(pass);
    }),
  );
});

test('the longest pass fits in 4,096 plain characters', () => {
  const words = Array.from({ length: MAX_WHOLE_LIST }, (_, at) => '語'.repeat(30) + at);
  const results = words.map((word) => ({ word, isRight: false, isMended: false }));
  const pass = { id: 'x'.repeat(40), list: 'pets', queue: words, results };
  expect(toSuspendData(pass, listOf(words))).toMatch(/^[\w-]{1,4096}$/);
});

test('reads version 1, but not cut short or for a changed list', () => {
  const text = readFileSync(`${__dirname}/fixtures/suspend-data-v1.txt`, 'utf8').trim();
  expect(fromSuspendData(text, listOf(PETS))).toEqual(passAfter(PETS, [true, false]));
  expect(fromSuspendData(text.slice(0, -3), listOf(PETS))).toBeUndefined();
  expect(fromSuspendData(text, listOf([...PETS].reverse()))).toBeUndefined();
  expect(fromSuspendData('', listOf(PETS))).toBeUndefined();
});

test.each([
  [[], 'not attempted', '', [undefined, 'incomplete', 'suspend']],
  [[true], 'incomplete', '', ['33', 'incomplete', 'suspend']],
  [[true, false, true, true], 'incomplete', '33', ['67', 'completed', '']],
  [[false], 'passed', '67', ['67', undefined, 'suspend']],
])('answers %j after “%s” at “%s” report %j', (answers, status, score, expected) => {
  const elements = passElements(passAfter(PETS, answers), { status, score });
  expect(
    ['score.raw', 'lesson_status', 'exit'].map((name) => elements[`cmi.core.${name}`]),
  ).toEqual(expected);
});

test.each([
  ['el año', 'word-3-elano'],
  ['мой', 'word-3'],
])('a miss at “%s” is wrong, with the id %s', (written, id) => {
  expect(
    interactionElements(4, { place: 2, written, typed: 'x'.repeat(300), isRight: false }),
  ).toMatchObject({
    'cmi.interactions.4.id': id,
    'cmi.interactions.4.student_response': 'x'.repeat(255),
    'cmi.interactions.4.result': 'wrong',
  });
});

test('writes a span of time', () => {
  expect([0, 3_725_000, 1e12].map(timespanOf)).toEqual(['00:00:00', '01:02:05', '9999:59:59']);
});
