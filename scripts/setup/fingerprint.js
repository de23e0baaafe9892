// A build is stale when its sources' content has changed. File times can't tell, since a checkout
// or a copy resets them.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';

export const FINGERPRINT_FILE = 'dist/.fingerprint';

const OUTPUTS = [
  FINGERPRINT_FILE,
  'dist/cli/wordhoard.js',
  'dist/library/english.js',
  'dist/web/browser/index.html',
  '.generated/plain-site/index.html',
];
const SOURCES = [
  'adventures',
  'apps',
  'docs/editor.md',
  'docs/fairness.md',
  'docs/stories.md',
  'engine',
  'scripts/build',
  'server',
  'wordlists',
  'angular.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const NOT_BUILT = /\.test\.ts$|^(testing|fixtures)$|^\./;

export function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesAt)) {
    const content = readFileSync(file);
    hash.update(`${file} ${content.length}\n`).update(content);
  }
  return hash.digest('hex');
}

export function buildIsCurrent() {
  return OUTPUTS.every(existsSync) && readFileSync(FINGERPRINT_FILE, 'utf8') === fingerprint();
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_BUILT.test(name));
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}
