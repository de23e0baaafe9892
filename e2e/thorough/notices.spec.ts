// Angular collects the notices. These tests find the bundled packages by other means.

import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { button } from '../support/play';
import { expect, test } from '../support/site';

const SOURCE = 'apps/web/src';

async function bundledPackages() {
  const workers = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.worker.ts'),
  );
  const { metafile } = await build({
    entryPoints: ['main.ts', ...workers].map((file) => `${SOURCE}/${file}`),
    bundle: true,
    format: 'esm',
    loader: { '.md': 'text', '.yaml': 'text' },
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const names = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  return [...new Set(names)];
}

test.use({ host: 'static' });

test('the credits lead to a notice for each package in the page and its workers', async ({
  page,
}) => {
  const packages = await bundledPackages();
  // Only workers use the first two, and the last is the service worker's code.
  expect(packages).toEqual(
    expect.arrayContaining(['yaml', 'papaparse', '@angular/service-worker']),
  );

  await page.goto('./');
  await button(page, 'Credits').click();
  // A click this soon can land where “Credits” was, and be dropped as a double tap.
  await page.getByRole('link', { name: 'Read the libraries’ notices' }).press('Enter');
  const notices = (await page.locator('pre').innerText()).split(/^Package: /m);
  // Angular misses a licence in Markdown, which is kept with the other notices.
  const others = await (await page.request.get('data/licences.txt')).text();
  notices.push(...others.split(/^-{80}\n\n/m));
  const hasNotice = (name: string) =>
    notices.some((notice) => notice.startsWith(`${name}\n`) && /copyright/i.test(notice));
  expect(packages.filter((name) => !hasNotice(name))).toEqual([]);
});

test('the credits lead to the notices of WordNet 3.1 and pako', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Credits').click();
  await page.getByRole('link', { name: 'Read the licences' }).click();
  await expect(page.locator('pre')).toContainText('WordNet 3.1 Copyright 2011 by Princeton');
  await expect(page.locator('pre')).toContainText('pako');
  await expect(page.locator('pre')).not.toContainText('WordNet 3.0');
});
