// `npm run bench` runs every section, and `npm run bench api reading` only those named.
// `npx tsx scripts/bench/main.ts page --turns 3` shortens the page's section, for a quick trial.

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { listed } from '@engine/phrases';
import { messageOf } from '../../apps/cli/terminal/failure';
import { benchApi } from './api';
import { benchDaily } from './daily';
import { benchEditor } from './editor';
import { benchFilters } from './filters';
import { benchGroups } from './groups';
import { benchHints } from './hints';
import { benchLibrary } from './library';
import { benchMemory } from './memory';
import { benchPage } from './page';
import { benchPlayers } from './players';
import { benchProof } from './proof';
import { benchReading } from './reading';
import { benchSolvers } from './solvers';
import { benchStart } from './start';
import { benchTable } from './table';
import { benchTerm } from './term';

const { positionals: asked, values } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: 'string' } },
});
const turns = values.turns === undefined ? undefined : Number(values.turns);
if (turns !== undefined && !(Number.isInteger(turns) && turns > 0)) {
  console.error('--turns must be a whole number from 1 up.');
  process.exit(2);
}

const SECTIONS = new Map<string, () => void | Promise<void>>([
  ['api', benchApi],
  ['daily', benchDaily],
  ['editor', benchEditor],
  ['filters', benchFilters],
  ['groups', benchGroups],
  ['hints', benchHints],
  ['library', benchLibrary],
  ['memory', benchMemory],
  ['page', () => benchPage(turns)],
  ['players', benchPlayers],
  ['proof', benchProof],
  ['reading', benchReading],
  ['solvers', benchSolvers],
  ['start', benchStart],
  ['table', benchTable],
  ['term', benchTerm],
]);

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
