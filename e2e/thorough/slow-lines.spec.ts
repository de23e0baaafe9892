import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Response } from 'express';
import { ready, visitOnce } from '../support/offline';
import { button, command, guess, guessBox, key, open, shown } from '../support/play';
import { onSecureHost, SECURE_HOST, startStaticHost } from '../support/servers';
import { expect, SITE_FOLDER, SUBPATH, test } from '../support/site';

/** Well over the page's time limit. */
const LIMIT = { timeout: 25_000 };
const complaint = (page: Page) => shown(page, /Check your connection/).filter({ visible: true });

/** Holds the matching requests until the returned function is called. */
async function hang(page: Page, url: RegExp) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Sends a file of the site in pieces, over more time than any limit. */
async function drip(path: string, response: Response) {
  const bytes = readFileSync(SITE_FOLDER + path);
  const size = Math.ceil(bytes.length / 15);
  response.type(path.replace(/.*\./, ''));
  for (let start = 0; start < bytes.length; start += size) {
    response.write(bytes.subarray(start, start + size));
    await sleep(1000);
  }
  response.end();
}

/** The built site on a static host, which leaves the replies for some files to the test. */
async function startLine(slowFile: RegExp, send: (path: string, response: Response) => unknown) {
  const line = { isSlow: true };
  const host = await startStaticHost(SITE_FOLDER, SUBPATH, ({ path }, response, next) =>
    line.isSlow && slowFile.test(path) ? void send(path, response) : next(),
  );
  return { line, host, url: onSecureHost(host) };
}

test.describe('with a server that hangs', () => {
  test('the daily says so, and starts at the next try', async ({ page }) => {
    const release = await hang(page, /\/(api|data)\//);
    await page.goto('./#/twogg/daily');
    await expect(complaint(page)).toBeVisible(LIMIT);
    release();
    await button(page, 'Try again').click();
    await expect(key(page, 'a')).toBeVisible();
  });

  const guessOnce = (page: Page) => open(page, 'wordle').then(() => guess(page, 'stone'));
  const code: [string, RegExp, (page: Page) => Promise<unknown>][] = [
    ['the app', /main-\w+\.js/, (page) => page.goto('./#/twogg', { waitUntil: 'commit' })],
    ['a page', /lists-page/, (page) => page.goto('./#/lists')],
    ['a language’s keys', /alphabet-/, (page) => page.goto('./#/twogg/daily?words=es')],
    ['the known letters', /known-line/, guessOnce],
    ['a worker', /\/worker-/, guessOnce],
    [
      'a dialog',
      /settings-/,
      (page) => open(page, 'twogg').then(() => button(page, 'Settings').click()),
    ],
  ];
  for (const [name, file, ask] of code) {
    test(`the code of ${name} can be tried again, and is still used if it comes`, async ({
      page,
    }) => {
      const release = await hang(page, file);
      await ask(page);
      await expect(complaint(page)).toBeVisible(LIMIT);
      await expect(button(page, 'Try again')).toBeVisible();
      release();
      await expect(complaint(page)).toBeHidden();
      await expect(page.getByRole('main')).toBeVisible();
    });
  }

  test.describe(() => {
    test.use({ locale: 'de' });

    test('a page whose translation hangs opens in English, and says why', async ({ page }) => {
      const release = await hang(page, /translations/);
      await page.goto('./#/wordle', { waitUntil: 'commit' });
      await expect(guessBox(page)).toBeVisible(LIMIT);
      await expect(complaint(page)).toContainText('Deutsch');
      release();
      await button(page, 'Try again').click();
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    });
  });
});

test('with no server and no offline copy, a change of language keeps the page', async ({
  page,
}) => {
  await page.goto('./?lang=de');
  const choice = page.getByRole('combobox').first();
  await expect(choice).toHaveValue('de');
  await page.context().setOffline(true);
  await choice.selectOption('en');
  await expect(page.getByRole('alert')).toContainText('Prüfe deine Verbindung');
  await expect(choice).toHaveValue('de');
});

test.describe('on a slow line', () => {
  test.use({ locale: 'de' });

  for (const file of [/translations/, /daily\/twogg/]) {
    test(`${file.source} is waited for as long as it keeps coming`, async ({ page }) => {
      const { host, url } = await startLine(file, drip);
      try {
        await page.goto(`${url}#/twogg/daily`, { waitUntil: 'commit' });
        await expect(key(page, 'a')).toBeVisible(LIMIT);
        await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      } finally {
        await host.stop();
      }
    });
  }
});

test.describe('through the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const FRENCH_DAILY = /french\/daily\/twogg/;

  test('a file is waited for as long as it keeps coming', async ({ page }) => {
    test.slow();
    const { host, url } = await startLine(FRENCH_DAILY, drip);
    try {
      await visitOnce(page, url);
      await page.goto(`${url}#/twogg/daily?words=fr`);
      await expect(key(page, 'a')).toBeVisible(LIMIT);
    } finally {
      await host.stop();
    }
  });

  test('a file that stops half way is given up, and asked for anew', async ({ page }) => {
    test.slow();
    const { line, host, url } = await startLine(FRENCH_DAILY, (_, reply) => reply.write('a'));
    try {
      await visitOnce(page, url);
      await page.goto(`${url}#/twogg/daily?words=fr`);
      await expect(complaint(page)).toBeVisible(LIMIT);
      line.isSlow = false;
      await button(page, 'Try again').click();
      await expect(key(page, 'a')).toBeVisible();
    } finally {
      await host.stop();
    }
  });
});

test.describe('what a first visit downloads', () => {
  test.use({ serviceWorkers: 'allow' });

  /** Stands before the server, and so sees the service worker's requests too. */
  async function startMeter(serverUrl: string) {
    const sent: { path: string; bytes: number }[] = [];
    const meter = createServer(({ url = '', headers }, response) =>
      get(new URL(url, serverUrl), { headers }, (reply) => {
        const file = { path: url.replace(/\?.*/, ''), bytes: 0 };
        if (reply.statusCode === 200) sent.push(file);
        reply.on('data', (chunk: Buffer) => (file.bytes += chunk.length));
        reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
      }),
    ).listen(0, '127.0.0.1');
    await once(meter, 'listening');
    const url = `http://${SECURE_HOST}:${(meter.address() as AddressInfo).port}/`;
    return { sent, url, stop: () => meter.close().closeAllConnections() };
  }

  test('with Save-Data, it is the game alone until the player asks for more', async ({
    page,
    serverUrl,
  }) => {
    test.slow();
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    const { sent, url, stop } = await startMeter(serverUrl);
    try {
      // The last of what the page asks for by itself.
      const lists = page.waitForResponse(/api\/lists$/);
      await open(page, 'twogg', url);
      await lists;
      await page.waitForLoadState('networkidle');
      const unneeded = /ngsw|worker|data\/|adventures|-page-|^\/(wordle|adventure)-/;
      expect(sent.map(({ path }) => path).filter((path) => unneeded.test(path))).toEqual([]);
      expect(sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(220_000);

      await page.getByRole('link', { name: 'Wordhoard home' }).click();
      await button(page, 'Download for offline play').click();
      await expect(ready(page)).toBeVisible({ timeout: 30_000 });
      await page.reload();
      await expect(ready(page)).toBeVisible();
    } finally {
      stop();
    }
  });

  test('nothing comes twice, and The Hoard then plays offline', async ({ page, serverUrl }) => {
    test.slow();
    const { sent, url, stop } = await startMeter(serverUrl);
    try {
      await visitOnce(page, url);
      await open(page, 'adventure/hoard', url);
    } finally {
      stop();
    }
    const names = sent.map(({ path }) => path.replace(/^\/(api|data)\/|\.json$/g, ''));
    const repeated = names.filter((name, place) => names.indexOf(name) !== place);
    // Each check for an update reads the manifest.
    expect(repeated.filter((name) => name !== '/ngsw')).toEqual([]);
    await page.reload();
    await command(page, 'look');
    await expect(page.getByRole('log')).toContainText('look');
  });
});
