// `node scripts/setup/ensure.js [installed] [built]` does each of the two only if it is needed.
// The files of this folder run before anything is installed, so they use Node's own modules only.
// As for every npm script, the working folder is the project's root.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildIsCurrent } from './fingerprint.js';
import { packagesAreCurrent } from './packages.js';

const wanted = process.argv.slice(2);

if (wanted.includes('installed') && !packagesAreCurrent()) {
  // The build tools are needed even under NODE_ENV=production. No package needs its install script.
  runStep('Installing the packages…', 'npm ci --include=dev --ignore-scripts --no-audit');
}

if (wanted.includes('built') && !buildIsCurrent()) {
  if (existsSync('node_modules/@angular/build')) runStep('Building…', 'npm run --silent build');
  else console.error('Not building, since the development packages are not installed.');
}

/**
 * Runs one step of the set-up, and ends the process if it fails. What it prints goes to stderr,
 * which leaves stdout to the command that was asked for.
 * @param {string} announcement
 * @param {string} command A fixed command line. It needs a shell, since npm is a script on Windows.
 */
function runStep(announcement, command) {
  console.error(announcement);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`“${command}” failed, for the reason above.`);
  process.exit(1);
}
