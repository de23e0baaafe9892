// Requests a second for draws, searches and look-ups, beside two servers that give the same replies.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { median, medianRatio, printFigure } from './figures';
import { findLoadGenerator } from './load';
import { madeUpList } from './made-up-list';
import { type Server, startRival, startWordhoard, stopServers } from './servers';

const TURNS = 7;
const TURN_SECONDS = 1;
const FILTERS = 'word?difficulty=medium&minLength=5&maxLength=9';
const LABELS = 'word?pattern=*a*e*&topic=animals&familiarity=child';
const SEARCH = 'search?letters=aeprt&contains=p';

interface Runner {
  readonly name: string;
  readonly url: string;
  readonly rates: number[];
}

export async function benchApi(): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'wordhoard-bench-'));
  try {
    const bigList = path.join(folder, 'big.txt');
    await writeFile(bigList, madeUpList(250_000));
    await compareServers(bigList);
  } finally {
    stopServers();
    await rm(folder, { recursive: true });
  }
}

async function compareServers(bigList: string): Promise<void> {
  const wordhoard = await startWordhoard();
  const express = await startRival('plain-express');
  const plain = runner('Plain Express with cors', express);
  const scan = runner('Plain Express, search', express, SEARCH);
  const bare = runner('Bare node:http', await startRival('bare-http'));
  const ours = runner('Wordhoard', wordhoard);
  const filtered = runner('Wordhoard with filters', wordhoard, FILTERS);
  const labelled = runner('Wordhoard with pattern and labels', wordhoard, LABELS);
  const lookUp = runner('Wordhoard, look-up', wordhoard, 'words/Planet');
  const search = runner('Wordhoard, search', wordhoard, SEARCH);
  const big = runner('Wordhoard with 250,000 words', await startWordhoard(['--wordlist', bigList]));
  const runners = [labelled, lookUp, filtered, scan, search, plain, ours, big, bare];

  const load = findLoadGenerator();
  // The first turn only warms the compiler.
  for (const { url } of runners) await load(url, TURN_SECONDS);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { url, rates } of runners) rates.push(await load(url, TURN_SECONDS));
  }

  for (const { name, rates } of runners) printFigure(name, median(rates), 'requests a second');
  for (const [subject, base] of [
    [ours, plain],
    [filtered, plain],
    [labelled, plain],
    [lookUp, plain],
    [search, plain],
    [search, scan],
    [ours, bare],
    [big, ours],
  ] as const) {
    printFigure(subject.name, medianRatio(subject.rates, base.rates), `× ${base.name}`, 2);
  }
}

function runner(name: string, { url }: Server, route = 'word'): Runner {
  return { name, url: `${url}api/${route}`, rates: [] };
}
