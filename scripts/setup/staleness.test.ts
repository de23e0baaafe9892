// These modules must run in plain Node, so that is where they are tested.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

let project: string;
beforeEach(() => (project = mkdtempSync(path.join(tmpdir(), 'wordhoard-'))));
afterEach(() => rmSync(project, { recursive: true }));

function write(name: string, content = '') {
  mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
  writeFileSync(path.join(project, name), content);
}

function call(module: string, name: string) {
  const url = JSON.stringify(pathToFileURL(path.join(__dirname, module)));
  const code = `import(${url}).then((m) => console.log(JSON.stringify(m.${name}())))`;
  return JSON.parse(execFileSync(process.execPath, ['-e', code], { cwd: project }).toString());
}

test('a build is stale once a source changes or an output is gone, but not for a test', () => {
  const isCurrent = () => call('fingerprint.js', 'buildIsCurrent');
  write('engine/rule.ts', 'one');
  write('dist/.fingerprint', call('fingerprint.js', 'fingerprint'));
  write('dist/cli/wordhoard.js');
  expect(isCurrent()).toBe(false);
  write('dist/library/english.js');
  write('dist/web/browser/index.html');
  write('.generated/plain-site/index.html');
  write('engine/rule.test.ts');
  expect(isCurrent()).toBe(true);
  write('engine/rule.ts', 'two');
  expect(isCurrent()).toBe(false);
});

test('packages are stale until each that is not optional has its locked version', () => {
  const areCurrent = () => call('packages.js', 'packagesAreCurrent');
  const lock = (version: string, more = {}) =>
    JSON.stringify({ packages: { 'node_modules/tool': { version, dev: true }, ...more } });
  write('package-lock.json', lock('2', { '': {}, 'node_modules/mac-only': { optional: true } }));
  expect(areCurrent()).toBe(false);
  write('node_modules/tool/package.json');
  write('node_modules/.package-lock.json', lock('1'));
  expect(areCurrent()).toBe(false);
  write('node_modules/.package-lock.json', lock('2'));
  expect(areCurrent()).toBe(true);
});
