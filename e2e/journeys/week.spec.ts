import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button, expectAccessible, overflow, shown } from '../support/play';
import { expect, test } from '../support/site';

const WORDS = new Map([
  ['A playful river animal', 'otter'],
  ['Where coffee is served', 'café'],
  ['The second month', 'February'],
]);

/** Practises the list, getting each of `misses` wrong once, and gives the link to hand in. */
async function practise(page: Page, link: string, name: string, misses: string[]) {
  await page.goto(link);
  await button(page, 'Practise').click();
  const box = page.getByRole('textbox', { name: 'Your answer' });
  const toMiss = new Set(misses);
  for (let asked = 0; asked < WORDS.size + misses.length; asked++) {
    const clue = shown(page, new RegExp([...WORDS.keys()].join('|')));
    const word = WORDS.get(await clue.innerText())!;
    await box.fill(toMiss.delete(word) ? 'wrong' : word);
    // A click on Next so soon after Check would be dropped as a double tap.
    await box.press('Enter');
    await button(page, 'Next').press('Enter');
  }
  await page.getByLabel('Your name or nickname').fill(name);
  await button(page, 'Hand in').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  return page.getByLabel('The link for your teacher').inputValue();
}

test('a list is shared, three pupils practise and hand in, and the teacher sees how they did', async ({
  page,
  newProfile,
}) => {
  test.slow();
  await page.goto('./#/lists');
  await page.getByRole('textbox', { name: 'Name' }).fill('Week 1');
  await page
    .getByRole('textbox', { name: 'Words' })
    .fill([...WORDS].map(([clue, word]) => `${word}: ${clue}`).join('\n'));
  await button(page, 'Save the list').click();
  await button(page, 'Share').click();
  await button(page, 'Practice').click();
  const linkBox = page.getByRole('textbox', { name: 'The link' });
  await expect(linkBox).toHaveValue(/\/practice$/);
  const link = await linkBox.inputValue();

  const pupil = await newProfile();
  const [zoe, sum, bold] = await Promise.all([
    practise(pupil, link, 'Zoë', []),
    practise(await newProfile(), `${link}.`, '=1+1', ['February']),
    practise(await newProfile(), `${link})`, '<b>', ['February', 'café']),
  ]);
  await expectAccessible(pupil);
  await pupil.goto(zoe);
  await expect(shown(pupil, 'This hand-in was made on this device')).toBeVisible();

  await page.goto(`${zoe}.`);
  await expect(shown(page, 'Added the hand-in by Zoë.')).toBeVisible();
  await page.goto(zoe);
  await expect(shown(page, 'The hand-in by Zoë was already here.')).toBeVisible();
  await page
    .getByLabel('Paste hand-ins')
    .fill(`Cut: ${bold.slice(0, -20)}\n\n> Here is mine (${sum}).\n<${bold}>, and ${zoe}`);
  await button(page, 'Add hand-ins').click();
  await expect(shown(page, 'Added 2 hand-ins.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Skipped' })).toContainText('Skipped <b>, on line 1');
  await expectAccessible(page);

  await page.setViewportSize({ width: 320, height: 640 });
  await page.reload();
  await expect(page.getByRole('columnheader')).toHaveText([
    'Pupil',
    'February 2 of 3 missed',
    'café 1 of 3 missed',
    'otter 0 of 3 missed',
    'Remove',
  ]);
  await expect(page.locator('tbody tr')).toHaveText([
    /<b> 1\/3\s+Practice\s*↻\s*↻\s*✓/,
    /=1\+1 2\/3\s+Practice\s*↻\s*✓\s*✓/,
    /Zoë 3\/3\s+Practice\s*✓\s*✓\s*✓/,
  ]);
  expect((await overflow(page)).across).toBe(0);

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Week 1 results.csv');
  expect((await readFile(await file.path(), 'utf8')).split('\r\n')).toEqual([
    '\ufeff"Pupil","Attempt","Activity","Right first time","Words asked","February","café","otter"',
    '"<b>",1,"Practice",1,3,"right later","right later","right"',
    `"'=1+1",1,"Practice",2,3,"right later","right","right"`,
    '"Zoë",1,"Practice",3,3,"right","right","right"',
  ]);
});
