// Reads what a player sees of a saved game, by roles and names alone.

import { expect, type Locator, type Page } from '@playwright/test';
import { button, command, guesses, status } from './play';

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
const textsOf = async (part: Locator) => (await part.allTextContents()).map(tidy);
const inMain = (page: Page) => page.getByRole('main');

export async function seenRound(page: Page) {
  const keys = inMain(page).getByRole('button', { name: /^., (hit|miss)/ });
  return {
    edition: await textsOf(inMain(page).getByText(/^(Evil|Daily #\d+|Word \d+ of \d+)/)),
    board: await textsOf(page.getByRole('list', { name: 'The word' }).getByRole('listitem')),
    keys: await keys.evaluateAll((all) => all.map((key) => key.getAttribute('aria-label'))),
    guesses: await textsOf(guesses(page)),
    status: await textsOf(status(page)),
    hints: await textsOf(page.getByRole('group', { name: 'Hints' }).getByRole('paragraph')),
    word: await textsOf(inMain(page).getByRole('heading', { level: 2 })),
    hintsUsed: await textsOf(inMain(page).getByText(/^(No hints|\d+ hints? used)$/)),
  };
}

export async function seenStory(page: Page) {
  return {
    title: await textsOf(page.getByRole('heading', { level: 1 })),
    transcript: await textsOf(page.getByRole('log').locator('p')),
    carried: await textsOf(page.getByRole('region', { name: 'Inventory' }).getByRole('button')),
  };
}

export async function seenAfterUndo(page: Page) {
  await command(page, 'undo');
  await expect(
    page
      .getByRole('log')
      .locator('p')
      .filter({ hasText: /undone/ }),
  ).not.toHaveCount(0);
  return seenStory(page);
}

/** The figures, the histogram and the recent words of each kind of game. */
export async function seenStatistics(page: Page, kinds: readonly string[]) {
  const dialog = page.getByRole('dialog');
  const seen: Record<string, string[]> = {};
  await button(page, 'Statistics').click();
  for (const kind of kinds) {
    await dialog.getByRole('radio', { name: kind, exact: true }).check();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const parts = dialog.getByRole('definition').or(dialog.getByRole('row'));
    seen[kind] = await textsOf(parts.or(dialog.getByRole('listitem')));
  }
  await button(page, 'Close').click();
  return seen;
}

/** Loads an address afresh, and waits for its page. */
export async function visit(page: Page, route: string) {
  await page.goto('about:blank');
  await page.goto(`./#/${route}`);
  await expect(inMain(page)).toBeVisible();
}
