import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, command, key, open, shown } from '../support/play';
import { expect, test } from '../support/site';

/** Keeps Angular from starting until the returned function is called. */
async function holdApp(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/main-\w+\.js/, (route) => released.then(() => route.continue()));
  return release;
}

const gameLinks = (page: Page) => page.getByRole('list', { name: 'Games' }).getByRole('link');

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`the first screen has the home page’s links in their places, ${viewport.width} px wide`, async ({
    page,
  }) => {
    const read = () =>
      gameLinks(page).evaluateAll((links: HTMLAnchorElement[]) =>
        links.map((link) => [
          link.href,
          link.closest('li')!.innerText,
          link.getBoundingClientRect().toJSON(),
        ]),
      );
    await page.setViewportSize(viewport);
    const release = await holdApp(page);
    await page.goto('index.html#/', { waitUntil: 'commit' });
    await expect(gameLinks(page)).toHaveCount(6);
    const first = await read();
    release();
    await expect(page.getByRole('button', { name: 'Credits' })).toBeVisible();
    expect(await read()).toEqual(first);
  });
}

test('a link of the first screen works before the app has started', async ({ page }) => {
  const release = await holdApp(page);
  await page.goto('index.html', { waitUntil: 'commit' });
  const word = page.waitForRequest(/api\/word/);
  await gameLinks(page).first().click();
  await expect(shown(page, 'are on their way')).toBeVisible();
  await word;
  release();
  await expect(key(page, 'a')).toBeVisible();
  await expect(page).toHaveURL(/index\.html#\/twogg$/);
});

for (const [locale, game, needed] of [
  ['en', 'twogg', [/api\/word\?list=english/]],
  ['en', 'wordle', [/api\/word\?list=english/]],
  ['en', 'adventure', [/api\/adventures\/shore/]],
  ['de-CH', 'twogg', [/api\/word\?list=german/, /translations\/de/, /\/de-\w+\.js/]],
] as const) {
  test.describe(() => {
    test.use({ locale });

    test(`a newcomer to ${game} in ${locale} asks for each thing once, before the app starts`, async ({
      page,
    }) => {
      const asked: string[] = [];
      page.on('request', (request) => asked.push(request.url()));
      const counts = () => needed.map((one) => asked.filter((url) => one.test(url)).length);
      const release = await holdApp(page);
      await page.goto(`./#/${game}`, { waitUntil: 'commit' });
      await expect.poll(counts).toEqual(needed.map(() => 1));
      release();
      await expect(key(page, 'a').or(page.getByRole('textbox')).first()).toBeVisible();
      expect(counts()).toEqual(needed.map(() => 1));
    });
  });
}

test('a first line of English needs no further code, and outlasts a reload at once', async ({
  page,
}) => {
  await open(page, 'adventure');
  await page.route(/\.js$/, (route) => route.abort());
  await command(page, 'please walk east', 'pick the key up');
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('log')).toContainText('Taken.');
});

test.describe('in French', () => {
  test.use({ locale: 'fr', serviceWorkers: 'block' });
  const LATER_TEXTS = /translations\/fr\.later/;

  test('a game needs none of the other pages’ texts, and those pages wait for them', async ({
    page,
  }) => {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(LATER_TEXTS, (route) => released.then(() => route.continue()));
    await open(page, 'twogg');
    await expect(button(page, 'Arrêter')).toBeVisible();
    const code = page.waitForResponse(/lists-page/);
    await page.goto('./#/lists');
    await code;
    release();
    await expect(button(page, 'Enregistrer')).toBeVisible();
  });

  test('a page whose texts fail says so, and opens at the next try', async ({ page }) => {
    await page.route(LATER_TEXTS, (route) => route.abort());
    await page.goto('./#/lists');
    await expect(button(page, 'Réessayer')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Réessayer').click();
    await expect(button(page, 'Enregistrer')).toBeVisible();
  });
});

test('no script words a text as it loads, which may be before its translation has come', async ({
  page,
}) => {
  // With Save-Data the page loads no other page ahead.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await open(page, 'adventure');
  const scripts = readdirSync('dist/web/browser').filter((name) => /-[\da-f]{8}\.js$/.test(name));
  expect(scripts.length).toBeGreaterThan(20);
  const worded = await page.evaluate(async (names) => {
    const texts: string[] = [];
    Object.assign(globalThis, { $localize: (parts: string[]) => texts.push(parts.join('…')) });
    await Promise.all(names.map((name) => import(new URL(name, location.href).href)));
    return texts;
  }, scripts);
  expect(worded).toEqual([]);
});
