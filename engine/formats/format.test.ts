import fc from 'fast-check';
import * as z from 'zod/mini';
import { parseJson, withVersion, readVersioned } from './format';

const format = { version: 2, schema: z.object({ word: z.string() }) };

test('what is stored comes back through JSON', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (word) => {
      const stored = parseJson(JSON.stringify(withVersion(format, { word })));
      expect(readVersioned(format, stored)).toEqual({ ok: true, value: { word } });
    }),
  );
});

test('an older version opens if its data fits', () => {
  expect(readVersioned(format, { version: 1, data: { word: 'ox' } })).toEqual({
    ok: true,
    value: { word: 'ox' },
  });
});

test.each([
  ['{"version":3,"data":{"word":"ox"}}', 'newer'],
  ['{"version":3,"data":"another shape"}', 'newer'],
  ['{"version":2,"data":{"word":7}}', 'corrupt'],
  ['{"version":2,"data":{"wo', 'corrupt'],
  ['{"word":"ox"}', 'corrupt'],
  ['null', 'corrupt'],
])('%s is %s', (text, error) => {
  expect(readVersioned(format, parseJson(text))).toEqual({ ok: false, error });
});

test('any other value is corrupt, and never throws', () => {
  fc.assert(
    fc.property(fc.anything(), (value) => {
      expect(readVersioned(format, value)).toEqual({ ok: false, error: 'corrupt' });
    }),
  );
});
