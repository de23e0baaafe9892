import { expect, test } from '@playwright/test';
import { expectAccessible, shown } from '../support/play';
import { startWordhoard } from '../support/servers';

/** The games' background in each theme. */
const PAPERS = [
  ['light', 'rgb(247, 240, 225)'],
  ['dark', 'rgb(28, 24, 20)'],
] as const;

for (const [basePath, address, width] of [
  ['/', 'api/docs', 1200],
  ['/yourid/hw9', 'api/docs/', 320],
] as const) {
  test(`the API can be tried under ${basePath}, ${width} px wide`, async ({ page }) => {
    test.slow();
    const server = await startWordhoard(['--base-path', basePath]);
    // Chromium reports a breach of the content security policy in the console.
    const faults: string[] = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !url.startsWith('data:')) faults.push(url);
    });
    const expectUsable = async () => {
      await expectAccessible(page);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
        width,
      );
    };

    try {
      await page.setViewportSize({ width, height: 800 });
      await page.goto(server.url + address);
      await expect(page.getByRole('heading', { name: /Wordhoard API/ })).toBeVisible();
      await expectUsable();

      await shown(page, 'One random word').click();
      await page.getByRole('textbox', { name: 'length', exact: true }).fill('7');
      await page.getByRole('listbox', { name: 'familiarity' }).selectOption(['child', 'everyday']);
      await page.getByRole('button', { name: 'Execute' }).click();
      await expect(page.locator('.live-responses-table')).toContainText('"length": 7');
      await expect(page.locator('.request-url')).toContainText('familiarity=child,everyday');
      await shown(page, 'One list with all its words').click();
      await expect(page.getByRole('textbox', { name: 'id', exact: true })).toHaveValue('english');
      await page.getByRole('tab', { name: 'Schema' }).last().click();
      await expectUsable();

      for (const [colorScheme, paper] of PAPERS) {
        await page.emulateMedia({ colorScheme });
        // A button that faded to the other theme would pass through too little contrast.
        expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
        await expect(page.locator('body')).toHaveCSS('background-color', paper);
      }
      expect(faults).toEqual([]);
    } finally {
      await server.stop();
    }
  });
}
