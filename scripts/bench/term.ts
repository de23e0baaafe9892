// A class's term on a cheap phone, and what years of classes take in storage.

import { readFile } from 'node:fs/promises';
import { withVersion } from '@engine/formats/format';
import { OWN_LISTS_SAVE } from '@engine/lists/own-lists';
import { TAUGHT_CLASS_SAVE, taughtName } from '@engine/teaching/classes/saves';
import { WEEKS_IN_TERM } from '@engine/teaching/classes/term';
import { busyClass } from '@engine/teaching/classes/testing/classes';
import type { Browser } from '@playwright/test';
import { launchBrowser } from './browser';
import { median, printFigure, printTimes } from './figures';
import { newProfile, slowPhone, withSaves } from './page';
import { startWordhoard, stopServers } from './servers';

const TURNS = 5;
const WEEKS_IN_YEAR = 39;

type Saves = Record<string, string>;

export async function benchTerm(): Promise<void> {
  const guesses = await readFile('wordlists/english/guesses.txt', 'utf8');
  const words = guesses.split('\n').filter((word) => /^[a-z]{4,10}$/.test(word));
  const term = savesOf([busyClass('a', words, WEEKS_IN_TERM)]);
  const tenfold = savesOf([busyClass('a', words, WEEKS_IN_TERM, 10)]);
  const years = savesOf([...'abcde'].map((id) => busyClass(id, words, 3 * WEEKS_IN_YEAR)));
  const browser = await launchBrowser();
  try {
    const { url } = await startWordhoard();
    const usual = await timeOpening(browser, url, term);
    const busy = await timeOpening(browser, url, tenfold);
    printTimes('A term’s table, of 450 results', usual);
    printTimes('The same, of 4,500 results', busy);
    printFigure('Ten times the results take', median(busy) / median(usual), 'times as long', 1);
    printTimes('A term’s table, among 17,550 results', await timeOpening(browser, url, years));
    const size = Object.entries(years).flat().join('').length;
    printFigure('Those three years of five classes take', size / 1e6, 'million characters', 2);
  } finally {
    stopServers();
    await browser.close();
  }
}

function savesOf(classes: readonly ReturnType<typeof busyClass>[]): Saves {
  const lists = classes.flatMap((one) => one.lists);
  const saves = [
    ['lists', withVersion(OWN_LISTS_SAVE, lists)] as const,
    ...classes.map(
      ({ taught }) => [taughtName(taught.id), withVersion(TAUGHT_CLASS_SAVE, taught)] as const,
    ),
  ];
  return Object.fromEntries(
    saves.map(([name, save]) => [`wordhoard:/:${name}`, JSON.stringify(save)]),
  );
}

/** From the tap on a home page that has just loaded, to the table's frame. */
async function timeOpening(browser: Browser, site: string, saves: Saves): Promise<number[]> {
  const page = await slowPhone(await newProfile(browser), '');
  await page.goto(`${site}#/class`, { waitUntil: 'networkidle' });
  // This throws if they don't fit.
  await page.evaluate(`void ${withSaves(JSON.stringify(saves))}`);
  const times: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    await page.goto('about:blank');
    await page.goto(`${site}#/`, { waitUntil: 'networkidle' });
    await page.getByRole('link', { name: 'Classes and word lists' }).waitFor();
    times.push(await page.evaluate<number>(`timeToShow('a[href$="#/class"]', 'tbody td')`));
  }
  await page.context().close();
  return times;
}
