import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { toLinkCode } from '../formats/link-code';
import { packText } from '../formats/packed-link';
import { gradeByEstimate } from '../words/difficulty';
import { readVersioned } from '../formats/format';
import draftsV1 from './fixtures/drafts-v1.json';
import draftsV2 from './fixtures/drafts-v2.json';
import linkV2 from './fixtures/list-link-v2.json';
import listsV2Borrowed from './fixtures/own-lists-v2-borrowed.json';
import listsV2 from './fixtures/own-lists-v2.json';
import linkV1 from './fixtures/list-link-v1.json';
import { parseListCode, toListCode } from './list-link';
import { listText } from './list-text';
import { DRAFTS_SAVE, OWN_LISTS_SAVE, ownList, wordsIn } from './own-lists';
import { completedBy, isCopy } from './copies';
import { readText } from './reader/read-list';

const listOf = (...words: string[]) =>
  gradeByEstimate(words.map((word) => ({ word, definition: null })));
const lists = fc
  .uniqueArray(
    fc.record({
      word: fc.stringMatching(/^[a-zéßθ]{2,9}( [a-z]{2,5})?$/u),
      definition: fc.option(fc.stringMatching(/^[A-Za-z]{1,6}([,:;"]? [a-z<>]{1,6}){0,3}$/)),
    }),
    { minLength: 1, maxLength: 8, selector: ({ word }) => word },
  )
  .map(gradeByEstimate);

test('a list comes back whole from storage, a link and the editor', () => {
  fc.assert(
    fc.property(lists, (words) => {
      expect(wordsIn(ownList('id', 'Name', words))).toEqual(words);
      const code = toListCode({ name: 'Week <1>', words });
      expect(code.ok && parseListCode(code.value)).toEqual({
        ok: true,
        value: { name: 'Week <1>', language: null, words, borrows: false },
      });
      expect(readText(listText(words))).toMatchObject({ value: { words } });
    }),
  );
});

test.each([
  [OWN_LISTS_SAVE, listsV2],
  [OWN_LISTS_SAVE, listsV2Borrowed],
  [DRAFTS_SAVE, draftsV1],
  [DRAFTS_SAVE, draftsV2],
])('stored format %# opens whole', (format, stored) => {
  expect(readVersioned(format, stored)).toEqual({ ok: true, value: stored.data });
});

test('a list that is too long for a link points to the export', () => {
  const words = fc.sample(fc.stringMatching(/^[a-z]{12}$/), 3000);
  expect(toListCode({ name: '', words: listOf(...words) })).toEqual({
    ok: false,
    error: 'too-long',
  });
});

test('a link that unpacks past the limit is refused', () => {
  expect(parseListCode(toLinkCode(deflateSync(new Uint8Array(20_000_000))))).toEqual({
    ok: false,
    error: 'too-large',
  });
});

test('no link makes it throw', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => 'ok' in parseListCode(toLinkCode(bytes))),
    { numRuns: 50 },
  );
});

test('a version 1 link opens', () => {
  expect(parseListCode(linkV1.code)).toMatchObject({ value: linkV1.list });
});

test('a version 2 link opens', () => {
  expect(parseListCode(linkV2.code)).toMatchObject({ value: linkV2.list });
});

test.each(['.', ')', ',', '>', '"', '’', ').'])('a link opens with “%s” after it', (stray) => {
  expect(parseListCode(linkV1.code + stray)).toEqual(parseListCode(linkV1.code));
});

test.each([
  ['broken', packText('Week\ten_1\notter', 2)],
  ['broken', packText('Week\n42', 2)],
  ['newer', packText('Week\notter', 3)],
])('a %s link is refused', (error, code) => {
  expect(parseListCode(code)).toEqual({ ok: false, error });
});

describe('two lists of the same name and words', () => {
  const received = (text: string, version = 2) => {
    const { name, words, language } = parseListCode(packText(text, version)).value;
    return ownList(text, name, words, language);
  };
  const german = received('Tiere\tde\nder Hund\tdog');

  test('are copies if one came by a version 1 link, which then gains what it lacked', () => {
    const old = received('Tiere\nder hund\tdog', 1);
    expect(isCopy(old, german)).toBe(true);
    expect(completedBy(old, german)).toEqual({ ...german, id: old.id });
    expect(completedBy(german, old)).toEqual(german);
  });

  test.each(['Tiere\tnl\nder Hund\tdog', 'Tiere\tde\nDer Hund\tdog'])('differ from %j', (text) => {
    expect(isCopy(received(text), german)).toBe(false);
  });
});
