import fc from 'fast-check';
import request from 'supertest';
import { parseFrameAncestors } from './frame-ancestors';
import { testServer } from '../testing/content';

test.each([
  [[], "'self'", 'SAMEORIGIN'],
  [['https://a.example', 'http://b:81'], "'self' https://a.example http://b:81", undefined],
  [['https://a.example', '*'], '*', undefined],
])('with the ancestors %j, a page may be framed by %s', async (frameAncestors, allowed, older) => {
  const { headers } = await request(testServer({ frameAncestors })).get('/');
  expect(headers['content-security-policy']?.split(';')).toContain(`frame-ancestors ${allowed}`);
  expect(headers['x-frame-options']).toBe(older);
});

test.each([
  ['*', ['*']],
  [
    'https://a.example/, https://*.b.example:8443',
    ['https://a.example', 'https://*.b.example:8443'],
  ],
])('%s is read', (text, value) => {
  expect(parseFrameAncestors(text)).toEqual({ ok: true, value });
});

test.each([
  ['moodle.example', 'https://moodle.example'],
  ['https://moodle.example/course/view.php?id=3', 'https://moodle.example'],
  ['https://bücher.example', 'https://xn--bcher-kva.example'],
  ['https://a.example;script-src', 'https://learn.school.example'],
  ['', 'https://learn.school.example'],
])('%j is refused, with %s as what would work', (text, example) => {
  expect(parseFrameAncestors(text)).toEqual({
    ok: false,
    error: expect.stringContaining(`such as ${example},`),
  });
});

test('nothing that is accepted can end the directive or the header', () => {
  const piece = fc.constantFrom('https://a.example', '*', ':80', ...' ,;/\r\n\t\'"$\0é');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const parsed = parseFrameAncestors(pieces.join(''));
      expect(parsed.ok ? parsed.value.join(' ') : '').toMatch(/^[\w .:/*]*$/);
    }),
    { numRuns: 2000 },
  );
});
