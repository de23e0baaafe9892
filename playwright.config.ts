import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/support/browser';
import { INSECURE_HOST, SECURE_HOST } from './e2e/support/servers';

const browser = findBrowser();
// Listing the tests needs no browser, and is how `npm test` says what it skipped.
if (!browser.ok && !process.argv.includes('--list')) throw new Error(browser.error);

const DISABLED_FEATURES = [
  // The address bar's pop-ups and a spare renderer are pages too, and would load with every test.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'PreloadTopChromeWebUI',
    'SpareRendererForSitePerProcess',
    'WebUIReloadButton',
  ],
  // The flag replaces Playwright's own, so these repeat what it turns off.
  ...[
    'AimEnabled',
    'AvoidCorsURLLoaderRestartOnRedirect',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsFirstBalancedModeAutoEnable',
    'HttpsUpgrades',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PaintHolding',
    'PreconnectToSearch',
    'ThirdPartyStoragePartitioning',
  ],
];

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    { name: 'journeys', testDir: 'e2e/journeys' },
    { name: 'thorough', testDir: 'e2e/thorough' },
  ],
  fullyParallel: true,
  // One more than a small machine has cores, since tests also wait for timers and servers.
  workers: 3,
  retries: 0,
  // These only catch a hang, on a machine that may be slow. Speed is the benchmark's business.
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 640 },
    // It would hide requests from `page.route`. The offline tests allow it.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: browser.ok ? browser.value : undefined,
      args: [
        '--disable-gpu',
        '--disable-quic',
        `--disable-features=${DISABLED_FEATURES.join()}`,
        // No other name resolves, so a stray click can't reach another host.
        `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP ${SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    },
  },
});
