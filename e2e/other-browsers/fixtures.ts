import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { type RunningServer, startWordhoard } from '../support/servers';
import { type Browser, startFirefox, startWebKit } from './browsers';
import { Tab } from './tab';

const STARTERS = { webkit: startWebKit, firefox: startFirefox };

export interface Options {
  engine: keyof typeof STARTERS;
}

export const test = base.extend<
  { tab: Tab; newSite: (start?: () => Promise<RunningServer>) => Promise<string> },
  Options & { running: Browser }
>({
  engine: ['webkit', { option: true, scope: 'worker' }],
  running: [
    async ({ engine }, use) => {
      // A proxy that hangs up keeps the browser from every other host.
      const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      await once(proxy.unref(), 'listening');
      const browser = await STARTERS[engine]((proxy.address() as AddressInfo).port);
      await use(browser);
      await browser.stop();
      proxy.close();
    },
    { scope: 'worker' },
  ],
  // Each has its own port, and so its own storage, as another person's phone would.
  newSite: [
    async ({}, use) => {
      const servers: RunningServer[] = [];
      await use(async (start = startWordhoard) => {
        servers.push(await start());
        return servers.at(-1)!.url;
      });
      await Promise.all(servers.map((server) => server.stop()));
    },
    // It is set up first, so that the servers outlast the page.
    { auto: true },
  ],
  tab: async ({ running }, use, info) => {
    const tab = new Tab(running);
    await use(tab);
    expect.soft(await tab.takeErrors(), 'errors in the page').toEqual([]);
    // Only after a failure, since WebKit's driver can hang on the screenshot of a still page.
    if (info.status !== info.expectedStatus)
      await writeFile(info.outputPath('last.png'), await running.driver.takeScreenshot(), 'base64');
    await running.driver.get('about:blank');
    // Leaving cuts requests short, which is no fault of the next test.
    await running.takeErrors();
  },
});

export { expect };
