import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { firstVisits, holdToLimit, SIZE_LIMIT } from './first-visits';

const site = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const log = jest.spyOn(console, 'log').mockImplementation();
afterAll(() => rmSync(site, { recursive: true }));

const SIZES = {
  'index.html': 1,
  'main.js': 100,
  'guessing.js': 20,
  'adventure.js': 40,
  'de-1a2b3c4d.js': 1,
  'data/adventures/shore.json': 5,
  'data/english/answers-packed.txt': 30,
  'data/spanish/answers-packed.txt': 0,
  'data/french/answers-packed.txt': 0,
  'data/german/answers-packed.txt': 10,
  'translations/es.json': 0,
  'translations/fr.json': 0,
  'translations/de.json': 6,
};

/** Random bytes don't compress, so each file keeps its size in kB. */
function check(changed = {}) {
  for (const [name, size] of Object.entries({ ...SIZES, ...changed })) {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), randomBytes(size * 1000));
  }
  const byPage = { twogg: ['guessing.js'], adventure: ['adventure.js'] };
  holdToLimit(site, 'main.js', firstVisits(byPage, Object.keys(SIZES)));
}

test('a visit counts the page, its scripts, its translation and its data', () => {
  check();
  expect(log.mock.calls.flat()).toEqual([
    expect.stringMatching(/^twogg.* 151\.\d in en, .* 138\.\d in de$/),
    expect.stringMatching(/^adventure.* 146\.\d in en, .* 153\.\d in de$/),
  ]);
});

test.each([
  ['data/english/answers-packed.txt', 121, 'twogg in en'],
  ['data/adventures/shore.json', 141, 'adventure in en'],
  ['translations/de.json', 132, 'twogg in de'],
])('%s can take a visit past the limit', (file, others, visit) => {
  expect(() => check({ [file]: SIZE_LIMIT - others })).toThrow(`${visit} is past the limit`);
});
