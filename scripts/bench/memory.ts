// The server's memory over a million requests, no two of which are alike.

import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { ALPHABET } from '@engine/words/letters';
import { DIFFICULTIES } from '@engine/words/word';
import { printFigure } from './figures';
import { type Server, startWordhoard, stopServers } from './servers';

const REQUESTS = 1_000_000;
const REPORT_EVERY = 200_000;
const BATCH = 200;
const PROBE = ['--expose-gc', '--import', './scripts/bench/report-memory.js'];

export async function benchMemory(): Promise<void> {
  try {
    const server = await startWordhoard([], PROBE);
    let answered = 0;
    for (let sent = BATCH; sent <= REQUESTS; sent += BATCH) {
      const paths = Array.from({ length: BATCH }, (_, at) => novelPath(sent - at));
      answered += await countAnswers(server, paths);
      if (sent % REPORT_EVERY !== 0) continue;
      const { heapUsed, rss } = await memoryOf(server);
      const unit = `MB of heap, ${Math.round(rss / 1e6)} MB resident`;
      printFigure(`After ${answered.toLocaleString('en')} requests`, heapUsed / 1e6, unit, 1);
    }
  } finally {
    stopServers();
  }
}

function novelPath(serial: number): string {
  if (serial % 4 === 0) return `/api/word?topic=animals&pattern=${novelPattern(serial / 4)}`;
  const difficulty = DIFFICULTIES[serial % DIFFICULTIES.length];
  const lengths = `minLength=${1 + (serial % 5)}&maxLength=${10 + serial}`;
  return `/api/word?seed=seed${serial}&difficulty=${difficulty}&${lengths}`;
}

/** The serial's digits in base 26, as letters with stars around. Most match no word. */
function novelPattern(serial: number): string {
  const letters = [...serial.toString(26)].map((digit) => ALPHABET[parseInt(digit, 26)]);
  return `*${letters.join('*')}*`;
}

async function memoryOf(server: Server): Promise<NodeJS.MemoryUsage> {
  server.process.send('measure');
  const [usage] = (await once(server.process, 'message')) as [NodeJS.MemoryUsage];
  return usage;
}

/** Sends the requests without waiting for replies, which gets through a million much sooner. */
async function countAnswers({ url }: Server, paths: readonly string[]): Promise<number> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  const heads = paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: ${hostname}\r\n`);
  socket.write(`${heads.join('\r\n')}Connection: close\r\n\r\n`);
  return (await text(socket)).split(/HTTP\/1\.1 (?:200|404) /).length - 1;
}
