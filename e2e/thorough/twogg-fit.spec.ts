import type { Page } from '@playwright/test';
import {
  expectAccessible,
  fixWords,
  hintButton,
  open,
  overflow,
  tapLetters,
} from '../support/play';
import { expect, test } from '../support/site';

const SCREENS = [
  { width: 720, height: 340 },
  { width: 700, height: 500 },
  { width: 360, height: 640 },
];

const places = (page: Page) => page.getByRole('list', { name: 'The word' }).getByRole('listitem');

/** The parts of the game that are off the screen or under another part. */
function hiddenParts(page: Page) {
  const parts = 'button, a, [role=listitem]:not(.space), [role=status], h2, p, app-balloonist';
  return page
    .getByRole('main')
    .locator(parts)
    .evaluateAll((all) =>
      all
        .filter((part) => {
          const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
          if (height === 0) return false;
          const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
          return !isInside || !part.contains(onTop);
        })
        .map(({ textContent }) => textContent),
    );
}

async function expectWhole(page: Page) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const size = `${screen.width}×${screen.height}`;
    expect(await overflow(page), size).toEqual({ across: 0, down: 0 });
    expect(await hiddenParts(page), size).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await overflow(page)).across).toBe(0);
}

/** How many letters stand on each line of the board. */
async function lines(page: Page) {
  const tops = await places(page)
    .filter({ hasNotText: 'space' })
    .evaluateAll((all) => all.map((place) => place.getBoundingClientRect().top));
  return [...new Set(tops)].map((line) => tops.filter((top) => top === line).length);
}

test('the game is whole on small screens, from its start to its end', async ({ page }) => {
  await fixWords(page, 'chocolate cake');
  await open(page, 'twogg');
  await expectWhole(page);

  await tapLetters(page, 'cz');
  await hintButton(page).click();
  await expect(page.getByRole('group', { name: 'Hints' })).toContainText('Meaning');
  await expectWhole(page);

  await tapLetters(page, 'holatek');
  await expect(page.getByRole('link', { name: 'Today’s daily' })).toBeVisible();
  await expectWhole(page);
  await expectAccessible(page);
});

for (const [word, letters] of [
  ['chocolate ice cream', [9, 8]],
  ['telecommunications act', [18, 3]],
  ['pneumonoultramicroscopicsilico', [21, 9]],
] as const) {
  test(`“${word}” has lines of ${letters.join(' and ')} letters at 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await fixWords(page, word);
    await open(page, 'twogg');
    expect(await lines(page)).toEqual(letters);
    expect((await overflow(page)).across).toBe(0);
  });
}

test('the word and its meaning show even if no more code can be loaded', async ({ page }) => {
  await fixWords(page, 'jazz');
  await open(page, 'twogg');
  await page.route('**/*.js', (route) => route.abort());
  await tapLetters(page, 'jaz');
  await expect(page.locator('app-outcome')).toContainText(/jazz.*What the test means/);
  await expect(page.locator('app-outcome .strip')).toHaveCount(0);
});
