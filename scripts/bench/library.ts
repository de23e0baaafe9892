// The built library: what it adds to a program's start, how fast it answers, and its size.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { LIBRARY_PARTS } from '@engine/queries/list-module';
import { BANKS, DEFAULT_BANK } from '@engine/words/bank';
import type { Library } from '../../apps/library/library';
import { median, printFigure } from './figures';

const FOLDER = 'dist/library';
const STARTS = 21;
const TURNS = 5;
const TURN_MS = 300;

export async function benchLibrary(): Promise<void> {
  timeStarts();
  const english = pathToFileURL(path.join(FOLDER, `${DEFAULT_BANK.id}.js`));
  const { randomWord, randomWords, search } = (await import(english.href)) as Library;
  const calls: Record<string, (turn: number) => unknown> = {
    'A plain draw': () => randomWord(),
    'A draw with filters': () => randomWord({ difficulty: 'hard', length: 5 }),
    '20 words by a topic and a seed': (seed) => randomWords({ count: 20, topic: 'animals', seed }),
    'A search': () => search({ letters: 'aeprt', contains: 'p' }),
    'A search among the guesses': () => search({ letters: 'aeprt', among: 'guesses' }),
  };
  for (const [name, call] of Object.entries(calls)) {
    printFigure(name, median(Array.from({ length: TURNS }, () => rateOf(call))), 'calls a second');
  }
  for (const { id, name } of BANKS) {
    const files = [`${id}.js`, LIBRARY_PARTS.code, LIBRARY_PARTS.bank(id)];
    printFigure(`${name}, with the code`, sizeOf(files), 'kB gzipped');
  }
  printFigure('The dictionary', sizeOf([LIBRARY_PARTS.dictionary(DEFAULT_BANK.id)]), 'kB gzipped');
}

function timeStarts(): void {
  const starts = Object.entries({
    'Import and draw': 'randomWord()',
    'Import and search the guesses': "search({ anagramOf: 'listen', among: 'guesses' })",
    'Import and look up': "await lookUp('mice')",
  }).map(([label, call]) => ({ label, call, added: [] as number[] }));
  for (let turn = 0; turn < STARTS; turn++) {
    const alone = timeOf('');
    for (const { call, added } of starts) {
      added.push(timeOf(`import { lookUp, randomWord, search } from 'wordhoard'; ${call}`) - alone);
    }
  }
  for (const { label, added } of starts) printFigure(label, median(added), 'ms more than Node');
}

function timeOf(program: string): number {
  const started = performance.now();
  execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  return performance.now() - started;
}

function rateOf(call: (turn: number) => unknown): number {
  const started = performance.now();
  let calls = 0;
  while (performance.now() - started < TURN_MS) {
    for (let batch = 0; batch < 100; batch++) call(calls++);
  }
  return (calls * 1000) / (performance.now() - started);
}

function sizeOf(files: readonly string[]): number {
  const bytes = files.map((file) => gzipSync(readFileSync(path.join(FOLDER, file))).length);
  return bytes.reduce((sum, size) => sum + size) / 1000;
}
