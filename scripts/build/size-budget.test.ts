import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { holdToBudget } from './size-budget';

const site = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const log = jest.spyOn(console, 'log').mockImplementation();
afterAll(() => rmSync(site, { recursive: true }));

/** Random bytes don't compress, so each file keeps its size in kB. */
function check(main: number, story: number, answers: number, translation = 0) {
  const sizes = {
    'index.html': 1,
    'main.js': main,
    'guessing.js': 20,
    'adventure.js': 20,
    'data/adventures/shore.json': story,
    'data/english/answers-packed.txt': answers,
    'data/spanish/answers-packed.txt': 0,
    'data/french/answers-packed.txt': 0,
    'data/german/answers-packed.txt': 10,
    'de-1a2b3c4d.js': 1,
    'translations/de.json': translation,
  };
  for (const [name, size] of Object.entries(sizes)) {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), randomBytes(size * 1000));
  }
  return () =>
    holdToBudget(site, 'main.js', { twogg: ['guessing.js'], adventure: ['adventure.js'] });
}

test('a visit counts the page, its scripts and its data', () => {
  check(133, 5, 30, 6)();
  expect(log.mock.calls.flat()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/twogg in en: 154\.\d kB .* 184\.\d with no API/),
      expect.stringMatching(/twogg in de: 161\.\d kB .* 171\.\d with no API \(1\.\d past/),
      expect.stringMatching(/adventure in en: 159\.\d kB .* 159\.\d with no API$/),
    ]),
  );
});

test.each([
  [139, 0, 0, 0, 'twogg', 'en'],
  [133, 0, 36, 0, 'twogg', 'en'],
  [133, 7, 0, 0, 'adventure', 'en'],
  [133, 0, 0, 9, 'twogg', 'de'],
])(
  'a script of %i kB, a story of %i, answers of %i and a translation of %i fail %s in %s',
  (main, story, answers, translation, game, language) => {
    expect(check(main, story, answers, translation)).toThrow(
      `${game} is past the size budget of 160 and 190 kB in ${language}`,
    );
  },
);
