import type { Page } from '@playwright/test';
import {
  button,
  expectAccessible,
  guess,
  guessBox,
  guesses,
  hintButton,
  key,
  open,
  overflow,
  shown,
  solverMove,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

const MEANING = 'A light in a clear case that keeps off the wind and rain, with a handle on top';
const SCREENS = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
  { width: 720, height: 340 },
];

const hints = (page: Page) => page.getByRole('group', { name: 'Hints' });

async function takeHints(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await hintButton(page).click();
    await expect(hints(page)).toContainText(text);
  }
}

test.beforeEach(async ({ page }) => {
  await page.route(/\/api\/word(\?|$)/, (route) =>
    route.fulfill({ json: { word: 'lantern', definition: MEANING, list: 'english' } }),
  );
});

test('three hints leave the last guess, the newest hint and the keys in view', async ({ page }) => {
  await open(page, 'wordle');
  await guess(page, 'mist', 'crowd');
  await takeHints(page, MEANING, 'Letter 1 is L.');
  await solverMove(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const parts = [guesses(page).last(), shown(page, /Try “/), guessBox(page), hintButton(page)];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  }
  await expectAccessible(page);
});

test('three hints leave TWoGG’s word and keys in view', async ({ page }) => {
  await open(page, 'twogg');
  await takeHints(page, MEANING, 'the letter L.');
  await tapLetters(page, 'l');
  await solverMove(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const word = page.getByRole('list', { name: 'The word' });
    const parts = [word, shown(page, /Try “/), key(page, 'z'), button(page, 'Give up')];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  }
});
