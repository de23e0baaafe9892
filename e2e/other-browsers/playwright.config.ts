// Playwright only hosts these tests. It can't drive a system's own WebKit or Firefox.

import { defineConfig } from '@playwright/test';
import type { Options } from './fixtures';

export default defineConfig<object, Options>({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/other-browsers',
  projects: [
    { name: 'webkit', use: { engine: 'webkit' } },
    { name: 'firefox', use: { engine: 'firefox' } },
  ],
  workers: 2,
  retries: 0,
  // These only catch a hang, on a machine that may be slow.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
});
