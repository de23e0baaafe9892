// `npm run bench` runs every section, and `npm run bench -- api reading` only those named.

import { availableParallelism, cpus } from 'node:os';
import { listed } from '@engine/phrases';
import { messageOf } from '../../apps/cli/terminal/failure';
import { benchApi } from './api';
import { benchHints } from './hints';
import { benchMemory } from './memory';
import { benchPage } from './page';
import { benchReading } from './reading';
import { benchSolvers } from './solvers';

const SECTIONS = new Map<string, () => void | Promise<void>>([
  ['api', benchApi],
  ['hints', benchHints],
  ['memory', benchMemory],
  ['page', benchPage],
  ['reading', benchReading],
  ['solvers', benchSolvers],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.has(name));
if (unknown !== undefined) {
  console.error(`There is no section “${unknown}”. There are ${listed([...SECTIONS.keys()])}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
try {
  for (const [name, run] of SECTIONS) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`\n${name}`);
    await run();
  }
} catch (error) {
  console.error(`The benchmark failed. ${messageOf(error)}`);
  process.exitCode = 1;
}
