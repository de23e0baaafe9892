import { readVersioned } from '../formats/format';
import fixture from './fixtures/languages-v1.json';
import { firstLanguage, LANGUAGES_SAVE } from './languages';

test.each([
  [['fr-CA', 'en'], false, 'fr'],
  [['it', 'DE-at', 'fr'], false, 'de'],
  [['en-GB', 'fr'], false, 'en'],
  [['ja'], false, 'en'],
  [[], false, 'en'],
  [['fr'], true, 'en'],
])('a browser that prefers %j (has saves: %s) starts in %s', (preferred, hasSaves, language) => {
  expect(firstLanguage(preferred, ['en', 'es', 'fr', 'de'], hasSaves)).toBe(language);
});

test('version 1 opens', () => {
  expect(readVersioned(LANGUAGES_SAVE, fixture).value).toEqual({ page: 'en', words: 'fr' });
});
