import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { startStaticHost } from './servers';

const COURSE = '<iframe src="about:blank" name="game" width="340" height="600"></iframe>';

/** A learning platform: another origin, with a page that holds a frame. */
export async function startPlatform() {
  const folder = await mkdtemp(path.join(tmpdir(), 'wordhoard-platform-'));
  await writeFile(path.join(folder, 'index.html'), COURSE);
  const host = await startStaticHost(folder, '');

  async function embed(page: Page, site: string) {
    await page.goto(host.url);
    const frame = page.locator('iframe');
    await frame.evaluate((element, src) => element.setAttribute('src', src), `${site}#/wordle`);
    return frame.contentFrame();
  }

  return {
    url: host.url,
    origin: new URL(host.url).origin,
    /** Makes a guess in the frame, and gives the frame. */
    async play(page: Page, site: string) {
      const frame = await embed(page, site);
      const box = frame.getByRole('textbox', { name: 'Your guess' });
      await box.fill('stone');
      await box.press('Enter');
      await expect(frame.getByRole('list', { name: 'Guesses' })).toContainText(/stone/i);
      return frame;
    },
    async expectRefused(page: Page, site: string) {
      const refusal = page.waitForEvent('requestfailed', (one) => one.url().startsWith(site));
      await embed(page, site);
      expect((await refusal).failure()?.errorText).toBe('net::ERR_BLOCKED_BY_RESPONSE');
    },
    async stop() {
      await host.stop();
      await rm(folder, { recursive: true });
    },
  };
}
