import fc from 'fast-check';
import { seededRandom } from '../random';
import { parseChallenge, toChallenge } from './challenge';
import challengeV1 from './fixtures/challenge-v1.json';
import challengeV2 from './fixtures/challenge-v2.json';

const words = fc.stringMatching(/^[a-zéßθ]{2,20}( [a-z]{1,20})?$/u);

test('a link gives its word back, and fits an address as it is', () => {
  fc.assert(
    fc.property(words, fc.string(), (word, seed) => {
      const code = toChallenge(word, seededRandom(seed));
      expect(code).toMatch(/^[\w-]+[\da-f]$/);
      expect(parseChallenge(code)).toEqual({ ok: true, value: { word, language: null } });
    }),
  );
});

test('a link that is cut short or altered is refused', () => {
  fc.assert(
    fc.property(words, fc.nat(), (word, spot) => {
      const code = toChallenge(word, seededRandom(word));
      const at = spot % code.length;
      const altered = code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
      for (const broken of [code.slice(0, at), altered]) {
        expect(parseChallenge(broken)).toEqual({
          ok: false,
          error: 'broken',
        });
      }
    }),
  );
});

test('a link tells neither the word nor its length', () => {
  const [short, long] = ['ox', 'hippopotamus'].map((word) => toChallenge(word, seededRandom('')));
  expect(short).toHaveLength(long!.length);
  expect(Buffer.from(long!.slice(1), 'base64url').toString()).not.toContain('hip');
});

test('a version 1 link opens', () => {
  expect(parseChallenge(challengeV1.code)).toEqual({
    ok: true,
    value: { word: challengeV1.word, language: null },
  });
});

test('a version 2 link opens with its language and capitals', () => {
  const { code, ...value } = challengeV2;
  expect(parseChallenge(code)).toEqual({ ok: true, value });
});
