import fc from 'fast-check';
import * as v from 'valibot';
import { parseJson, seal, unseal } from './format';

const format = { version: 2, schema: v.object({ word: v.string() }) };

test('what is sealed comes back through JSON', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (word) => {
      const stored = parseJson(JSON.stringify(seal(format, { word })));
      expect(unseal(format, stored)).toEqual({ ok: true, value: { word } });
    }),
  );
});

test('an older version opens if its data fits', () => {
  expect(unseal(format, { version: 1, data: { word: 'ox' } })).toEqual({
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
  expect(unseal(format, parseJson(text))).toEqual({ ok: false, error });
});

test('any other value is corrupt, and never throws', () => {
  fc.assert(
    fc.property(fc.anything(), (value) => {
      expect(unseal(format, value)).toEqual({ ok: false, error: 'corrupt' });
    }),
  );
});
