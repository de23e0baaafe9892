// Whether the time to read a list grows in step with its size.

import { readText } from '@engine/lists/reader/read-list';
import { median, medianRatio, printFigure } from './figures';
import { madeUpList } from './made-up-list';

const TURNS = 5;

export function benchReading(): void {
  const small = madeUpList(25_000);
  const large = madeUpList(250_000);
  const smallTimes: number[] = [];
  const largeTimes: number[] = [];
  // This only warms the compiler.
  timeToRead(small);
  for (let turn = 0; turn < TURNS; turn++) {
    smallTimes.push(timeToRead(small));
    largeTimes.push(timeToRead(large));
  }
  printFigure('25,000 words', median(smallTimes), 'ms');
  printFigure('250,000 words', median(largeTimes), 'ms');
  printFigure('Ten times the words', medianRatio(largeTimes, smallTimes), '× the time', 1);
}

function timeToRead(text: string): number {
  const start = performance.now();
  const list = readText(text);
  if (!list.ok) throw new Error(`The list was refused: ${list.error.code}`);
  return performance.now() - start;
}
