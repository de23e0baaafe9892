import type { Page, Route } from '@playwright/test';
import { abandonGame, key, open, status } from '../support/play';
import { startWordhoard } from '../support/servers';
import { expect, test } from '../support/site';

async function expectNextGame(page: Page) {
  await key(page, 'e').click();
  await abandonGame(page);
  await expect(status(page)).toContainText('Pick one', { timeout: 3000 });
}

test('the games go on after the server stops', async ({ page }) => {
  const server = await startWordhoard();
  try {
    // The last of what the page fetches ahead.
    const copy = page.waitForResponse(/api\/lists$/);
    await open(page, 'twogg', server.url);
    await (await copy).finished();
    await page.waitForLoadState('networkidle');
  } finally {
    await server.stop();
  }
  await expectNextGame(page);
  await open(page, 'wordle', server.url);
  await open(page, 'adventure', server.url);
});

const failures: Record<string, (route: Route) => unknown> = {
  hangs: () => undefined,
  'is an index page': (route) => route.fulfill({ contentType: 'text/html', body: '<p>Hello' }),
};

for (const [failure, reply] of Object.entries(failures)) {
  test(`only one game asks an API that ${failure}`, async ({ page }) => {
    await open(page, 'twogg');
    let requests = 0;
    await page.route(/api\/word/, (route) => (requests++, reply(route)));
    await expectNextGame(page);
    await expectNextGame(page);
    expect(requests).toBe(1);
  });
}
