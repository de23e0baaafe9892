import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SHORE_DEATH } from '@engine/adventure/testing/walkthroughs';
import { plainEntry } from '@engine/words/entry';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { handInRoute, LIST_ID, SHARED_LIST_ROUTE, STORY_ROUTE, storeList } from '../support/links';
import { exportSite } from '../support/offline';
import {
  button,
  command,
  commandBox,
  giveUp,
  guess,
  guessBox,
  guesses,
  hintButton,
  key,
  open,
  overflow,
  shown,
  status,
  tapLetters,
} from '../support/play';
import { cutOffTexts, readEasier, storeLists } from '../support/reading';
import { startStaticHost } from '../support/servers';
import { expect, test } from '../support/site';

const PHONE = { width: 360, height: 640 };
const SCREENS = [{ width: 320, height: 568 }, { width: 1280, height: 800 }, PHONE];
const MEANING = 'A light in a clear case that keeps off the wind and rain, with a handle on top';

const FRENCH = {
  name: 'Semaine 1',
  language: 'fr',
  entries: Object.entries({
    'la bibliothèque municipale': 'the public library',
    "j'ai 12 ans": 'I am twelve years old',
    malheureusement: 'unfortunately',
    'le petit déjeuner': 'the breakfast',
  }).map(([word, clue]) => ({ ...plainEntry(word, clue), sentence: `Il dit « ${word} ».` })),
};

test.beforeEach(async ({ page }) => {
  test.slow();
  await readEasier(page);
  await page.route(/\/api\/word(\?|$)/, (route) =>
    route.fulfill({ json: { word: 'lantern', definition: MEANING, list: 'english' } }),
  );
});

async function expectWhole(page: Page, what: string) {
  await expect(page.locator('html')).toHaveClass('easier-reading');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.soft
      .poll(() => cutOffTexts(page), { message: `${what}, at ${screen.width} px` })
      .toEqual([]);
  }
}

async function expectDialogsWhole(page: Page, ...names: string[]) {
  for (const name of names) {
    await button(page, name).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.locator('.body > :not(app-load-failed)').first()).toBeVisible();
    await expect(dialog).not.toContainText('Working out');
    // The map's dialog goes when the screen has room for the map.
    await page.setViewportSize(SCREENS[0]!);
    expect.soft(await cutOffTexts(page), name).toEqual([]);
    await page.setViewportSize(PHONE);
    if (name !== 'Map') await expectWhole(page, name);
    await button(page, 'Close').click();
  }
}

test('nothing is cut off on any page', async ({ page }) => {
  await storeList(page);
  await page.reload();
  const routes: Record<string, string | RegExp> = {
    lists: 'Woche 1',
    'class/ready-made': 'Dolch',
    [SHARED_LIST_ROUTE]: 'Week 2',
    practice: 'Practice',
    challenge: 'Make the link',
    'archive/wordle/day/2026-03-01': 'Play this word',
    'archive/adventure/day/2026-03-01': 'Play this story',
    'adventure/daily/2026-03-01': 'From the archive',
    'twogg/daily': /Daily #/,
    backup: 'Export',
    [STORY_ROUTE]: 'My story',
    [handInRoute('Zoë')]: 'Added the hand-in by Zoë.',
    'class/results': 'Paste hand-ins',
    [`class/package/${LIST_ID}`]: 'Download the site',
    [`class/print/${LIST_ID}`]: 'Point a phone',
    [`class/print/${LIST_ID}/cover`]: 'Look and cover',
    [`class/print/${LIST_ID}/search`]: 'Key to word search',
    editor: 'It is fair',
  };
  for (const [route, text] of Object.entries(routes)) {
    await page.goto(`./#/${route}`);
    await expect(shown(page, text).first()).toBeVisible();
    await expectWhole(page, route.slice(0, 50));
  }
  await expectDialogsWhole(page, 'Open', 'Share', 'How to write');
  await page.goto('./#/');
  await expect(button(page, 'Backup')).toBeVisible();
  await expectWhole(page, 'home');
  await expectDialogsWhole(page, 'Backup', 'Credits');
});

test('a list’s table and link are whole', async ({ page }) => {
  await storeLists(page, [FRENCH]);
  await page.goto('./#/lists');
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectWhole(page, 'Share');
  await button(page, 'More').click();
  await expectWhole(page, 'More');
  await button(page, 'Edit').click();
  await button(page, 'Move or add answers, row 2').click();
  await expectWhole(page, 'the table');
  await page.reload();
  await button(page, 'New list').click();
  await page.getByRole('textbox', { name: 'Words' }).fill('heureux/se: happy\nle chat: the cat');
  await expect(page.getByRole('list', { name: 'Words read' })).toBeVisible();
  await expectWhole(page, 'a new list');
});

test('each step of practice is whole', async ({ page }) => {
  await storeLists(page, [FRENCH]);
  await page.goto('./#/lists');
  await button(page, 'Practise').click();
  for (const step of ['Cards', 'Choose', 'Build', 'Type']) {
    await page.locator('app-step-picker').getByText(step).click();
    await expect(page.locator('app-word-cards, app-question')).toBeVisible();
    await expectWhole(page, step);
  }
  await page.getByRole('textbox', { name: 'Your answer' }).fill('la biblioteque municipal');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Next')).toBeVisible();
  await expectWhole(page, 'a correction');
});

test('the team game is whole', async ({ page }) => {
  await storeList(page);
  await page.reload();
  await page.goto(`./#/class/show/${LIST_ID}`);
  await expect(button(page, 'Start the game')).toBeVisible();
  await expectWhole(page, 'the set-up');
  await button(page, 'Start the game').click();
  await tapLetters(page, 'e');
  await expectWhole(page, 'the board');
  await button(page, 'End the game').click();
  await expectWhole(page, 'the winners');
});

const GUESSING_DIALOGS = ['Statistics', 'Settings', 'How to play', 'Review', 'Share'];

async function takeHints(page: Page) {
  for (const text of [MEANING, /etter/]) {
    await hintButton(page).click();
    await expect(page.getByRole('group', { name: 'Hints' })).toContainText(text);
  }
}

const games = {
  twogg: {
    play: (page: Page) => tapLetters(page, 'eq').then(() => takeHints(page)),
    parts: (page: Page) => [
      page.getByRole('list', { name: 'The word' }),
      status(page),
      key(page, 'z'),
    ],
    end: giveUp,
    dialogs: GUESSING_DIALOGS,
  },
  wordle: {
    play: (page: Page) => guess(page, 'mist', 'computer').then(() => takeHints(page)),
    parts: (page: Page) => [guesses(page).last(), guessBox(page), hintButton(page)],
    end: (page: Page) => guess(page, 'lantern'),
    dialogs: GUESSING_DIALOGS,
  },
  adventure: {
    play: (page: Page) => command(page, 'e', 't key', 'w'),
    parts: (page: Page) => [page.getByRole('log').locator('p').last(), commandBox(page)],
    end: (page: Page) => command(page, ...SHORE_DEATH),
    dialogs: ['Map', 'Stories', 'How to play'],
  },
};

for (const [game, { play, parts, end, dialogs }] of Object.entries(games)) {
  test(`${game} is whole, and shows its board, input and last result on a phone`, async ({
    page,
  }) => {
    await open(page, game);
    await expectWhole(page, `${game} at its start`);
    await play(page);
    for (const part of parts(page)) await expect.soft(part).toBeInViewport({ ratio: 0.95 });
    expect.soft(await overflow(page)).toEqual({ across: 0, down: 0 });
    await expectWhole(page, `${game} in play`);
    await end(page);
    await expectWhole(page, `${game} at its end`);
    expect.soft(await overflow(page)).toEqual({ across: 0, down: 0 });
    await expectDialogsWhole(page, ...dialogs);
  });
}

test('in German, with its further keys, hints leave Wordle on a phone’s screen', async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage['wordhoard:/:languages'] = '{"version":1,"data":{"page":"de","words":"de"}}';
  });
  const definition = 'Lampe in einem Gehäuse, das Wind und Regen abhält, oft mit einem Griff';
  await page.route(/\/api\/word(\?|$)/, (route) =>
    route.fulfill({ json: { word: 'laterne', definition, familiarity: 'child' } }),
  );
  await page.goto('./#/wordle');
  for (const text of [definition, 'Buchstabe']) {
    await page.locator('app-hint-button button').click();
    await expect(page.locator('.hints')).toContainText(text);
  }
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await page.getByRole('textbox').fill('sonne');
  await page.keyboard.press('Enter');
  await expect(page.locator('app-round-status')).toContainText('sonne');
  await expect(page.locator('app-guess-row').last()).toBeInViewport({ ratio: 0.95 });
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  await expectWhole(page, 'Wordle in German');
});

test('a SCORM package has the switch and the font', async ({ newProfile }) => {
  const files = unzipSync(readFileSync(exportSite('package.zip', 'otter', '--scorm')));
  const folder = test.info().outputPath('package');
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  expect(readFileSync(`${folder}/3rdpartylicenses.txt`, 'utf8')).toContain('Open Font License');
  const [host, page] = [await startStaticHost(folder, '/'), await newProfile()];
  try {
    await page.goto(`${host.url}index.html`);
    const font = page.waitForResponse(/\.woff2$/);
    await button(page, 'Easier reading').click();
    expect((await font).ok()).toBe(true);
    await expectWhole(page, 'a package');
  } finally {
    await host.stop();
  }
});
