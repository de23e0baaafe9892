import fc from 'fast-check';
import { toLinkCode } from '../../formats/link-code';
import { deflate } from '../../formats/packed-link';
import { parseResultsCode, toBundles } from './bundle';
import { findHandInLinks } from './find-links';
import { nameInBrokenCode } from './hand-in-link';
import { codeOf, parseHandInCode } from './testing/hand-ins';

const handIn = fc
  .tuple(
    fc.stringMatching(/^[A-Za-zë=<]{1,12}$/),
    fc.constantFrom('+++', '+~-', '~~~'),
    fc.string(),
  )
  .map(([name, marks, typed]) => codeOf(name, marks, { typed: [typed, typed] }));

test('frames keep within their room, and give back every hand-in, in order', () => {
  const handIns = fc.uniqueArray(handIn, { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(handIns, fc.integer({ min: 200, max: 600 }), (codes, room) => {
      const frames = toBundles(codes, room);
      expect(Math.max(...frames.map(({ code }) => code.length))).toBeLessThanOrEqual(room);
      const found = findHandInLinks(
        frames.map(({ code }) => `#/class/results/${code}.`).join('\n'),
      );
      expect(found.map(({ read }) => read)).toEqual(codes.map(parseHandInCode));
      expect(found.at(-1)?.frame).toMatchObject({ number: frames.length, of: frames.length });
    }),
    { numRuns: 40 },
  );
});

test('one that is cut gives its first pupil’s name, and none of its results', () => {
  const { code } = toBundles([codeOf('Ana', '+++'), codeOf('Ben', '+++')], 500)[0]!;
  for (let length = 12; length < code.length; length++) {
    expect(parseResultsCode(code.slice(0, length))).toEqual({ ok: false, error: 'broken' });
    expect(nameInBrokenCode(code.slice(0, length))).toBe('Ana');
  }
});

test('no bytes make it throw, and too many are refused', () => {
  const bundleOf = (bytes: Uint8Array) => toLinkCode(Uint8Array.from([0, ...deflate(bytes)]), 3);
  expect(parseResultsCode(bundleOf(new Uint8Array(3e6)))).toEqual({
    ok: false,
    error: 'too-large',
  });
  fc.assert(fc.property(fc.uint8Array(), (bytes) => !parseResultsCode(bundleOf(bytes)).ok));
});
