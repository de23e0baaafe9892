import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { open, shown } from './play';

/** Exports these words as the list “Our words”, to a folder of the running test. */
export function exportSite(folder: string, words: string, ...args: string[]) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const list = test.info().outputPath('Our words.txt');
  writeFileSync(list, words);
  const site = test.info().outputPath(folder);
  execFileSync(
    process.execPath,
    ['dist/cli/wordhoard.js', 'export', site, '--wordlist', list, ...args],
    { stdio: 'pipe' },
  );
  return site;
}

export const ready = (page: Page) => shown(page, 'Ready to play offline');

export async function visitOnce(page: Page, url: string) {
  await open(page, 'twogg', url);
  await page.getByRole('link', { name: 'Wordhoard home' }).click();
  await expect(ready(page)).toBeVisible({ timeout: 30_000 });
}
