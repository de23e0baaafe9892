import { SHORE_DEATH } from '@engine/adventure/testing/walkthroughs';
import type { Page } from '@playwright/test';
import {
  button,
  command,
  expectAccessible,
  fixWords,
  guess,
  open,
  overflow,
  setting,
  tapLetters,
} from './support/play';
import { expect, test } from './support/site';

const LONG_WORD = 'pneumonoultramicroscopicsilicovolcanocon';

/** Opens each dialog on the page in turn, once its content is there. */
async function expectDialogsAccessible(page: Page) {
  for (const opener of await page.locator('[aria-haspopup=dialog]').all()) {
    await opener.click();
    await expect(page.getByRole('dialog')).not.toContainText(/Loading…|Working out/);
    await expectAccessible(page);
    await button(page, 'Close').click();
  }
}

test('home and the challenge form are accessible', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'TWoGG', exact: true })).toBeVisible();
  await expectAccessible(page);
  await expectDialogsAccessible(page);
  await page.getByRole('link', { name: 'Challenge a friend' }).click();
  await page.getByRole('textbox').fill('otter');
  await button(page, 'Make the link').click();
  await expectAccessible(page);
});

const games = {
  twogg: {
    play: (page) => tapLetters(page, 'eq').then(() => button(page, 'Hint').click()),
    end: (page) => button(page, 'Give up').click(),
  },
  wordle: {
    play: (page) => guess(page, 'stone', 'computer'),
    end: (page) => guess(page, 'science'),
  },
  adventure: {
    play: (page) => command(page, 'e', 't key', 'w'),
    end: (page) => command(page, ...SHORE_DEATH),
  },
} satisfies Record<string, Record<string, (page: Page) => Promise<void>>>;

for (const [game, { play, end }] of Object.entries(games)) {
  test(`${game} is accessible and fits a phone, in play and ended`, async ({ page }) => {
    test.slow();
    await fixWords(page, 'science');
    await open(page, game);
    for (const step of [play, end]) {
      await step(page);
      await expectAccessible(page);
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    }
    await expectDialogsAccessible(page);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expectAccessible(page);
  });
}

test('the notebook is accessible with marks of every kind', async ({ page }) => {
  await fixWords(page, 'science');
  await setting(page, 'wordle', 'Assist');
  await guess(page, 'sc', 'dub', 'e');
  await button(page, 'Notebook').click();
  await expect(page.getByRole('button', { name: 'E, in for certain' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expectAccessible(page);
});

test('a 40-letter word fits 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await fixWords(page, LONG_WORD);
  await open(page, 'twogg');
  await button(page, 'Give up').click();
  await expect(page.getByRole('heading', { name: LONG_WORD })).toBeVisible();
  expect((await overflow(page)).across).toBe(0);
  await open(page, 'wordle');
  await guess(page, LONG_WORD);
  await expect(page.getByRole('heading', { name: LONG_WORD })).toBeVisible();
  expect((await overflow(page)).across).toBe(0);
});

test('the skip link moves the focus without changing the route', async ({ page }) => {
  await open(page, 'twogg');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL(/#\/twogg$/);
});
