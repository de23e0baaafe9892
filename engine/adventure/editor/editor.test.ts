import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { packText } from '../../formats/packed-link';
import { parseStoryCode, toStoryCode } from '../story-file/story-link';
import { SHORE_YAML } from '../testing/stories';
import { BAKERY } from './bakery';
import { indentUnder, suggestionsAt } from './completion';
import { escapeRoom } from './escape-room';
import { EMPTY_ROOM } from './starters';
import { tellApart, whichCopy } from './tell-apart';
import { cautionOf, prove, readTrial, replay } from './trial';

function expectWinnable(yaml: string) {
  const { story, warnings } = readTrial(yaml).value;
  const { verdict, solution } = prove(story);
  expect([verdict, warnings]).toEqual(['fair', []]);
  expect(replay(story, solution).state.ending).not.toBeNull();
}

test.each([EMPTY_ROOM, BAKERY])('starter %# is fair, and its shortest win replays', expectWinnable);

test('an escape room from any list is fair', () => {
  const word = fc.record({
    word: fc.constantFrom(
      'north',
      'ice cream',
      "o'clock",
      'año',
      'мой',
      'true',
      'bell',
      '¿qué tal?',
      'undo',
    ),
    definition: fc.constantFrom(null, 'a: b # c', '"Quoted", {odd}', '<b>'),
  });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 15 }), (words) =>
      expectWinnable(escapeRoom('Week 1: #2', words, null)),
    ),
    { numRuns: 25 },
  );
});

test.each([
  ['', 'title'],
  ['rooms:\n  hall:\n    ', 'exits'],
  ['rooms:\n  hall:\n    exits:\n      north: { ', 'refusal'],
  ['rooms:\n  hall:\n    exits:\n      north: ', 'palms'],
  ['things:\n  key:\n    kind: ', 'fixed'],
  ['things:\n  key:\n    uses:\n      - ', 'spends'],
  ['things:\n  key:\n    uses:\n      - text: A\n        ends: ', 'rescued'],
  ['things:\n  key:\n    uses:\n      - { text: A, with: [key, ', 'horn'],
  ['things:\n  key:\n    uses:\n      - { if: ', 'box-open'],
])('after %j it offers %s', (before, label) => {
  expect(suggestionsAt(SHORE_YAML, before).map((one) => one.label)).toContain(label);
});

test('it offers nothing within a sentence', () => {
  expect(suggestionsAt(SHORE_YAML, 'intro: You go ')).toEqual([]);
});

test('a link holds the story, and one that unpacks past the limit is refused', () => {
  for (const isPlayOnly of [true, false]) {
    const shared = { yaml: BAKERY, isPlayOnly };
    expect(parseStoryCode(`${toStoryCode(shared).value}).`).value).toEqual(shared);
  }
  expect(parseStoryCode(packText(BAKERY, 3)).error).toBe('newer');
  expect(parseStoryCode(packText('a'.repeat(2_000_000))).error).toBe('too-large');
  const yaml = readFileSync('adventures/hoard.yaml', 'utf8');
  expect(toStoryCode({ yaml, isPlayOnly: true }).error).toBe('too-long');
});

test.each([
  [1, false],
  [2, true],
])('a link of version %i opens, and that it is only for playing is %s', (version, isPlayOnly) => {
  const code = readFileSync(join(__dirname, `../fixtures/story-link-${version}.txt`), 'utf8');
  const shared = parseStoryCode(code.trim()).value;
  expect([readTrial(shared.yaml).value.story.title, shared.isPlayOnly]).toEqual([
    'My story',
    isPlayOnly,
  ]);
});

test.each(['Shed # 2 is dusty.', 'A shed. # 2 is next.'])('%j loads, with a warning', (text) => {
  expect(readTrial(EMPTY_ROOM.replace('It is empty, so far.', text)).value.warnings).toEqual([
    { line: 9, message: expect.stringContaining('won’t see the #') },
  ]);
});

test('the comments of the shipped stories are not warned of', () => {
  for (const yaml of [SHORE_YAML, readFileSync('adventures/hoard.yaml', 'utf8')])
    expect(readTrial(yaml).value.warnings).toEqual([]);
});

test('sharing is cautioned against unless the story is fair', () => {
  const caution = (yaml: string) => cautionOf(prove(readTrial(yaml).value.story));
  const oneWay = EMPTY_ROOM.replace('    exits:\n      south: hall\n', '');
  expect(caution(EMPTY_ROOM)).toBeUndefined();
  expect(caution(oneWay)).toContain('can get stuck');
  expect(caution(oneWay.replace('start: hall', 'start: yard'))).toContain('can’t be won');
});

test('only a field with no value indents the next line', () => {
  const lines = [
    'rooms:',
    '    exits: ',
    '  - if:',
    '  name: Hall',
    '  text: It says:',
    '# To do:',
  ];
  expect(lines.map(indentUnder)).toEqual([2, 6, 6, undefined, undefined, undefined]);
});

test('stories with one title are told apart by a line that differs', () => {
  const all = ['a\nb\nc', 'a\nb\nd', 'a'].map((yaml) => ({
    id: yaml,
    title: 'T',
    summary: 'S',
    yaml,
  }));
  expect(all.map((story) => tellApart(story, all))).toEqual([
    'Line 3: c',
    'Line 3: d',
    'S (1 line)',
  ]);
  expect(tellApart(all[0]!, all.slice(0, 1))).toBe('S');
});

test('a player tells stories with one title apart by when they came, and by none of their lines', () => {
  const own = [9, 5, undefined, undefined].map((receivedAt, at) => ({
    id: `own/${at}`,
    title: 'T',
    summary: 'S',
    yaml: `word: answer${at}`,
    receivedAt,
  }));
  const note = (story, all, offered = []) =>
    whichCopy(story, { own: all, offered }, (time) => `at ${time}`);
  expect(own.map((story) => note(story, own))).toEqual([
    'Received at 9 (2 of 2, the latest)',
    'Received at 5 (1 of 2)',
    'Saved here (1 of 2)',
    'Saved here (2 of 2, the latest)',
  ]);
  expect(note(own[0], [own[0]])).toBeUndefined();
  expect(note(own[2], [own[2]], [{ id: 't', title: 'T', summary: 'S' }])).toBe('Saved here');
});
