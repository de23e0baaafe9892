import { button, command, expectAccessible, overflow, shown, status } from '../support/play';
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
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut short');
});
