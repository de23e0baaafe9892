// Reads dependency-cruiser's JSON, and fails on a cycle between files or between folders. Its own
// rule for folders counts a subfolder as part of its parent, and so misses a cycle between the two.

import { dirname } from 'node:path/posix';
import { json } from 'node:stream/consumers';
import type { ICruiseResult } from 'dependency-cruiser';

const { modules, summary } = (await json(process.stdin)) as ICruiseResult;

const imports = modules
  .flatMap(({ source, dependencies }) => dependencies.map(({ resolved }) => ({ source, resolved })))
  .map((files) => ({ ...files, from: dirname(files.source), to: dirname(files.resolved) }))
  .filter(({ from, to }) => from !== to);

/** The shortest chain of imports that leaves a folder and comes back to it. */
function cycleThrough(start: string): typeof imports {
  const chains = new Map<string, typeof imports>([[start, []]]);
  for (const [folder, chain] of chains) {
    for (const link of imports.filter(({ from }) => from === folder)) {
      if (link.to === start) return [...chain, link];
      if (!chains.has(link.to)) chains.set(link.to, [...chain, link]);
    }
  }
  return [];
}

const folderCycles = [...new Set(imports.map(({ from }) => from))]
  .map((folder) => cycleThrough(folder).map(({ source, resolved }) => `${source} → ${resolved}`))
  .filter((lines) => lines.length > 0)
  .map((lines) => ['A cycle between folders:', ...lines.sort()]);
const fileCycles = summary.violations.map(({ cycle = [] }) => [
  'A cycle between files:',
  ...cycle.map(({ name }) => name),
]);

const reports = new Set([...fileCycles, ...folderCycles].map((lines) => lines.join('\n  ')));
for (const report of reports) console.error(report);
if (reports.size > 0) process.exitCode = 1;
