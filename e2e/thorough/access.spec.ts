import { toChallenge } from '@engine/guessing/challenge';
import { SHORE_DEATH } from '@engine/adventure/testing/walkthroughs';
import type { Page } from '@playwright/test';
import { handInRoute, LIST_ID, SHARED_LIST_ROUTE, storeList } from '../support/links';
import {
  button,
  command,
  expectAccessible,
  fixWords,
  giveUp,
  guess,
  guessBox,
  hintButton,
  open,
  overflow,
  shown,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

const LONG_WORD = 'pneumonoultramicroscopicsilicovolcanocon';
const NARROW = { width: 320, height: 568 };

let complaints: string[];

// Whatever a test here does, the console stays clean and no request leaves the site.
test.beforeEach(({ page, serverUrl }) => {
  complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on(
    'request',
    (request) => request.url().startsWith(serverUrl) || complaints.push(request.url()),
  );
});
test.afterEach(() => expect(complaints).toEqual([]));

async function expectSound(page: Page) {
  await expectAccessible(page);
  expect((await overflow(page)).across).toBe(0);
}

async function expectDialogsSound(page: Page, ...names: string[]) {
  for (const name of names) {
    await button(page, name).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.locator('.body > :not(app-load-failed)').first()).toBeVisible();
    await expect(dialog).not.toContainText('Working out');
    await expectAccessible(page, 'dialog[open]');
    expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(
      0,
    );
    await button(page, 'Close').click();
  }
}

test('home, the challenge form and the lists are sound at 320 px', async ({ page }) => {
  await page.setViewportSize(NARROW);
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'TWoGG', exact: true })).toBeVisible();
  await expectSound(page);
  await expectDialogsSound(page, 'Backup', 'Credits');
  await page.getByRole('link', { name: 'Challenge a friend' }).click();
  await page.getByRole('textbox', { name: 'Your word' }).fill('otter');
  await button(page, 'Make the link').click();
  await expectSound(page);
  await page.goto('./#/lists');
  await expect(button(page, 'Save the list')).toBeVisible();
  await expectSound(page);
});

test('a list’s preview and its table are sound at 320 px', async ({ page }) => {
  await page.setViewportSize(NARROW);
  await page.goto('./#/lists');
  await page.getByRole('textbox', { name: 'Name' }).fill(LONG_WORD);
  await page.getByRole('textbox', { name: 'Words' }).fill(`${LONG_WORD} (lung)\notter\nvole\n42`);
  await expect(shown(page, '1 row to check')).toBeVisible();
  await expectSound(page);
  await button(page, 'Save the list').click();
  await button(page, '1 row to check').click();
  await button(page, 'Move or add answers, row 1').press('Enter');
  await expect(button(page, 'Move down')).toBeVisible();
  await expectSound(page);
  await button(page, 'Remove row 1').press('Enter');
  await expect(button(page, 'Undo')).toBeInViewport();
  await expectSound(page);
});

test('a daily, a challenge and a broken link are sound at 320 px', async ({ page }) => {
  await page.setViewportSize(NARROW);
  for (const route of ['twogg/daily', `wordle/challenge/${toChallenge('zorble', () => 0)}`]) {
    await open(page, route);
    await expectSound(page);
  }
  await page.goto('./#/twogg/challenge/cut');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(button(page, 'Try again')).toHaveCount(0);
  await expectSound(page);
});

/** Goes to each route, waits for its text, and checks the page. */
async function expectRoutesSound(page: Page, routes: Record<string, string | RegExp>) {
  for (const [route, text] of Object.entries(routes)) {
    await page.goto(`./#/${route}`);
    await expect(shown(page, text).first()).toBeVisible();
    await expectSound(page);
  }
}

test.describe('at 320 px', () => {
  test.use({ viewport: NARROW });

  test('the archive, the backup page and links of each kind are sound', async ({ page }) => {
    await expectRoutesSound(page, {
      'archive/wordle/day/2026-03-01': 'Play this word',
      'archive/adventure/day/2026-03-01': 'Play this story',
      'adventure/daily/2026-03-01': 'From the archive',
      'twogg/daily/2026-03-01': /Daily #/,
      backup: 'Export',
      [SHARED_LIST_ROUTE]: 'Week 2',
      'story/cut': 'cut short',
      friends: 'Paste from a chat',
      'friends/cut': 'cut short',
      'join/cut': 'cut short',
      'class/results/cut': 'See the class results',
    });
  });

  test('a practice is sound from its question to its hand-in', async ({ page }) => {
    await page.goto(`./#/${SHARED_LIST_ROUTE}`);
    await button(page, 'Practise').click();
    const box = page.getByRole('textbox', { name: 'Your answer' });
    await box.fill('oter');
    await expectSound(page);
    await box.press('Enter');
    await expectSound(page);
    await button(page, 'Next').press('Enter');
    await box.fill('otter');
    await box.press('Enter');
    await button(page, 'Next').press('Enter');
    await page.getByLabel('Your name or nickname').fill('Zoë');
    await button(page, 'Hand in').click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    await expectSound(page);
  });

  test('the teacher’s pages are sound', async ({ page }) => {
    await storeList(page);
    await page.reload();
    await expectRoutesSound(page, {
      lists: 'Woche 1',
      [handInRoute('Zoë')]: 'Added the hand-in by Zoë.',
      [`class/package/${LIST_ID}`]: 'Download the site',
      [`class/show/${LIST_ID}`]: 'TWoGG in teams',
    });
    await button(page, 'Start the game').click();
    await expect(button(page, 'End the game')).toBeVisible();
    await expectSound(page);
    await page.goto(`./#/class/print/${LIST_ID}`);
    for (const sheet of ['Handout', 'Look, cover, write, check', 'Word search']) {
      await page.getByRole('radio', { name: sheet }).check();
      await expect(page.locator('app-sheet').first()).toBeVisible();
      await expectSound(page);
    }
  });

  test('the ready-made lists are sound, also with a level open and added', async ({ page }) => {
    await expectRoutesSound(page, { 'class/ready-made': 'Dolch pre-primer' });
    const level = page.getByRole('group', { name: 'Years 5 and 6 statutory words' });
    await level.getByText('Words and sentences').click();
    await level.getByRole('button', { name: 'Add week 10' }).click();
    await expect(level.getByRole('link', { name: 'Go to your lists' })).toBeVisible();
    await expectSound(page);
  });

  test('the editor, its panes and its dialogs are sound', async ({ page }) => {
    await expectRoutesSound(page, { editor: 'It is fair' });
    for (const pane of (await page.getByRole('radio').all()).slice(1)) {
      await pane.check();
      await expectSound(page);
    }
    await expectDialogsSound(page, 'Open', 'Share');
  });
});

const GUESSING_DIALOGS = ['Statistics', 'Settings', 'How to play', 'Review', 'Share'];

const games: Record<string, { steps: ((page: Page) => Promise<void>)[]; dialogs: string[] }> = {
  twogg: {
    steps: [(page) => tapLetters(page, 'eq').then(() => hintButton(page).click()), giveUp],
    dialogs: GUESSING_DIALOGS,
  },
  wordle: {
    steps: [(page) => guess(page, 'stone', 'computer'), (page) => guess(page, 'science')],
    dialogs: GUESSING_DIALOGS,
  },
  adventure: {
    steps: [(page) => command(page, 'e', 't key', 'w'), (page) => command(page, ...SHORE_DEATH)],
    dialogs: ['Map', 'Stories', 'How to play'],
  },
};

for (const [game, { steps, dialogs }] of Object.entries(games)) {
  test(`${game} and its dialogs are sound, in play and ended, on phones and a desktop`, async ({
    page,
  }) => {
    test.slow();
    await fixWords(page, 'science');
    await open(page, game);
    for (const step of steps) {
      await page.setViewportSize({ width: 360, height: 640 });
      await step(page);
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
      await page.setViewportSize(NARROW);
      await expectSound(page);
    }
    await expectDialogsSound(page, ...dialogs);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expectSound(page);
  });
}

test('the board is sound with marks of every kind', async ({ page }) => {
  await page.setViewportSize(NARROW);
  await fixWords(page, 'science');
  await open(page, 'wordle');
  await guess(page, 'sc', 'dub', 'e', 'limp');
  await expect(button(page, 'Letter 1 is S')).toBeVisible();
  await guessBox(page).fill('dud');
  await expectSound(page);
  await button(page, 'Mark').click();
  await tapLetters(page, 'ill');
  await expectSound(page);
});

test('a 40-letter word fits 320 px', async ({ page }) => {
  await page.setViewportSize(NARROW);
  await fixWords(page, LONG_WORD);
  await open(page, 'twogg');
  await giveUp(page);
  await expect(page.getByRole('heading', { name: LONG_WORD })).toBeVisible();
  expect((await overflow(page)).across).toBe(0);
  await open(page, 'wordle');
  await guess(page, LONG_WORD);
  await expect(page.getByRole('heading', { name: LONG_WORD })).toBeVisible();
  expect((await overflow(page)).across).toBe(0);
});

test('the skip link moves the focus without changing the route', async ({ page }) => {
  await page.goto('./#/backup');
  await expect(button(page, 'Export')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL(/#\/backup$/);
});
