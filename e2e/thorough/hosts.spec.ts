import type { Page } from '@playwright/test';
import { startPlatform } from '../support/frame';
import { button, fixWords, open, shown, tapLetters } from '../support/play';
import { INSECURE_HOST, startWordhoard } from '../support/servers';
import { expect, test } from '../support/site';

async function pasted(page: Page) {
  await page.goto('data:text/html,<textarea></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+v');
  return page.getByRole('textbox').inputValue();
}

test('another site can frame the page only once it is named', async ({ page, serverUrl }) => {
  const platform = await startPlatform();
  const [allowing, other] = await Promise.all([
    startWordhoard(['--frame-ancestors', platform.origin]),
    startWordhoard(['--frame-ancestors', 'https://learn.school.example']),
  ]);
  try {
    await platform.expectRefused(page, serverUrl);
    await platform.expectRefused(page, other.url);
    await fixWords(page, 'stone');
    const frame = await platform.play(page, allowing.url);
    await frame.getByRole('button', { name: 'Share', exact: true }).click();
    await expect(shown(frame, 'Copied.')).toBeVisible();
    expect(await pasted(page)).toContain(allowing.url);
  } finally {
    await Promise.all([platform.stop(), allowing.stop(), other.stop()]);
  }
});

test('Copy fills the clipboard on plain HTTP', async ({ page, serverUrl }) => {
  await fixWords(page, 'jazz');
  await open(page, 'twogg', serverUrl.replace('127.0.0.1', INSECURE_HOST));
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await tapLetters(page, 'qjaz');
  await button(page, 'Share').click();
  await expect(shown(page, 'Copied.')).toBeVisible();
  expect(await pasted(page)).toContain('TWoGG: won with 1 miss');
});
