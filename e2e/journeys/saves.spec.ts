import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  abandonGame,
  button,
  command,
  figures,
  fixWords,
  guess,
  guesses,
  key,
  open,
  saved,
  shown,
  status,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

test.beforeEach(({ page }) => fixWords(page, 'jazz'));

const breakages = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [state, breakStorage] of Object.entries(breakages)) {
  test(`with storage ${state}, the games work and one notice says so`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await open(page, 'twogg');
    await tapLetters(page, 'jaz');
    await expect(status(page)).toContainText('You won');
    await open(page, 'adventure');
    await command(page, 'e', 't key');
    await expect(page.getByRole('log')).toContainText('Taken.');
    await expect(page.getByRole('alert')).toHaveText([/Nothing is being saved/]);
  });
}

for (const text of ['{"version":1,"data":{"wor', '{"version":99,"data":"later"}']) {
  test(`the save ${text} is set aside, and the rest are kept`, async ({ page }) => {
    await open(page, 'wordle');
    await guess(page, 'stone');
    await page.evaluate((text) => localStorage.setItem('wordhoard:/:twogg.free', text), text);
    await open(page, 'twogg');
    await expect(page.getByRole('alert')).toContainText('set aside');
    await tapLetters(page, 'j');
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
    await open(page, 'wordle');
    await expect(guesses(page)).toHaveCount(1);
  });
}

test('a stale tab neither overwrites a win nor counts it twice', async ({ page, context }) => {
  await open(page, 'twogg');
  const stale = await context.newPage();
  await stale.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await open(stale, 'twogg');
  await tapLetters(page, 'jaz');
  await expect.poll(async () => (await saved(stale, 'twogg.free')).guesses).toHaveLength(3);
  await button(stale, 'Give up').click();
  await expect(status(stale)).toContainText('You won');
  expect(await figures(stale)).toMatchObject({ Played: 1, Won: 1 });
});

test('a game left without a guess is no loss, and one left after a guess is', async ({ page }) => {
  await open(page, 'twogg');
  await tapLetters(page, 'jaz');
  for (let times = 0; times < 2; times++) {
    await button(page, 'New game').click();
    await expect(status(page)).toContainText('Pick one');
  }
  expect(await figures(page)).toMatchObject({ Played: 1, Streak: 1 });
  await tapLetters(page, 'e');
  await abandonGame(page);
  await expect(status(page)).toContainText('Pick one');
  expect(await figures(page)).toEqual({ Played: 2, Won: 1, Streak: 0, 'Best streak': 1 });
});

async function importFile(page: Page, buffer: Buffer) {
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'export.json', mimeType: 'application/json', buffer });
}

test('export and import move everything, and importing twice counts once', async ({
  page,
  newProfile,
}) => {
  await open(page, 'adventure');
  await command(page, 'e', 't key');
  await open(page, 'wordle');
  await guess(page, 'stone');
  await open(page, 'twogg');
  await tapLetters(page, 'jaz');
  await button(page, 'Statistics').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = await readFile(await (await download).path());

  const phone = await newProfile();
  await open(phone, 'twogg');
  await button(phone, 'Statistics').click();
  for (let times = 0; times < 2; times++) {
    await importFile(phone, file.subarray(0, 100));
    await expect(shown(phone, 'Nothing was changed')).toBeVisible();
    await importFile(phone, file);
    await expect(shown(phone, 'Imported.')).toBeVisible();
  }
  await button(phone, 'Close').click();
  expect(await figures(phone)).toMatchObject({ Played: 1, Won: 1 });
  await expect(key(phone, 'z')).toHaveAccessibleName('Z, hit');
  await open(phone, 'wordle');
  await expect(guesses(phone)).toHaveText([/stone/]);
  await open(phone, 'adventure');
  await expect(phone.getByRole('region', { name: 'Inventory' })).toContainText('key');
});
