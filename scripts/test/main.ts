// `npm test`: Jest, then the users' journeys in a browser, then one line with the total.

import type { ChildProcess } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { counted } from '@engine/phrases';
import { parseJson } from '@engine/formats/format';
import { findBrowser } from '../../e2e/support/browser';
import { findNginx } from '../../e2e/support/nginx';
import { startTool, succeeds } from '../tools';
import {
  type JestReport,
  type PlaywrightReport,
  type Run,
  sum,
  type Tally,
  tallyJest,
  tallyPlaywright,
} from './tally';

/** In the title of each test that starts nginx. */
const NEEDS_NGINX = '@nginx';

async function runWithReport<Report>(start: (file: string) => ChildProcess): Promise<Run<Report>> {
  const folder = await mkdtemp(path.join(tmpdir(), 'wordhoard-report-'));
  const file = path.join(folder, 'report.json');
  const succeeded = await succeeds(start(file));
  const report = parseJson(await readFile(file, 'utf8').catch(() => '')) as Report | undefined;
  await rm(folder, { recursive: true });
  return { succeeded, report };
}

function runJest(): Promise<Run<JestReport>> {
  // Jest sets NODE_ENV only where it is unset.
  const env = { NODE_ENV: 'test' };
  return runWithReport((file) => startTool('jest', ['--json', '--outputFile', file], { env }));
}

function runPlaywright(...args: string[]): Promise<Run<PlaywrightReport>> {
  return runWithReport((file) =>
    startTool('playwright', ['test', '--project=journeys', '--reporter=list,json', ...args], {
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    }),
  );
}

/** Lists the browser tests that the filter picks, and says why they don't run. */
async function skipBrowserTests(reason: string, ...filter: string[]): Promise<Tally> {
  const listing = await runPlaywright('--list', ...filter);
  const skipped = listing.report?.stats.skipped ?? 0;
  console.error(`\nSkipped the ${counted(skipped, 'browser test')} listed above. ${reason}`);
  if (!/^(true|1)$/i.test(process.env['CI'] ?? '')) return tallyPlaywright(listing);
  console.error('Under CI=true, a skipped test is a failure.');
  return sum(tallyPlaywright(listing), { passed: 0, failed: skipped });
}

async function runBrowserTests(): Promise<Tally> {
  const [browser, nginx] = [findBrowser(), findNginx()];
  if (!browser.ok) {
    return skipBrowserTests(nginx.ok ? browser.error : `${browser.error}\n${nginx.error}`);
  }
  if (nginx.ok) return tallyPlaywright(await runPlaywright());
  const others = tallyPlaywright(await runPlaywright('--grep-invert', NEEDS_NGINX));
  return sum(others, await skipBrowserTests(nginx.error, '--grep', NEEDS_NGINX));
}

const unitTests = tallyJest(await runJest());
const browserTests = await runBrowserTests();

const { passed, failed } = sum(unitTests, browserTests);
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
