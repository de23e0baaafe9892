import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findBrowser } from '../../e2e/support/browser';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['linux', { PATH: folder }, 'google-chrome'],
  // The row above has left a full browser in the same folder.
  ['linux', { PATH: folder }, 'chromium-headless-shell'],
  ['linux', { PATH: folder, CHROME_BIN: 'my-browser' }, 'my-browser'],
  ['darwin', { CHROME_BIN: path.join(folder, 'own') }, 'own'],
  ['win32', { LOCALAPPDATA: folder }, 'Microsoft/Edge/Application/msedge.exe'],
] as const)('finds a browser on %s (case %#)', (platform, env, name) => {
  const file = path.join(folder, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, '');
  expect(findBrowser(env, platform)).toEqual({ ok: true, value: file });
});

test.each([
  [{}, /No browser was found.*Install Chrome/],
  [{ CHROME_BIN: 'missing' }, /CHROME_BIN names missing/],
])('with %j it says how to get one', (env, message) => {
  expect(findBrowser(env, 'win32')).toEqual({ ok: false, error: expect.stringMatching(message) });
});
