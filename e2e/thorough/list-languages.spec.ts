import { readFile } from 'node:fs/promises';
import { handInRoute, storeList } from '../support/links';
import { button, command } from '../support/play';
import { expect, test } from '../support/site';

test('an escape room keeps its list’s language in its link', async ({ page, newProfile }) => {
  await page.goto('./#/lists');
  await page.getByRole('textbox', { name: 'Name' }).fill('Week 1');
  await page.getByRole('textbox', { name: 'Words' }).fill('Spanish,English\naño,year');
  await button(page, 'Save the list').click();
  await expect(button(page, 'Share')).toBeVisible();
  await page.goto('./#/editor');
  await button(page, 'Open').click();
  await button(page, 'An escape room from “Week 1”').click();
  await expect(page.getByRole('textbox', { name: 'Story' })).toContainText('año');
  await expect(page.getByRole('status')).toContainText('It is fair');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: /^The link/ }).inputValue();

  const pupil = await newProfile();
  const log = pupil.getByRole('log');
  await pupil.goto(link);
  await command(pupil, 'say ano');
  await expect(log).toContainText('“ano” is not the word. Its letters: 2 in the word');
  for (const hint of ['A _ _', 'A Ñ _', 'Type “u año”']) {
    await command(pupil, 'hint');
    await expect(log).toContainText(hint);
  }
  await command(pupil, 'u AÑO', 'n', 'ring bell');
  await expect(log).toContainText('YOU WIN');
});

test.describe('in Switzerland', () => {
  test.use({ locale: 'de-CH' });

  test('the hand-ins’ CSV has semicolons', async ({ page }) => {
    await storeList(page);
    await page.goto(`./?lang=en#/${handInRoute('Zoë')}`);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download CSV').click(),
    ]);
    expect(await readFile(await file.path(), 'utf8')).toContain('"Zoë";1;"Practice";');
  });
});
