// How soon the built command is of use.

import { execFileSync } from 'node:child_process';
import { median, printFigure } from './figures';
import { startWordhoard, stopServers } from './servers';

const TURNS = 15;

const node = (...args: string[]): void => void execFileSync(process.execPath, args);

async function firstReply(path: string): Promise<void> {
  try {
    const reply = await fetch((await startWordhoard()).url + path);
    if (!reply.ok) throw new Error(`/${path} gave a ${reply.status}.`);
    await reply.text();
  } finally {
    stopServers();
  }
}

export async function benchStart(): Promise<void> {
  const starts = Object.entries({
    'Node alone': () => node('-e', ''),
    '--help': () => node('dist/cli/wordhoard.js', '--help'),
    'serve, to the page': () => firstReply(''),
    'serve, to a word': () => firstReply('api/word'),
  }).map(([label, start]) => ({ label, start, times: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { start, times } of starts) {
      const started = performance.now();
      await start();
      times.push(performance.now() - started);
    }
  }
  for (const { label, times } of starts) printFigure(label, median(times), 'ms');
}
