import type { Locator } from '@playwright/test';
import {
  button,
  expectAccessible,
  fixWords,
  guess,
  guessBox,
  guesses,
  key,
  open,
  overflow,
  shown,
  status,
} from '../support/play';
import { expect, test } from '../support/site';

const FIVE = ['mountain', 'computer', 'alphabet', 'fairways', 'dogsbody'];

async function expectInView(...parts: Locator[]) {
  for (const part of parts)
    for (const one of await part.all()) await expect(one).toBeInViewport({ ratio: 0.99 });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a game is won by taps alone, and the device’s keyboard waits to be asked', async ({
    page,
  }) => {
    await fixWords(page, 'jazz');
    await open(page, 'wordle');
    for (const letter of 'bigx') await key(page, letter).tap();
    await button(page, 'Backspace').tap();
    await button(page, 'Enter').tap();
    await expect(key(page, 'b')).toHaveAccessibleName('B, out for certain');
    await expect(guessBox(page)).not.toBeFocused();
    await expect(guessBox(page)).toHaveAttribute('inputmode', 'none');
    const { width, height } = (await key(page, 'q').boundingBox())!;
    expect([width >= 32, height >= 44]).toEqual([true, true]);

    await button(page, 'Use this device’s keyboard').tap();
    await expect(guessBox(page)).toBeFocused();
    await expect(guessBox(page)).not.toHaveAttribute('inputmode');
    await button(page, 'Use this device’s keyboard').tap();
    for (const letter of 'jazz') await key(page, letter).tap();
    await button(page, 'Guess').tap();
    await expect(status(page)).toHaveText('You won in 2 guesses! The word was jazz.');
    await expectAccessible(page);
  });

  test('five guesses, the draft and the keys are in view together, and the game is whole', async ({
    page,
  }) => {
    await fixWords(page, 'jazz', 'science');
    await open(page, 'wordle');
    await button(page, 'New game').tap();
    await expect(shown(page, 'The last word was jazz')).toBeVisible();
    await guess(page, ...FIVE);
    await guessBox(page).fill('mountains');
    await expect(shown(page, /^Can’t be the word/)).toBeVisible();
    await expectInView(guesses(page));
    for (const [width, height] of [
      [360, 640],
      [720, 340],
      [700, 500],
    ] as const) {
      await page.setViewportSize({ width, height });
      const ends = ['q', 'p', 'm'].map((letter) => key(page, letter));
      await expectInView(guesses(page).last(), guessBox(page), ...ends, button(page, 'New game'));
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    }
    await guess(page, 'science');
    await page.setViewportSize({ width: 720, height: 340 });
    await expectInView(guesses(page).last(), status(page), button(page, 'New game'));
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  });
});

test('by keyboard alone a letter is marked and a game won', async ({ page }) => {
  const tabTo = async (control: Locator, key = 'Tab') => {
    while (!(await control.evaluate((one) => one === document.activeElement)))
      await page.keyboard.press(key);
    await page.keyboard.press('Enter');
  };
  await fixWords(page, 'jazz');
  await open(page, 'wordle');
  await page.keyboard.type('maze\n');
  await expect(status(page)).toHaveText('maze: 2 in the word, 2 in place, right length.');
  await tabTo(button(page, 'Mark'));
  await tabTo(key(page, 'm'), 'Shift+Tab');
  await expect(key(page, 'm')).toHaveAccessibleName('M, in');
  await page.keyboard.type('jazz\n');
  await expect(status(page)).toHaveText('You won in 2 guesses! The word was jazz.');
});
