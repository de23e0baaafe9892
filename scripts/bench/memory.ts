// The server's memory over a million requests, no two of which are alike.

import { once } from 'node:events';
import { DIFFICULTIES } from '@engine/words/word';
import autocannon from 'autocannon';
import { printFigure } from './figures';
import { CONNECTIONS, count200s } from './load';
import { type Server, startWordhoard, stopServers } from './servers';

const STEPS = 5;
const REQUESTS_A_STEP = 200_000;
const PROBE = ['--expose-gc', '--import', './scripts/bench/report-memory.js'];

export async function benchMemory(): Promise<void> {
  try {
    const server = await startWordhoard([], PROBE);
    let sent = 0;
    let answered = 0;
    for (let step = 0; step < STEPS; step++) {
      const result = await autocannon({
        url: server.url,
        connections: CONNECTIONS,
        amount: REQUESTS_A_STEP,
        requests: [{ setupRequest: (request) => ({ ...request, path: novelPath(sent++) }) }],
      });
      answered += count200s(result);
      const { heapUsed, rss } = await memoryOf(server);
      const unit = `MB of heap, ${Math.round(rss / 1e6)} MB resident`;
      printFigure(`After ${answered.toLocaleString('en')} words`, heapUsed / 1e6, unit, 1);
    }
  } finally {
    stopServers();
  }
}

function novelPath(serial: number): string {
  const difficulty = DIFFICULTIES[serial % DIFFICULTIES.length];
  const lengths = `minLength=${1 + (serial % 5)}&maxLength=${10 + serial}`;
  return `/api/word?seed=seed${serial}&difficulty=${difficulty}&${lengths}`;
}

async function memoryOf(server: Server): Promise<NodeJS.MemoryUsage> {
  server.process.send('measure');
  const [usage] = (await once(server.process, 'message')) as [NodeJS.MemoryUsage];
  return usage;
}
