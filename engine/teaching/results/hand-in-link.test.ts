import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { parseListCode, toListCode } from '../../lists/list-link';
import { entriesIn, ownList } from '../../lists/own-lists';
import { readText } from '../../lists/reader/read-list';
import type { ListScore } from '../../lists/score';
import type { Result } from '../../result';
import { readVersioned } from '../../formats/format';
import { fromLinkCode, toLinkCode } from '../../formats/link-code';
import { seededRandom } from '../../random';
import { PROMPTS, STEPS, taskOf } from '../../task';
import { withKeys } from '../../words/entry';
import resultsV2 from './fixtures/class-results-v2.json';
import linkV2 from './fixtures/hand-in-link-v2.json';
import resultsV1 from './fixtures/class-results-v1.json';
import linkV1 from './fixtures/hand-in-link-v1.json';
import pupilV1 from './fixtures/pupil-v1.json';
import { fingerprintOf, nameInBrokenCode, toHandInCode, withWords } from './hand-in-link';
import { CLASS_RESULTS_SAVE, PUPIL_SAVE } from './saves';
import { codeOf, parseHandInCode, scoreOf } from './testing/hand-ins';
import { wordSetOf } from './results';
import { tidyPupilName, tidyTyped } from './typed';

function valueOf<T>(result: Result<T, unknown>) {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

const manyWords = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`).sort();

test('a game’s result goes to an entry that has outlived its twin', () => {
  const results = [{ word: 'sie', isRight: true, isMended: false }];
  const score = { ...linkV2.score, activity: 'twogg', results } as ListScore;
  const wordSet = ['er', 'sie (2)'];
  const sent = valueOf(parseHandInCode(toHandInCode('Ana', score, wordSet)));
  expect(withWords(sent, wordSet).right).toEqual(['sie (2)']);
});

test('version 1 of the link and of both saves opens', () => {
  const sent = valueOf(parseHandInCode(linkV1.code));
  expect(sent.fingerprint).toBe(fingerprintOf(linkV1.wordSet));
  expect(withWords(sent, linkV1.wordSet)).toEqual({
    pass: pupilV1.data.passes[0],
    name: 'Zoë',
    activity: 'practice',
    right: ['otter', 'said'],
    mended: ['café'],
    missed: ['because'],
  });
  expect(valueOf(readVersioned(CLASS_RESULTS_SAVE, resultsV1))).toEqual(resultsV1.data);
  expect(valueOf(readVersioned(PUPIL_SAVE, pupilV1))).toEqual(pupilV1.data);
});

test('version 2 of the link and of the results opens, and is what is written', () => {
  const handIn = withWords(valueOf(parseHandInCode(linkV2.code)), linkV2.wordSet);
  expect(handIn).toEqual(resultsV2.data.handIns[0]);
  expect(handIn).toMatchObject({
    pass: pupilV1.data.passes[0],
    task: { step: 'type', prompt: 'voice' },
    typed: [
      ['because', 'becos'],
      ['café', 'cafe'],
    ],
  });
  expect(toHandInCode(linkV2.name, linkV2.score as ListScore, linkV2.wordSet)).toBe(linkV2.code);
  expect(valueOf(readVersioned(CLASS_RESULTS_SAVE, resultsV2))).toEqual(resultsV2.data);
});

test('a field that a later release adds is passed over', () => {
  const { bytes } = valueOf(fromLinkCode(linkV2.code, 2));
  const grown = toLinkCode(Uint8Array.from([...bytes, 9, 0, 2, 7, 7]), 2);
  expect(parseHandInCode(grown)).toEqual(parseHandInCode(linkV2.code));
  const cut = toLinkCode(Uint8Array.from([...bytes, 9, 0, 3, 7, 7]), 2);
  expect(parseHandInCode(cut)).toEqual({ ok: false, error: 'broken' });
});

describe('what was typed', () => {
  const typedIn = (code: string, words: string[]) =>
    withWords(valueOf(parseHandInCode(code)), words).typed ?? [];

  test('comes back with its word and the task, whatever it is', () => {
    const text = fc.string({ unit: 'binary', maxLength: 12 });
    const answers = fc.array(fc.tuple(fc.constantFrom('+', '~', '-', ' '), text), { maxLength: 8 });
    const [step, prompt] = [
      fc.constantFrom(undefined, ...STEPS),
      fc.constantFrom(undefined, ...PROMPTS),
    ];
    fc.assert(
      fc.property(answers, step, prompt, (given, ...chosen) => {
        const words = ['zoo', ...given.map((_, at) => `w${9 - at}`)];
        const [marks, typed] = [
          ['+', ...given.map(([mark]) => mark)],
          ['', ...given.map(([, one]) => one)],
        ];
        const task = taskOf(...chosen);
        const code = codeOf('Ana', marks.join(''), { words, typed, ...(task && { task }) });
        const missed = words
          .map((word, at) => [word, /[~-]/.test(marks[at]!) ? tidyTyped(typed[at]!) : ''] as const)
          .filter(([, one]) => one);
        expect(new Map(typedIn(code, words))).toEqual(new Map(missed));
        expect(valueOf(parseHandInCode(code)).task).toEqual(task);
      }),
      { seed: 1 },
    );
  });

  test('is one line of 150 characters at most', () => {
    const typed = ['a\u202e\nb', 'x'.repeat(5000)];
    expect(typedIn(codeOf('Ana', '--', { words: ['a', 'b'], typed }), ['a', 'b'])).toEqual([
      ['a', 'a b'],
      ['b', `${'x'.repeat(149)}…`],
    ]);
  });

  const random = seededRandom('typing');
  const mash = (length: number) =>
    Array.from({ length }, () => 'abcdefghijklmnopqrstuvwxyz'.charAt(random() * 26)).join('');
  const slip = (word: string) => word.slice(0, 3) + word.slice(4);

  test.each([
    [100, 8],
    [40, 100],
  ])('is all kept for a slip in each of %i entries of %i letters', (count, length) => {
    const words = Array.from({ length: count }, () => mash(length));
    const code = codeOf('Amelia', '-'.repeat(count), { words, typed: words.map(slip) });
    expect(new Map(typedIn(code, words))).toEqual(new Map(words.map((word) => [word, slip(word)])));
  });

  test('never makes a code of over 700 characters, and a near miss is kept before nonsense', () => {
    const words = Array.from({ length: 100 }, () => mash(8));
    const typed = words.map((word, at) => (at % 10 === 0 ? slip(word) : mash(140)));
    const code = codeOf('😀'.repeat(40), '-'.repeat(100), { words, typed });
    expect(code.length).toBeLessThanOrEqual(700);
    const kept = new Map(typedIn(code, words));
    expect(words.filter((word) => kept.get(word) === slip(word))).toHaveLength(10);
    expect(valueOf(parseHandInCode(code)).marks.size).toBe(100);
  });

  test('in made-up bytes is tidied and bounded too', () => {
    const sent = valueOf(parseHandInCode(codeOf('Ana', '-', { words: ['a'] })));
    const packedTyped = deflateSync(new Uint8Array(1_000_000).fill(120));
    expect(withWords({ ...sent, packedTyped }, ['a']).typed).toEqual([
      ['a', `${'x'.repeat(149)}…`],
    ]);
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
        const { missed, typed = [] } = withWords({ ...sent, packedTyped: bytes }, ['a']);
        expect(missed).toEqual(['a']);
        for (const [, text] of typed) expect(text).not.toMatch(/\p{Cc}/u);
      }),
      { seed: 1 },
    );
  });
});

test('any name and any results come back', () => {
  const names = fc
    .string({ unit: 'binary', maxLength: 60 })
    .filter((name) => !!tidyPupilName(name));
  fc.assert(
    fc.property(names, fc.stringMatching(/^[+~ -]{0,70}\+$/), (name, marks) => {
      const words = manyWords(marks.length);
      const sent = valueOf(parseHandInCode(codeOf(name, marks, { words })));
      const marked = (sign: string) => words.filter((_, place) => marks[place] === sign);
      expect(withWords(sent, words)).toMatchObject({
        name: tidyPupilName(name),
        right: marked('+'),
        mended: marked('~'),
        missed: marked('-'),
      });
    }),
    { seed: 1 },
  );
});

test('a name is one line that cannot turn the page around', () => {
  expect(tidyPupilName(' Ana \u202e\n Bell\u0000')).toBe('Ana Bell');
  expect(tidyPupilName('😀'.repeat(50))).toBe('😀'.repeat(40));
});

test('a code is short, for a few words of a long list too', () => {
  expect(codeOf('Amelia', '+-~+'.repeat(5), { words: manyWords(20) }).length).toBeLessThan(60);
  const score = scoreOf('a', '+'.padEnd(800).repeat(10), manyWords(8000));
  expect(toHandInCode('Amelia', score, manyWords(8000)).length).toBeLessThan(100);
});

test('the fingerprint is of the words alone, in any copy', () => {
  const read = (text: string) => valueOf(readText(text)).entries;
  const entries = read('February: a month\nCafé: a place\nice cream: a food\nzoo: a park');
  const code = valueOf(toListCode({ name: 'Week 1', language: null, entries }));
  const copies = [
    entries,
    valueOf(parseListCode(code)).entries,
    entriesIn(ownList('own/a', { name: 'Other', language: null, entries })),
    read('ZOO\nice cream\ncafe\u0301\nfebruary'),
  ];
  const fingerprints = copies.map((copy) => fingerprintOf(wordSetOf(withKeys(copy, null))));
  expect(new Set(fingerprints).size).toBe(1);
  expect(fingerprints).not.toContain(fingerprintOf(wordSetOf(withKeys(entries.slice(1), null))));
});

test('a code cut anywhere is refused, and gives the whole name or none', () => {
  const code = codeOf('Zoë', '+-~');
  const cuts = Array.from(code, (_, length) => code.slice(0, length));
  for (const cut of cuts) expect(parseHandInCode(cut)).toEqual({ ok: false, error: 'broken' });
  expect(cuts.map(nameInBrokenCode)).toEqual(cuts.map((cut) => (cut.length > 8 ? 'Zoë' : null)));
});

test('made-up bytes never throw, and give no more words than the list has', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      for (const version of [1, 2])
        expect(() => parseHandInCode(toLinkCode(bytes, version))).not.toThrow();
    }),
    { seed: 1 },
  );
  const head = valueOf(fromLinkCode(linkV1.code)).bytes.subarray(0, 21);
  const bomb = deflateSync(new Uint8Array(1_000_000).fill(255));
  const read = parseHandInCode(toLinkCode(Uint8Array.from([...head, ...bomb])));
  expect(read.ok ? read.value.marks.size : 0).toBeLessThanOrEqual(5);
});
