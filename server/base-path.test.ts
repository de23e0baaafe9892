import { parseBasePath } from './base-path';

test.each([
  ['/yourid/hw9', '/yourid/hw9'],
  ['yourid//hw9/', '/yourid/hw9'],
  ['/~ann/v1.0', '/~ann/v1.0'],
  ['/', ''],
  ['', ''],
])('%j is the base path %j', (text, value) => {
  expect(parseBasePath(text)).toEqual({ ok: true, value });
});

test.each(['/a b', '/a/../b', '/:id', '/*', '/a?b', 'http://localhost/a'])(
  '%j is refused',
  (text) => {
    expect(parseBasePath(text).ok).toBe(false);
  },
);
