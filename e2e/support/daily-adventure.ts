import { expect, type Page } from '@playwright/test';
import { command, commandBox, saved } from './play';

const MAX_HINTS = 400;

export const outcome = (page: Page) => page.getByRole('region', { name: 'Your result' });

/** Asks for hints, and types what they put in quotes, so it knows nothing of the day's story. */
export async function followHints(page: Page, date: string, moves = Infinity) {
  await expect(commandBox(page)).toBeVisible();
  const newest = page.getByRole('log').locator('app-transcript-batch > *').last();
  for (let hints = 0; hints < MAX_HINTS; hints++) {
    await command(page, 'hint');
    const { session } = await saved(page, `adventure.daily.${date}`);
    const asked = session.entries.findLastIndex(([, typed]: unknown[]) => typed === 'hint');
    await expect(page.getByRole('log').locator('app-transcript-batch > *')).toHaveCount(asked + 2);
    const line = /(?:Type|but) “(.+?)”/.exec(await newest.innerText())?.[1];
    if (!line) continue;
    await command(page, line);
    const { tally, wonAt } = await saved(page, `adventure.daily.${date}`);
    if (wonAt || tally.moves >= moves) return;
  }
  throw new Error(`${MAX_HINTS} hints did not win the story of ${date}.`);
}
