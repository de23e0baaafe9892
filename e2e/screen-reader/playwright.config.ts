import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/screen-reader',
  // Only one Orca can run for a user.
  workers: 1,
  retries: 0,
  // These only catch a hang, on a machine that may be slow.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
});
