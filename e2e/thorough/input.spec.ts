import {
  button,
  fixWords,
  guess,
  guessBox,
  guesses,
  key,
  open,
  saved,
  savedWord,
  shown,
  status,
} from '../support/play';
import { expect, test } from '../support/site';

test.beforeEach(({ page }) => fixWords(page, 'science', 'jazz'));

test('shortcuts go to the browser', async ({ page }) => {
  await open(page, 'twogg');
  const notPrevented = await page.evaluate(() =>
    [
      { key: 'r', ctrlKey: true },
      { key: 'y', ctrlKey: true },
      { key: 'c', metaKey: true },
    ].map((press) =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true }),
      ),
    ),
  );
  expect(notPrevented).toEqual([true, true, true]);
  expect((await saved(page, 'twogg.free')).guesses).toEqual([]);
});

test('typing in a dialog or another field makes no guess', async ({ page }) => {
  await open(page, 'twogg');
  await button(page, 'How to play').click();
  await page.keyboard.press('s');
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Difficulty' }).press('q');
  expect((await saved(page, 'twogg.free')).guesses).toEqual([]);
});

test('Enter after a click presses nothing again', async ({ page }) => {
  await open(page, 'twogg');
  await button(page, 'New game').click();
  await expect(status(page)).toContainText('4 letters');
  await page.keyboard.press('Enter');
  await key(page, 'q').click();
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Q is a miss. 7 balloons left.');
  await expect(shown(page, 'The last word was science')).toBeVisible();
});

test('Enter twice, or held down, is one guess whose result stays', async ({ page }) => {
  await open(page, 'wordle');
  for (const [word, result] of [
    ['computer', '2 in the word, 1 in place, too long'],
    ['science', 'You won in 2 guesses'],
  ] as const) {
    await guessBox(page).fill(word);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.press('Enter');
    await expect(status(page)).toContainText(result);
  }
  await expect(guesses(page)).toHaveCount(2);
});

test('keys work by their character, wherever they are', async ({ page }) => {
  await open(page, 'twogg');
  await page.locator('body').dispatchEvent('keydown', { key: 'z', code: 'KeyY' });
  await page.locator('body').dispatchEvent('keydown', { key: 'É', code: 'Digit2' });
  expect((await saved(page, 'twogg.free')).guesses).toEqual(['z', 'e']);
  await open(page, 'wordle');
  await guessBox(page).fill('stone');
  await page.keyboard.press('NumpadEnter');
  await expect(guesses(page)).toHaveCount(1);
});

test('a phone’s capital and space are ignored, and its corrections are off', async ({ page }) => {
  await open(page, 'wordle');
  await expect(guessBox(page)).toHaveAttribute('autocorrect', 'off');
  await expect(guessBox(page)).toHaveAttribute('spellcheck', 'false');
  await guess(page, 'Science ');
  await expect(status(page)).toContainText('You won');
});

test('a refused guess says why and stays in the box', async ({ page }) => {
  await open(page, 'wordle');
  await guess(page, 'r2d2');
  await expect(status(page)).toContainText('“2” is not a letter');
  await expect(guessBox(page)).toHaveValue('r2d2');
});

test('keys are big, and two taps don’t zoom, though a pinch does', async ({ page }) => {
  await open(page, 'twogg');
  await expect(key(page, 'a')).toHaveCSS('touch-action', 'manipulation');
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute(
    'content',
    /user-scalable|maximum-scale/,
  );
  const { width, height } = (await key(page, 'a').boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});

test('a late word never replaces a game in progress', async ({ page, context }) => {
  await open(page, 'twogg');
  const other = await context.newPage();
  await open(other, 'twogg');
  await page.route(/api\/word/, async (route) => {
    await key(other, 's').click();
    await expect(key(page, 's')).toHaveAccessibleName('S, hit');
    await route.fallback();
  });
  await button(page, 'New game').click();
  await expect(status(page)).toContainText('S is a hit');
  expect(await savedWord(page, 'twogg.free')).toBe('science');
});
