import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parseListCode } from '@engine/lists/list-link';
import { linkOf } from '@engine/teaching/results/testing/hand-ins';
import { withKeys } from '@engine/words/entry';
import { button, expectAccessible, overflow, shown } from '../support/play';
import { expect, test } from '../support/site';

const WORDS = new Map([
  ['A playful river animal', 'otter'],
  ['Where coffee is served', 'café'],
  ['The second month', 'February'],
]);

const SLIPS: Record<string, string> = { February: 'Febuary', café: '=cafe' };

/** Practises the list, getting each of `misses` wrong once, and gives the link to hand in. */
async function practise(page: Page, link: string, name: string, misses: string[]) {
  await page.goto(link);
  await expect(shown(page, /You get a clue.* Type each answer\./)).toBeVisible();
  await button(page, 'Practise').click();
  const box = page.getByRole('textbox', { name: 'Your answer' });
  const toMiss = new Set(misses);
  for (let asked = 0; asked < WORDS.size + misses.length; asked++) {
    await expect(button(page, 'Check')).toBeVisible();
    // The correction repeats its clue, so only the prompt has the next word's.
    const word = WORDS.get(await page.locator('#prompt .clue').innerText())!;
    await box.fill(toMiss.delete(word) ? SLIPS[word]! : word);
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
  await page.getByLabel('In practice, pupils get').selectOption('The clue');
  await page.getByLabel('How they answer').selectOption('Type it (hardest)');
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
    /<b> 1\/3\s+Type · Clue\s*↻\s*Febuary\s*↻\s*=cafe\s*✓/,
    /=1\+1 2\/3\s+Type · Clue\s*↻\s*Febuary\s*✓\s*✓/,
    /Zoë 3\/3\s+Type · Clue\s*✓\s*✓\s*✓/,
  ]);
  await expect(
    page.getByRole('region', { name: 'The commonest misspellings' }).getByRole('listitem'),
  ).toHaveText([/^February.*Febuary 2 pupils/, /^café.*=cafe 1 pupil/]);
  await page.getByRole('button', { name: /^<b>/ }).click();
  await expect(page.getByRole('definition')).toHaveText(['Febuary', '=cafe']);
  await expectAccessible(page);
  expect((await overflow(page)).across).toBe(0);

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Week 1 results.csv');
  expect((await readFile(await file.path(), 'utf8')).split('\r\n')).toEqual([
    '\ufeff"Pupil","Attempt","Activity","Right first time","Words asked","February","café","otter",' +
      '"Step","Prompt","As set","Part","Answer for February","Answer for café"',
    `"<b>",1,"Practice",1,3,"right later","right later","right","Type","Clue","yes","","Febuary","'=cafe"`,
    `"'=1+1",1,"Practice",2,3,"right later","right","right","Type","Clue","yes","","Febuary",""`,
    '"Zoë",1,"Practice",3,3,"right","right","right","Type","Clue","yes","","",""',
    `${'"",'.repeat(11)}"Commonest misspellings (pupils)","Febuary (2)","'=cafe (1)"`,
  ]);
});

test('a long ready-made list is shared in parts, which fit a projector and come back to it', async ({
  page,
  newProfile,
}) => {
  await page.goto('./#/class/ready-made');
  const level = page.getByRole('group', { name: /Years 5 and 6/ });
  await level.getByRole('button', { name: 'Add as one list' }).click();
  await level.getByRole('link', { name: 'Go to your lists' }).press('Enter');
  await button(page, 'Share').press('Enter');
  await expect(page.getByRole('alert')).toContainText('too long for Google Classroom');
  await page.getByRole('button', { name: /parts Fits Google Classroom and a/ }).press('Enter');
  await page.getByRole('button', { name: /^Part 2/ }).press('Enter');
  const link = await page.getByRole('textbox', { name: 'The link for part 2' }).inputValue();
  expect(link.length).toBeLessThanOrEqual(1091);
  await expectAccessible(page);

  await button(page, 'Show the code full screen').click();
  const screen = page.getByRole('dialog', { name: /\(2\/\d\)$/ });
  await expect
    .poll(async () => (await screen.getByRole('img').boundingBox())?.width)
    .toBeGreaterThanOrEqual(Math.min(...Object.values(page.viewportSize()!)));
  await page.waitForFunction(() => document.fullscreenElement);
  await screen.getByRole('button', { name: 'Close' }).press('Enter');
  await expect(button(page, 'Show the code full screen')).toBeFocused();

  const pupil = await newProfile();
  await pupil.goto(link);
  await expect(pupil.getByRole('heading', { name: /\(2\/\d\)$/ })).toBeVisible();
  const part = parseListCode(link.split('/lists/')[1]!);
  if (!part.ok) throw new Error(part.error);
  const words = withKeys(part.value.entries, part.value.language).map(({ key }) => key);
  await page.goto(`./${new URL(linkOf('Ana', '+'.repeat(words.length), { words })).hash}`);
  await expect(page.getByRole('rowheader')).toHaveText(/Ana.*part 2 of \d/);
});
