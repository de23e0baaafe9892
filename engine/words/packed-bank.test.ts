import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { BANK_FILES } from '../site';
import { BANKS, parseBank } from './bank';
import { packSorted, unpackBank, unpackSorted } from './packed-bank';

const read = (file: string) => readFileSync(`wordlists/${file}`, 'utf8');

test.each(BANKS)('the page’s copy of $id holds the same answers, or none', ({ id }) => {
  const packed = read(BANK_FILES.packed(id));
  expect(unpackBank(packed)).toEqual(parseBank(read(BANK_FILES.answers(id))));
  for (const text of ['', packed.slice(0, -100), '<!doctype html>\n<html>\n<h1>404</h1>'])
    expect(unpackBank(text).ok).toBe(false);
});

test('any words come back from their packing, also long and repeated ones', () => {
  const word = fc.stringMatching(/^[aBñ]{1,30}$/);
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(unpackSorted(packSorted(words.sort()))).toEqual(words);
    }),
  );
});
