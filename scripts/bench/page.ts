// The page on a cheap phone: a slow network and a slow CPU.

import { readFile } from 'node:fs/promises';
import { ADVENTURE_SAVE, toSave } from '@engine/adventure/play/session-save';
import { startSession, submit } from '@engine/adventure/play/session';
import { startRound } from '@engine/guessing/round';
import { ROUND_SAVE } from '@engine/guessing/round-save';
import { SETTINGS_SAVE } from '@engine/guessing/settings';
import { FIRST_STORY } from '@engine/site';
import { withVersion } from '@engine/formats/format';
import { wordle } from '@engine/guessing/wordle/wordle';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { findStory } from '../../apps/cli/content/stories';
import { readBuiltInList } from '../../apps/cli/content/banks';
import { runTool } from '../tools';
import { CPU_SLOWDOWN, launchBrowser } from './browser';
import { median, medianRatio, printFigure, printTimes } from './figures';
import { startRival, startWordhoard, stopServers } from './servers';

const TURNS = 15;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

const GAMES = [
  { route: 'twogg', control: 'app-letter-keys button', text: '' },
  { route: 'wordle', control: 'input', text: 'stone' },
  { route: 'adventure', control: 'input', text: 'go south' },
];

interface Visit {
  readonly accepted: number;
  readonly painted: number;
  readonly shift: number;
}

interface Timed {
  readonly label: string;
  readonly url: string;
  readonly script: string;
  readonly locale: string | undefined;
  readonly visits: Visit[];
}

export async function benchPage(turns = TURNS): Promise<void> {
  await runTool('ng', ['build', '--no-progress'], { cwd: 'scripts/bench/bare-shell', quiet: true });
  const browser = await launchBrowser();
  try {
    const [site, shell] = await Promise.all([startWordhoard(), startRival('bare-shell')]);
    await benchVisits(browser, site.url, shell.url, turns);
    await benchReturns(browser, site.url, turns);
    await benchPresses(browser, site.url, Math.ceil(turns / 3));
  } finally {
    stopServers();
    await browser.close();
  }
}

async function benchVisits(
  browser: Browser,
  site: string,
  shell: string,
  turns: number,
): Promise<void> {
  const timed = (label: string, url: string, script: string, locale?: string): Timed => ({
    label,
    url,
    script,
    locale,
    visits: [],
  });
  const bare = timed('Bare Angular shell', shell, firstMove('button', ''));
  const others = [
    timed('Home, to its links', `${site}#/`, 'window.visit = firstLink()'),
    timed(
      'Home, and on to a TWoGG move',
      `${site}#/`,
      `window.visit = firstLink().then(() => firstMove('${GAMES[0]?.control}', ''))`,
    ),
    ...GAMES.flatMap(({ route, control, text }) => [
      timed(route, `${site}#/${route}`, firstMove(control, text)),
      timed(`${route} in German`, `${site}#/${route}`, firstMove(control, text), 'de'),
    ]),
  ];
  for (let turn = 0; turn < turns; turn++) {
    for (const { url, script, locale, visits } of [bare, ...others]) {
      const page = await slowPhone(await newProfile(browser, locale), script);
      visits.push(await visit(page, url));
      await page.context().close();
    }
  }
  const timesOf = ({ visits }: Timed): number[] => visits.map(({ accepted }) => accepted);
  printFigure(bare.label, median(timesOf(bare)), 'ms');
  for (const one of others) {
    const ratio = medianRatio(timesOf(one), timesOf(bare)).toFixed(2);
    printFigure(one.label, median(timesOf(one)), `ms, ${ratio} × the bare shell`);
  }
  const visits = others.flatMap((one) => one.visits);
  printFigure('The first paint', median(visits.map(({ painted }) => painted)), 'ms');
  printFigure('The worst layout shift', Math.max(...visits.map(({ shift }) => shift)), '', 3);
}

/** A player who has the site cached for offline play opens a new tab, and goes on with a game. */
async function benchReturns(browser: Browser, site: string, turns: number): Promise<void> {
  const profile = await newProfile(browser);
  const first = await profile.newPage();
  for (const { route, control } of GAMES) {
    await first.goto(`${site}#/${route}`);
    await first.reload();
    await first.locator(control).first().waitFor();
  }
  await first.goto(`${site}#/`);
  await first.getByText('Ready to play offline').waitFor();
  // Every turn starts from these saves.
  const saves = await first.evaluate<string>('JSON.stringify(localStorage)');
  await first.close();

  for (const { route, control, text } of GAMES) {
    const times: number[] = [];
    for (let turn = 0; turn < turns; turn++) {
      const page = await slowPhone(profile, `${withSaves(saves)}; ${firstMove(control, text)}`);
      times.push((await visit(page, `${site}#/${route}`)).accepted);
      await page.close();
    }
    printFigure(`A return to ${route}`, median(times), 'ms to a first move');
  }
  await profile.close();
}

function firstMove(control: string, text: string): string {
  return `window.visit = firstMove('${control}', '${text}')`;
}

export function withSaves(json: string): string {
  return `Object.assign(localStorage, ${json})`;
}

async function visit(page: Page, url: string): Promise<Visit> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate<Visit>('window.visit');
}

async function benchPresses(browser: Browser, site: string, turns: number): Promise<void> {
  const letters = [...'zqxjkvb'];
  const games = [
    { label: 'A TWoGG key', route: 'twogg', moves: letters },
    {
      label: 'A Wordle key, in a new game',
      route: 'wordle/daily',
      moves: [...'SCIENCE'],
      play: tap,
    },
    {
      label: 'A Wordle guess, in a new game',
      route: 'wordle/daily',
      moves: 'stone plaid crumb fight wavy joker quiz'.split(' '),
    },
    {
      label: 'The 100th Wordle guess',
      route: 'wordle',
      moves: letters.map((letter) => `${letter}tone`),
    },
    { label: 'A Wordle key, after 99 guesses', route: 'wordle', moves: [...'SCIENCE'], play: tap },
    { label: 'The 1,000th adventure turn', route: 'adventure', moves: [...'wewewew'] },
  ];
  const saves = JSON.stringify(await longGames());
  const timed = games.map((game) => ({ play: press, ...game, times: [] as number[] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const { route, moves, times, play } of timed) {
      const page = await slowPhone(await newProfile(browser), withSaves(saves));
      await page.goto(`${site}#/${route}`, { waitUntil: 'networkidle' });
      for (const move of moves) times.push(await play(page, route, move));
      await page.context().close();
    }
  }
  for (const { label, times } of timed) {
    printTimes(label, times);
  }
}

async function press(page: Page, route: string, move: string): Promise<number> {
  if (route !== 'twogg') await page.getByRole('textbox').fill(move);
  await page.evaluate('void (window.press = nextPress())');
  // A player's pause, in which the page finishes what the last move set off.
  await page.waitForTimeout(400);
  await page.keyboard.press(route === 'twogg' ? move : 'Enter');
  return page.evaluate<number>('window.press');
}

async function tap(page: Page, _route: string, letter: string): Promise<number> {
  // A locator's own tap runs checks in the page, which would be timed too.
  const key = await page.locator(`app-word-keys [aria-label^="${letter}"]`).first().boundingBox();
  if (!key) throw new Error(`There is no key ${letter}.`);
  await page.evaluate('void (window.press = nextTap())');
  await page.waitForTimeout(400);
  await page.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
  return page.evaluate<number>('window.press');
}

/** Saves that are one move short of the 100th guess and the 1,000th turn. */
async function longGames(): Promise<Record<string, string>> {
  const { words } = readBuiltInList('.');
  const setup = {
    id: 'long',
    kind: 'free',
    word: 'science',
    definition: '',
    list: 'english',
    language: 'en',
    filter: {},
  } as const;
  const round = {
    ...startRound(wordle, setup, undefined),
    guesses: words.slice(0, 99).map(({ word }) => word),
  };
  const story = await findStory(FIRST_STORY, '.');
  let session = startSession(story, 'long');
  for (let turn = 0; turn < 999; turn++) session = submit(story, session, turn % 2 ? 'w' : 'e');
  return {
    'wordhoard:/:wordle.settings': JSON.stringify(withVersion(SETTINGS_SAVE, { assist: true })),
    'wordhoard:/:wordle.free': JSON.stringify(withVersion(ROUND_SAVE, round)),
    [`wordhoard:/:adventure.story.${story.id}`]: JSON.stringify(
      withVersion(ADVENTURE_SAVE, toSave(session)),
    ),
  };
}

export function newProfile(browser: Browser, locale = 'en-GB'): Promise<BrowserContext> {
  return browser.newContext({
    locale,
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
}

export async function slowPhone(context: BrowserContext, script: string): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(`{${await readFile('scripts/bench/page-probe.js', 'utf8')}}\n${script}`);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}
