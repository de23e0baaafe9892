import { definitionOf } from '../support/definitions';
import {
  button,
  expectAccessible,
  fixWords,
  giveUp,
  guess,
  open,
  overflow,
  shown,
} from '../support/play';
import { expect, test } from '../support/site';

test('a guess in the review shows its meaning, by keyboard and on a small screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await fixWords(page, 'science');
  await open(page, 'wordle');
  await guess(page, 'ate', 'q'.repeat(40));
  await giveUp(page);
  await button(page, 'Review').click();
  const word = button(page, 'ate');
  await word.press('Enter');
  await expect(word).toHaveAttribute('aria-expanded', 'true');
  await expect(shown(page, 'past tense of “eat”')).toBeVisible();
  await expect(shown(page, definitionOf('eat'))).toBeVisible();
  const { width, height } = (await word.boundingBox())!;
  expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
  await button(page, 'q'.repeat(40)).click();
  await expect(shown(page, 'has no definition')).toBeInViewport();
  expect((await overflow(page)).across).toBe(0);
  await expectAccessible(page, 'dialog[open]');
});
