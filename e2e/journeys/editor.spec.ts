import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Locator } from '@playwright/test';
import { unzipSync } from 'fflate';
import { button, command, expectAccessible, overflow, shown, status } from '../support/play';
import { startStaticHost } from '../support/servers';
import { expect, test } from '../support/site';

const STORY = `version: 2
title: The <i>Cliff</i>
summary: Down you go.
intro: Open the chest. <img src=x>
start: top
rooms:
  top: { name: Clifftop, description: Windy., exits: { south: baech } }
  beach: { name: Beach, description: Sandy. }
things:
  key: { in: top, description: Small., uses: [{ on: chest, ends: rich, text: It opens. }] }
  chest: { in: beach, kind: fixed, description: Locked. }
endings:
  rich: { outcome: won, text: Gold. }
`;

test('a story is written, mended from the editor’s messages, shared and won', async ({
  page,
  newProfile,
}) => {
  const text = page.getByRole('textbox', { name: 'Story' });
  await page.goto('./#/editor');
  await expect(status(page)).toContainText('It is fair');
  await text.fill(STORY);
  await page.getByRole('button', { name: /^Line 7: .*Did you mean "beach"/ }).click();
  await expect(text).toBeFocused();
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
  await expectAccessible(page);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowLeft');
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Backspace');
  await page.keyboard.type('e');
  await page.getByRole('option', { name: 'beach' }).click();

  await page.getByRole('button', { name: /^Dead end: .* leaves the key behind/ }).click();
  await expect(page.getByRole('log')).toContainText('Sandy.');
  await page.getByRole('radio', { name: 'Map' }).check();
  await button(page, 'Beach').click();
  await expect(text).toBeFocused();
  await page.keyboard.press('Backspace');
  await page.keyboard.type(', exits: { north: top } }');
  await expect(status(page)).toContainText('It is fair');
  await expect(shown(page, 'Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(text).toContainText('north: top');
  await expect(status(page)).toContainText('It is fair');
  expect((await overflow(page)).across).toBe(0);

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: /^The link/ }).inputValue();
  const site = page.waitForEvent('download');
  await button(page, 'Download it as a site').click();
  expect((await site).suggestedFilename()).toMatch(/cliff.*-site\.zip$/);

  const friend = await newProfile();
  await friend.goto(`${link}.`);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('The <i>Cliff</i>');
  await command(friend, 'take key', 's', 'use chest');
  await expect(friend.getByRole('log')).toContainText(/<img src=x>.*YOU WIN/s);
  await button(friend, 'Stories').click();
  await friend.getByRole('link', { name: 'Write a story' }).click();
  await expect(friend.getByRole('textbox', { name: 'Story' })).toContainText('Bakery');

  await page.getByRole('checkbox', { name: /^Let players edit it/ }).check();
  await expect(page.getByRole('textbox', { name: /^The link/ })).not.toHaveValue(link);
  await friend.goto(await page.getByRole('textbox', { name: /^The link/ }).inputValue());
  await page.goto(link);
  for (const editor of [friend, page]) {
    await button(editor, 'Stories').click();
    await editor.getByRole('link', { name: 'Edit this story' }).click();
    await expect(editor.getByRole('textbox', { name: 'Story' })).toContainText('Clifftop');
  }
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut short');
});

test('Enter makes a new line while a suggestion shows, and Tab takes it', async ({ page }) => {
  const text = page.getByRole('textbox', { name: 'Story' });
  const lines = page.locator('.cm-line');
  const suggestion = page.getByRole('option', { name: 'backyard' });
  await page.clock.install();
  await page.goto('./#/editor');
  for (const [key, ending] of [
    ['Enter', ['east: bar', '']],
    ['Tab', ['exits:', 'east: backyard']],
  ] as const) {
    await text.press('ControlOrMeta+a');
    await page.keyboard.insertText('rooms:\n  backyard:\n    exits:\n      east: ');
    await page.keyboard.type('bar');
    await expect(suggestion).toBeVisible();
    // CodeMirror lets no key take a suggestion in its first moments.
    await page.clock.runFor(1000);
    await page.keyboard.press(key);
    expect((await lines.allTextContents()).slice(-2).map((line) => line.trim())).toEqual(ending);
  }
});

test.describe('on a static host', () => {
  test.use({ host: 'static' });

  test('the manual is read offline, and neither it nor the story loses its place', async ({
    page,
    context,
  }) => {
    const manual = page.getByRole('article', { name: 'Manual' });
    const story = page.locator('.cm-scroller');
    const topOf = (part: Locator) => part.evaluate(({ scrollTop }) => scrollTop);
    await page.goto('./#/editor');
    await expect(status(page)).toContainText('It is fair');
    await context.setOffline(true);
    await page.getByRole('textbox', { name: 'Story' }).press('ControlOrMeta+End');
    await expect.poll(() => topOf(story)).toBeGreaterThan(0);
    await button(page, 'How to write').click();
    const place = await topOf(story);
    await button(page, 'Read the manual').click();
    await expectAccessible(page);
    expect(await manual.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);

    const link = manual.locator('a[data-to^="fairness"]').first();
    const target = manual.locator(`[data-ids~="${await link.getAttribute('data-to')}"]`);
    const address = await link.evaluate(({ href }: HTMLAnchorElement) => href);
    await link.dblclick();
    await expect(target).toBeInViewport();
    await expect(page).toHaveURL(/#\/editor$/);
    await page.getByRole('radio', { name: 'Text' }).check();
    await expect(manual).toBeHidden();
    expect(await topOf(story)).toBe(place);
    await page.getByRole('radio', { name: 'Manual' }).check();
    await expect(target).toBeInViewport();
    await button(page, 'Back').click();
    await expect(link).toBeInViewport();
    await expect(link).toBeFocused();
    await page.getByRole('combobox', { name: 'Contents' }).selectOption('editor');
    await expect(manual.locator('[data-ids~="editor"]')).toBeInViewport();

    await context.setOffline(false);
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(tab.getByRole('combobox', { name: 'Contents' })).toHaveValue(/^fairness/);
  });
});

test('a zipped site holds its story’s text only if its author lets it be edited', async ({
  page,
  newProfile,
}, info) => {
  await page.goto('./#/editor');
  await expect(status(page)).toContainText('It is fair');
  await button(page, 'Share').click();
  for (const isEditable of [false, true]) {
    await page.getByRole('checkbox', { name: /^Let players edit it/ }).setChecked(isEditable);
    const download = page.waitForEvent('download');
    await button(page, 'Download it as a site').click();
    const folder = info.outputPath(`site-${isEditable}`);
    for (const [name, bytes] of Object.entries(
      unzipSync(readFileSync(await (await download).path())),
    )) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const host = await startStaticHost(folder, '/room/');
    try {
      const pupil = await newProfile();
      await pupil.goto(host.url);
      await expect(pupil.getByRole('heading', { level: 1 })).toContainText('Bakery');
      await button(pupil, 'Stories').click();
      if (isEditable) {
        await button(pupil, 'Edit a copy of this story').click();
        await expect(shown(pupil, 'Saved', { exact: true })).toBeVisible();
        await expect(pupil).toHaveURL(/#\/editor\/own/);
      } else {
        await expect(pupil.getByRole('link', { name: 'Write a story' })).toBeVisible();
      }
    } finally {
      await host.stop();
    }
  }
});

test('the examples are starters, and Cloak’s verdict names the loss that it means', async ({
  page,
}) => {
  await page.goto('./#/editor');
  await button(page, 'Open').click();
  await button(page, 'Cloak of Darkness').click();
  await expect(status(page)).toContainText('in any way that you don’t mean');
  await expect(shown(page, 'A loss that you mean: blundering')).toBeVisible();
  await button(page, 'Play the shortest win').click();
  await expect(page.getByRole('log')).toContainText('YOU WIN');

  await button(page, 'Open').click();
  await button(page, 'A fuse, a switch and two floors').click();
  await expect(status(page)).toContainText('It is fair: nobody can get stuck.');
  await button(page, 'Play the shortest win').click();
  await expect(page.getByRole('log')).toContainText('Feed the cat.');
});
