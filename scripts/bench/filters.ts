// The server's CPU time for the costliest requests on a list of 250,000 words. Nearly every request
// differs from the one before, so that nothing is answered from memory.

import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { randomItem, seededRandom } from '@engine/random';
import { ALPHABET } from '@engine/words/letters';
import { printFigure } from './figures';
import { madeUpList } from './made-up-list';
import { type Server, startWordhoard, stopServers } from './servers';

const WARM_UP = 10;
const REQUESTS = 50;

const random = seededRandom('filters');
const letter = (): string => randomItem(ALPHABET, random) ?? '';
const several = (most: number, part: () => string): string =>
  Array.from({ length: 1 + Math.floor(random() * most) }, part).join('');
const pattern = (): string =>
  `${several(6, () => (randomItem(['*', '*', '?', ''], random) ?? '') + letter())}*`;

const ROUTES: Record<string, () => string> = {
  'Two letters, as in *z*z*': () => `words?pattern=*${letter()}*${letter()}*`,
  'A random pattern': () => `words?pattern=${pattern()}`,
  'contains, with up to 4 letters': () => `words?contains=${several(4, letter)}`,
  'without, with up to 40 letters': () => `words?without=${several(40, letter)}`,
  '1,000 words by a pattern': () => `words?count=1000&pattern=*${letter()}*`,
  'A 404 that tries five filters left out': () =>
    `words?count=1000&pattern=${pattern()}&contains=ae&without=ðþ&minLength=2&maxLength=40`,
  'A search by a pattern, on a late page': () => `search?pattern=*${letter()}*&offset=1000`,
  'A search by letters': () => `search?letters=${several(20, letter)}`,
  'A search for anagrams': () => `search?anagramOf=${several(8, letter)}ae`,
  'A search that excludes words': () =>
    `search?exclude=${several(200, () => `${several(8, letter)},`)}`,
  'A look-up that misses': () => `words/${several(8, letter)}aeio`,
};

export async function benchFilters(): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'wordhoard-bench-'));
  try {
    const list = path.join(folder, 'big.txt');
    await writeFile(list, madeUpList(250_000));
    const reporter = ['--import', './scripts/bench/report-cpu.js'];
    const server = await startWordhoard(['--wordlist', list], reporter);
    await timeOf(server, () => 'word', 1);
    printFigure('The first search', await timeOf(server, () => 'words?pattern=*z*', 1), 'ms');
    for (const [name, route] of Object.entries(ROUTES)) {
      await timeOf(server, route, WARM_UP);
      printFigure(name, await timeOf(server, route, REQUESTS), 'ms', 1);
    }
  } finally {
    stopServers();
    await rm(folder, { recursive: true });
  }
}

/** The mean, in milliseconds. */
async function timeOf(server: Server, route: () => string, requests: number): Promise<number> {
  const before = await cpuTimeOf(server);
  for (let sent = 0; sent < requests; sent++) {
    const reply = await fetch(`${server.url}api/${route()}`);
    const body = await reply.text();
    if (![200, 404].includes(reply.status)) throw new Error(`${reply.url} gave ${body}`);
  }
  return ((await cpuTimeOf(server)) - before) / requests;
}

async function cpuTimeOf({ process }: Server): Promise<number> {
  process.send('report');
  const [{ user, system }] = (await once(process, 'message')) as [NodeJS.CpuUsage];
  return (user + system) / 1000;
}
