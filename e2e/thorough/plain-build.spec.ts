import type { Page } from '@playwright/test';
import { command, guess, open, savedWord, shown, status, tapLetters } from '../support/play';
import { onSecureHost, startStaticHost, startWithNpm } from '../support/servers';
import { expect, SUBPATH, test } from '../support/site';

/** Where `npm run build` keeps what `ng build` wrote, untouched. */
const PLAIN_SITE = '.generated/plain-site';

/** Gives the words that it won on. */
async function playAllThree(page: Page, url: string) {
  await open(page, 'twogg', url);
  const first = await savedWord(page, 'twogg.free');
  await tapLetters(page, new Set(first));
  await expect(status(page)).toContainText('You won');
  await open(page, 'wordle', url);
  await expect.poll(() => savedWord(page, 'wordle.free').catch(() => '')).not.toBe('');
  const second = await savedWord(page, 'wordle.free');
  await guess(page, second);
  await expect(status(page)).toContainText('You won');
  await open(page, 'adventure', url);
  await command(page, 'e', 'hint');
  await expect(page.getByRole('log')).toContainText('Hint:');
  return [first, second];
}

test('plain `ng build` plays all three games under a subpath, with no API', async ({ page }) => {
  const host = await startStaticHost(PLAIN_SITE, SUBPATH);
  try {
    await playAllThree(page, host.url);
    const notices = await page.request.get(`${host.url}3rdpartylicenses.txt`);
    expect(await notices.text()).toContain('@angular/core');
  } finally {
    await host.stop();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('plain `ng build` plays offline after one visit', async ({ page }) => {
    test.slow();
    const host = await startStaticHost(PLAIN_SITE, SUBPATH);
    try {
      await page.goto(onSecureHost(host));
      // Its chunks are not joined, so it has twice the files to keep.
      await expect(shown(page, 'Ready to play offline')).toBeVisible({ timeout: 90_000 });
    } finally {
      await host.stop();
    }
    await page.reload();
    await playAllThree(page, `${onSecureHost(host)}index.html`);
  });
});

test('`npm start` plays all three games, on words from /api/word', async ({ page }) => {
  test.skip(process.platform === 'win32', 'Ending npm with its server needs a process group.');
  const drawn: Promise<string>[] = [];
  page.on('response', (reply) => {
    if (/\/api\/word(\?|$)/.test(reply.url())) drawn.push(reply.json().then(({ word }) => word));
  });
  const server = await startWithNpm();
  try {
    const played = await playAllThree(page, server.url);
    expect(await Promise.all(drawn)).toEqual(expect.arrayContaining(played));
  } finally {
    await server.stop();
  }
});
