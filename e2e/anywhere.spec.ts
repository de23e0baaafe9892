import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { startNginxSite } from './support/nginx';
import {
  button,
  command,
  guess,
  guesses,
  open,
  saved,
  savedWord,
  status,
  tapLetters,
} from './support/play';
import { INSECURE_HOST, startStaticHost, startWordhoard } from './support/servers';
import { expect, SUBPATH, test } from './support/site';

test.use({ serviceWorkers: 'allow' });

function exportSite(folder: string, words: string, ...args: string[]) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const list = test.info().outputPath('Our words.txt');
  writeFileSync(list, words);
  const site = test.info().outputPath(folder);
  execFileSync(
    process.execPath,
    ['dist/cli/wordhoard.js', 'export', site, '--wordlist', list, ...args],
    { stdio: 'pipe' },
  );
  return site;
}

async function visitOnce(page: Page, url: string) {
  await open(page, 'twogg', url);
  await page.getByRole('link', { name: 'Wordhoard home' }).click();
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
}

async function playAllThree(page: Page, url: string, word: string) {
  await open(page, 'twogg', url);
  await tapLetters(page, new Set(word));
  await expect(status(page)).toContainText('You won');
  await open(page, 'wordle', url);
  await guess(page, word);
  await expect(status(page)).toContainText('You won');
  await open(page, 'adventure', url);
  await command(page, 'e', 'hint');
  await expect(page.getByRole('log')).toContainText('Hint:');
}

for (const base of ['.', SUBPATH]) {
  test(`an export with the base ${base} plays offline after one visit @nginx`, async ({ page }) => {
    test.slow();
    const folder = exportSite('site', 'otter');
    const index = `${folder}/index.html`;
    writeFileSync(
      index,
      readFileSync(index, 'utf8').replace('<base href="."', `<base href="${base}"`),
    );
    const nginx = await startNginxSite(folder, SUBPATH);
    try {
      await visitOnce(page, nginx.url);
    } finally {
      await nginx.stop();
    }
    await page.reload();
    await playAllThree(page, nginx.url, 'otter');
  });
}

test('a new export waits for a returning player to accept it, and loses no game @nginx', async ({
  page,
}) => {
  test.slow();
  const folder = exportSite('site', 'otter');
  // With no Cache-Control header, a browser keeps an old file for a long time without asking.
  for (const file of readdirSync(folder, { recursive: true }))
    utimesSync(`${folder}/${file}`, 1e9, 1e9);
  const nginx = await startNginxSite(folder, SUBPATH);
  try {
    await visitOnce(page, nginx.url);
    await open(page, 'wordle', nginx.url);
    await guess(page, 'stone');
    exportSite('site', 'badger\nheron');
    await page.reload();
    await expect(button(page, 'Update')).toBeVisible({ timeout: 30_000 });
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expect(guesses(page)).toHaveText([/stone/]);
    await button(page, 'New game').click();
    await expect(page.getByText('Word 1 of 2')).toBeVisible();
    expect(await savedWord(page, 'wordle.free')).toMatch(/badger|heron/);
  } finally {
    await nginx.stop();
  }
});

test('a served list plays offline too', async ({ page }) => {
  test.slow();
  const server = await startWordhoard(['--wordlist', 'e2e/fixtures/week-one.txt']);
  try {
    await visitOnce(page, server.url);
  } finally {
    await server.stop();
  }
  await page.reload();
  await open(page, 'wordle', server.url);
  expect((await saved(page, 'wordle.free')).list).toBe('week-one');
});

test('two copies on one origin keep their saves apart', async ({ page }) => {
  exportSite('school/ann', 'otter');
  exportSite('school/bob', 'heron');
  const host = await startStaticHost(test.info().outputPath('school'), '/');
  try {
    await open(page, 'wordle', `${host.url}ann/`);
    await guess(page, 'stone');
    await open(page, 'wordle', `${host.url}bob/`);
    await expect(guesses(page)).toHaveCount(0);
    await open(page, 'wordle', `${host.url}ann/`);
    await expect(guesses(page)).toHaveCount(1);
  } finally {
    await host.stop();
  }
});

test('a static site on an insecure origin plays, shares, and draws on an API elsewhere', async ({
  page,
  serverUrl,
}) => {
  const host = await startStaticHost(exportSite('site', 'otter', '--api', serverUrl), SUBPATH);
  const url = host.url.replace('127.0.0.1', INSECURE_HOST);
  try {
    await playAllThree(page, url, 'otter');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.goto(`${url}#/wordle`);
    await button(page, 'Share').click();
    await expect(page.getByText('Copy it by hand')).toBeVisible();
    await button(page, 'Close').click();
    const drawn = page.waitForResponse(`${serverUrl}api/word?list=english`);
    await page.getByRole('combobox', { name: 'Word list' }).selectOption('english');
    const { word } = await (await drawn).json();
    await expect.poll(() => savedWord(page, 'wordle.free')).toBe(word);
    await page.getByRole('link', { name: 'Wordhoard home' }).click();
    await expect(button(page, 'Credits')).toBeVisible();
    await expect(page.getByText(/offline/)).toHaveCount(0);
  } finally {
    await host.stop();
  }
});

test('caching for offline play waits until the game can be played', async ({ page }) => {
  const registrations = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await page.route(/api\/word/, async (route) => {
    await page.waitForTimeout(1000);
    expect(await registrations()).toBe(0);
    await route.continue();
  });
  await open(page, 'twogg');
  await expect.poll(registrations).toBe(1);
});
