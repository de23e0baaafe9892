import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { abandonGame, button, giveUp, guess, status, tapLetters } from './support/play';
import { seenAfterUndo, seenRound, seenStatistics, seenStory, visit } from './support/seen';
import { expect, test } from './support/site';

interface Seen {
  rounds: Record<string, object>;
  statistics: Record<string, Record<string, string[]>>;
  stories: Record<string, { opened: object; undone: object }>;
}

const FOLDER = 'e2e/fixtures/release-1';
const fixture = (name: string) => JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'));
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setSystemTime('2026-12-25T12:00:00Z'));

async function fillStorage(page: Page, profile: string) {
  await page.goto('api/health');
  await page.evaluate((items) => Object.assign(localStorage, items), fixture(`${profile}/storage`));
}

async function importBackup(page: Page, profile: string) {
  // A game that is under way is kept by an import, and this address starts none that a profile has.
  await visit(page, fixture('links').twogg);
  await button(page, 'Statistics').click();
  await page.getByLabel('Import').setInputFiles(`${FOLDER}/${profile}/backup.json`);
  await expect(page.getByText('Imported.')).toBeVisible();
}

async function expectSeen(page: Page, { rounds, statistics, stories }: Seen) {
  const expectAt = async (route: string, read: (page: Page) => Promise<object>, seen: object) => {
    await page.goto(`./#/${route}`);
    await expect.poll(() => read(page), { message: route, intervals: [30] }).toEqual(seen);
    await expect(page.getByRole('alert')).toHaveCount(0);
  };
  for (const [route, round] of Object.entries(rounds)) {
    // The first release put the label “Letter” before a hint that has that word in it.
    const hints = round.hints.map((hint) => hint.replace(/^Letter (?=.*letter)/i, ''));
    await expectAt(route, seenRound, { ...round, hints });
    const kinds = statistics[route];
    if (kinds) expect(await seenStatistics(page, Object.keys(kinds))).toEqual(kinds);
  }
  for (const [route, { opened, undone }] of Object.entries(stories)) {
    await expectAt(route, seenStory, opened);
    expect(await seenAfterUndo(page)).toEqual(undone);
  }
}

async function expectSettings(page: Page) {
  await visit(page, 'twogg');
  await expect(page.getByLabel('Difficulty')).toHaveValue(/hard/);
  await visit(page, 'wordle');
  await button(page, 'Settings').click();
  for (const name of ['Assist', 'Real words only', 'Fully evil'])
    await expect(page.getByRole('checkbox', { name })).toBeChecked();
  await expect(page.getByLabel('Shortest word').locator(':checked')).toHaveText('5 letters');
  await expect(page.getByLabel('Longest word').locator(':checked')).toHaveText('7 letters');
}

async function expectListToGoOn(page: Page) {
  await abandonGame(page);
  await expect(page.getByText('Word 3 of 3')).toBeVisible();
  await giveUp(page);
  await expect(page.getByRole('heading', { name: 'crème brûlée' })).toBeVisible();
  await visit(page, 'lists');
  await expect(page.getByRole('heading', { name: 'Woche 1: Größe' })).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Edit').click();
  for (const entry of [/café.+Where coffee/, /straße.+A street/, /crème brûlée.+A burnt/])
    await expect(page.getByRole('textbox', { name: 'Words' })).toHaveValue(entry);
}

for (const [source, restore] of [
  ['storage', fillStorage],
  ['a backup', importBackup],
] as const) {
  for (const [profile, expectMore] of [
    ['under-way'],
    ['finished'],
    ['evil-and-stories', expectSettings],
    ['own-list', expectListToGoOn],
  ] as const) {
    test(`the first release’s profile “${profile}” opens whole from ${source}`, async ({
      page,
    }) => {
      await restore(page, profile);
      await page.goto('about:blank');
      await expectSeen(page, fixture(`${profile}/seen`));
      await expectMore?.(page);
    });
  }
}

test('the first release’s links carry their words', async ({ page }) => {
  const links = fixture('links');
  await visit(page, links.twogg);
  await tapLetters(page, 'jaz');
  await expect(status(page)).toContainText('You won');
  await visit(page, links.wordle);
  await guess(page, 'zorble');
  await expect(page.getByRole('heading', { name: 'zorblé' })).toBeVisible();
  await visit(page, links.list);
  await expect(page.getByRole('heading', { name: 'Woche 1: Größe' })).toBeVisible();
  await button(page, 'Play Wordle').click();
  await expect(page.getByText('Word 1 of 3')).toBeVisible();
  await giveUp(page);
  await expect(page.getByRole('heading', { name: /^(café|straße|crème brûlée)$/ })).toBeVisible();
});

test('a browser passes on the first release’s odd addresses intact', async ({ page }) => {
  await fillStorage(page, 'evil-and-stories');
  for (const [route, title] of [
    ['%', 'Wordhoard'],
    ['(a:b)', 'Wordhoard'],
    ['/twogg', 'TWoGG'],
    ['wordle/x?x=1', 'Wordle'],
    ['adventure/own%2Fmy%20castle%20(1)', 'Cliff'],
  ] as const) {
    await visit(page, route);
    await expect(heading(page), `#/${route}`).toContainText(title);
  }
});

test('links, the address bar and a shared link keep index.html', async ({ page, staticUrl }) => {
  const index = `${staticUrl}index.html`;
  // This host has no directory index.
  await page.route(staticUrl, (route) => route.fulfill({ status: 404 }));
  await page.goto(index);
  const link = page.getByRole('link', { name: 'TWoGG', exact: true });
  await expect(link).toHaveJSProperty('href', `${index}#/twogg`);
  await link.click();
  await expect(page).toHaveURL(`${index}#/twogg`);
  await page.reload();
  await tapLetters(page, 'e');
  await giveUp(page);
  await button(page, 'Share').click();
  const shared = await page.getByRole('textbox', { name: 'Your result' }).inputValue();
  expect(
    shared
      .split('\n')
      .at(-1)
      ?.replace(/[^/]+$/, 'CODE'),
  ).toBe(`${index}#/twogg/challenge/CODE`);
});
