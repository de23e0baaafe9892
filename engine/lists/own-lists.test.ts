import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { toLinkCode } from '../storage/link-code';
import { gradeByEstimate } from '../words/difficulty';
import { readVersioned } from '../storage/format';
import draftsV1 from './fixtures/drafts-v1.json';
import listsV2 from './fixtures/own-lists-v2.json';
import linkV1 from './fixtures/list-link-v1.json';
import { parseListCode, toListCode } from './list-link';
import { listText } from './list-text';
import { DRAFTS_SAVE, OWN_LISTS_SAVE, ownList, wordsIn } from './own-lists';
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
        value: { name: 'Week <1>', words },
      });
      expect(readText(listText(words))).toMatchObject({ value: { words } });
    }),
  );
});

test.each([
  [OWN_LISTS_SAVE, listsV2],
  [DRAFTS_SAVE, draftsV1],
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
    error: { code: 'too-large' },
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
