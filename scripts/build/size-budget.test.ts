import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { holdToBudget } from './size-budget';

const site = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const log = jest.spyOn(console, 'log').mockImplementation();
afterAll(() => rmSync(site, { recursive: true }));

/** Random bytes don't compress, so each file keeps its size in kB. */
function check(main: number, story: number, answers: number) {
  const sizes = {
    'index.html': 1,
    'main.js': main,
    'guessing.js': 20,
    'adventure.js': 20,
    'data/adventures/shore.json': story,
    'data/english/answers-packed.txt': answers,
  };
  for (const [name, size] of Object.entries(sizes)) {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), randomBytes(size * 1000));
  }
  return () =>
    holdToBudget(site, 'main.js', { twogg: ['guessing.js'], adventure: ['adventure.js'] });
}

test('a visit counts the page, its scripts and its data', () => {
  check(133, 5, 30)();
  expect(log.mock.calls.flat()).toEqual([
    expect.stringMatching(/twogg: 154\.\d kB .* 184\.\d with no API/),
    expect.stringMatching(/adventure: 159\.\d kB .* 159\.\d with no API/),
  ]);
});

test.each([
  [139, 0, 0, 'twogg'],
  [133, 6, 0, 'adventure'],
  [133, 5, 36, 'twogg'],
])('a script of %i kB, a story of %i and answers of %i fail', (main, story, answers, name) => {
  expect(check(main, story, answers)).toThrow(`${name} is past the size budget`);
});
