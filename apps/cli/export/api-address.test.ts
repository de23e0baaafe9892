import fc from 'fast-check';
import { parseApiAddress } from './api-address';

test.each([
  ['https://words.example', 'https://words.example/api/'],
  ['https://words.example/api', 'https://words.example/api/'],
  [' HTTP://words.example:81/a/b/api/ ', 'http://words.example:81/a/b/api/'],
  ['https://words.example/hw9/#/wordle', 'https://words.example/hw9/api/'],
  ['http://api', 'http://api/api/'],
  ['api', 'api/'],
  ['api/', 'api/'],
  ['/api', '/api/'],
  ['../hw9/api/', '../hw9/api/'],
])('%s is %s', (text, value) => {
  expect(parseApiAddress(text)).toEqual({ ok: true, value });
});

test.each([
  '',
  'words.example',
  'words.example/api',
  'localhost:3000',
  '//words.example/api',
  'ftp://words.example',
  'https://',
  'https://ann:secret@words.example',
  'https://words.example/api?key=1',
])('refuses %j', (text) => {
  expect(parseApiAddress(text).ok).toBe(false);
});

test('a result reads as itself', () => {
  fc.assert(
    fc.property(fc.webUrl(), (url) => {
      const address = parseApiAddress(url);
      expect(address.ok && parseApiAddress(address.value)).toEqual(address);
    }),
  );
});
