import { type BrowserContext, type Page, test as base } from '@playwright/test';
import { startStaticHost, startWordhoard } from './servers';

export const SITE_FOLDER = 'dist/web/browser';
export const SUBPATH = '/yourid/hw9/';

/** Pages open on `wordhoard serve`, unless a test asks for the static host. */
export const test = base.extend<
  { host: 'server' | 'static'; newProfile: () => Promise<Page> },
  { serverUrl: string; staticUrl: string }
>({
  host: ['server', { option: true }],
  serverUrl: [
    async ({}, use) => {
      const server = await startWordhoard();
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  staticUrl: [
    async ({}, use) => {
      const server = await startStaticHost(SITE_FOLDER, SUBPATH);
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  // Another person's browser, or another phone.
  newProfile: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      contexts.push(await browser.newContext());
      return contexts.at(-1)!.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  baseURL: ({ host, serverUrl, staticUrl }, use) => use(host === 'server' ? serverUrl : staticUrl),
});

export { expect } from '@playwright/test';
