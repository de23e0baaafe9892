import fc from 'fast-check';
import { type Entry, formatEntries, FORMS, meaningOf, parseDictionary } from './dictionary';

const written = fc.stringMatching(/^[A-Za-zé][a-zß']{0,8}$/);
const entry: fc.Arbitrary<Entry> = fc.oneof(
  fc.record({ written, definition: fc.stringMatching(/^[A-Z][a-z ,;“”]{0,20}[a-z]$/) }),
  fc.record({ written, base: fc.stringMatching(/^[a-z]{1,8}$/), form: fc.constantFrom(...FORMS) }),
);
const keyOf = (one: Entry) => one.written.toLowerCase();

test('entries are read as they were written, with either kind of line end', () => {
  const entries = fc.uniqueArray(entry, { selector: keyOf });
  fc.assert(
    fc.property(entries, fc.constantFrom('\n', '\r\n'), (all, end) => {
      const read = parseDictionary(formatEntries(all).replaceAll('\n', end));
      expect([...read]).toEqual(all.map((one) => [keyOf(one), one]));
    }),
  );
});

test('a line that is no entry is passed over', () => {
  const text = '<!doctype html>\n\nmice\t\tmouse\tdual\nmen\t\t\tplural\njazz\tMusic\n';
  expect([...parseDictionary(text).keys()]).toEqual(['jazz']);
});

test('a variant means what its headword does, if that is there', () => {
  const dictionary = parseDictionary(
    'Monday\tA day\nMondays\t\tmonday\tplural\nwent\t\tgo\tpast\nmons\t\tmondays\tplural\n',
  );
  const words = ['monday', 'mondays', 'went', 'mons', 'go'];
  expect(words.map((word) => meaningOf(word, dictionary))).toEqual([
    { written: 'Monday', definition: 'A day', base: null, form: null },
    { written: 'Mondays', definition: 'A day', base: 'monday', form: 'plural' },
    undefined,
    undefined,
    undefined,
  ]);
});
