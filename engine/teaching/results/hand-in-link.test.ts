import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { parseListCode, toListCode } from '../../lists/list-link';
import { ownList, wordsIn } from '../../lists/own-lists';
import { readText } from '../../lists/reader/read-list';
import type { ListScore } from '../../lists/score';
import type { Result } from '../../result';
import { readVersioned } from '../../formats/format';
import { fromLinkCode, toLinkCode } from '../../formats/link-code';
import resultsV1 from './fixtures/class-results-v1.json';
import linkV1 from './fixtures/hand-in-link-v1.json';
import pupilV1 from './fixtures/pupil-v1.json';
import {
  fingerprintOf,
  nameInBrokenCode,
  parseHandInCode,
  tidyPupilName,
  toHandInCode,
  withWords,
} from './hand-in-link';
import { CLASS_RESULTS_SAVE, PUPIL_SAVE } from './saves';
import { codeOf, scoreOf } from './testing/hand-ins';
import { wordSetOf } from './results';

function valueOf<T>(result: Result<T, unknown>) {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

const manyWords = (count: number) => Array.from({ length: count }, (_, at) => `w${at}`).sort();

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
  expect(toHandInCode(linkV1.name, linkV1.score as ListScore, linkV1.wordSet)).toBe(linkV1.code);
  expect(valueOf(readVersioned(CLASS_RESULTS_SAVE, resultsV1))).toEqual(resultsV1.data);
  expect(valueOf(readVersioned(PUPIL_SAVE, pupilV1))).toEqual(pupilV1.data);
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
  expect(codeOf('Amelia', '+-~+'.repeat(5), { words: manyWords(20) }).length).toBeLessThan(55);
  const score = scoreOf('a', '+'.padEnd(800).repeat(10), manyWords(8000));
  expect(toHandInCode('Amelia', score, manyWords(8000)).length).toBeLessThan(100);
});

test('the fingerprint is of the words alone, in any copy', () => {
  const read = (text: string) => valueOf(readText(text)).words;
  const words = read('February: a month\nCafé: a place\nice cream: a food\nzoo: a park');
  const code = valueOf(toListCode({ name: 'Week 1', language: null, words }));
  const copies = [
    words,
    valueOf(parseListCode(code)).words,
    wordsIn(ownList('own/a', 'Other', words)),
    read('ZOO\nice cream\ncafe\u0301\nfebruary'),
  ];
  const fingerprints = copies.map((copy) => fingerprintOf(wordSetOf(copy)));
  expect(new Set(fingerprints).size).toBe(1);
  expect(fingerprints).not.toContain(fingerprintOf(wordSetOf(words.slice(1))));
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
      expect(() => parseHandInCode(toLinkCode(bytes))).not.toThrow();
    }),
    { seed: 1 },
  );
  const head = valueOf(fromLinkCode(codeOf('A', '+++'))).bytes.subarray(0, 18);
  const bomb = deflateSync(new Uint8Array(1_000_000).fill(255));
  const read = parseHandInCode(toLinkCode(Uint8Array.from([...head, ...bomb])));
  expect(read.ok ? read.value.marks.size : 0).toBeLessThanOrEqual(3);
});
