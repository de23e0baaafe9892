// The time and the memory of `wordhoard check`, on stories that are large in different ways.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { independentPuzzles } from '@engine/adventure/testing/large-stories';
import { median, printFigure } from './figures';

const PROBE = ['--import', './scripts/bench/report-peak.js'];
const RUNS = 5;

export function benchProof(): void {
  const read = (file: string): string => readFileSync(file, 'utf8');
  const stories: [name: string, yaml: string, isProven: boolean][] = [
    ['Cloak of Darkness', read('adventures/examples/cloak.yaml'), true],
    ['The Powder Mill', read('adventures/examples/mill.yaml'), true],
    ['The Hoard', read('adventures/hoard.yaml'), true],
    ['19 locks', read('engine/adventure/fixtures/many-puzzles.yaml'), true],
    ['100 puzzles', independentPuzzles(100), true],
    ['20 tangled puzzles, to the limit', independentPuzzles(20, { isTangled: true }), false],
    ['100 tangled puzzles, to the limit', independentPuzzles(100, { isTangled: true }), false],
  ];
  const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-bench-'));
  try {
    for (const [name, yaml, isProven] of stories) {
      const file = path.join(folder, 'story.yaml');
      writeFileSync(file, yaml);
      const runs = Array.from({ length: isProven ? RUNS : 1 }, () => check(file, isProven));
      const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
      printFigure(name, median(runs.map(({ ms }) => ms)), `ms, ${Math.round(peak)} MB`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function check(file: string, isProven: boolean): { ms: number; megabytes: number } {
  const started = performance.now();
  const command = [...PROBE, 'dist/cli/wordhoard.js', 'check', file];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const ms = performance.now() - started;
  if (!(stdout + stderr).includes(isProven ? 'The story is fair' : 'is not proven'))
    throw new Error(`The check gave another verdict: ${stdout}${stderr}`);
  return { ms, megabytes: Number(/^Peak: (\d+)$/m.exec(stderr)?.[1]) / 1e6 };
}
