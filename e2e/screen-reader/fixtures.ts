import { chromium } from '@playwright/test';
import { programPath } from '../support/programs';
import { test as base } from '../support/site';
import { type Desktop, startDesktop } from './desktop';
import { Listener } from './listener';

export const test = base.extend<{ listener: Listener }, { desktop: Desktop }>({
  desktop: [
    async ({}, use) => {
      const desktop = await startDesktop();
      await use(desktop);
      await desktop.stop();
    },
    { scope: 'worker' },
  ],
  context: async ({ desktop, baseURL }, use) => {
    const context = await chromium.launchPersistentContext('', {
      executablePath: programPath('WINDOWED_CHROME_BIN'),
      headless: false,
      env: desktop.env,
      baseURL,
      viewport: null,
      serviceWorkers: 'block',
      args: [
        // With no address bar, every key goes to the page.
        '--kiosk',
        '--force-renderer-accessibility',
        '--enable-speech-dispatcher',
        '--disable-gpu',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    });
    await use(context);
    await context.close();
  },
  page: async ({ context, listener }, use) => {
    const page = context.pages()[0]!;
    await listener.findsWindow();
    await page.bringToFront();
    await use(page);
    // Nothing more was said after the test's last check.
    await listener.press('Shift_L');
    await listener.hears();
  },
  // It is set up first, so that it hears the browser open.
  listener: [({ desktop }, use) => use(new Listener(desktop)), { auto: true }],
});

export { expect } from '@playwright/test';
