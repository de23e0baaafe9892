import { registerLocaleData } from '@angular/common';
import french from '@angular/common/locales/fr';
import polish from '@angular/common/locales/pl';
import { formatList, formatNumber, longDate, plural } from './format';

registerLocaleData(french);
registerLocaleData(polish);
afterEach(() => delete $localize.locale);

const CASES = 'one {# a} few {# b} other {# c}';

test.each([
  ['en', '0 c, 1 a, 2 c', '12,000.5', 'x and y', '4 March 2026'],
  ['fr', '0 a, 1 a, 2 c', '12\u202f000,5', 'x et y', '4 mars 2026'],
  ['pl', '0 c, 1 a, 2 b', '12\u00a0000,5', 'x i y', '4 marca 2026'],
])('%s has its own plurals, numbers, lists and dates', (locale, ...expected) => {
  $localize.locale = locale;
  const counts = [0, 1, 2].map((count) => plural(count, CASES)).join(', ');
  expect([
    counts,
    formatNumber(12_000.5, 1),
    formatList(['x', 'y']),
    longDate('2026-03-04'),
  ]).toEqual(expected);
});
