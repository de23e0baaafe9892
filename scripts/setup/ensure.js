// `node scripts/setup/ensure.js [installed] [built]` does each of the two only if it is needed.

import { existsSync } from 'node:fs';
import { buildIsCurrent } from './fingerprint.js';
import { packagesAreCurrent } from './packages.js';
import { runStep } from './run.js';

const wanted = process.argv.slice(2);

if (wanted.includes('installed') && !packagesAreCurrent()) {
  // The build tools are needed even under NODE_ENV=production. No package needs its install script.
  runStep('Installing the packages…', 'npm ci --include=dev --ignore-scripts --no-audit');
}

if (wanted.includes('built') && !buildIsCurrent()) {
  if (existsSync('node_modules/@angular/build')) runStep('Building…', 'npm run --silent build');
  else console.error('Not building, since the development packages are not installed.');
}
