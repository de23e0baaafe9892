import { button, shown } from '../support/play';
import { visit } from '../support/seen';
import { expect, test } from '../support/site';

test('a list is warned of until it has a backup, here and where that is imported', async ({
  page,
  newProfile,
}) => {
  const warning = /No backup yet: 1 word list\..*Home Screen/;
  await visit(page, 'lists');
  await page.getByRole('textbox', { name: 'Words' }).fill('otter\nvole');
  await button(page, 'Save the list').click();
  await expect(shown(page, warning)).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Back up' }).click();
  await expect(page.getByRole('heading', { name: 'Backup' })).toBeVisible();
  await expect(shown(page, warning)).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await expect(shown(page, warning)).toBeHidden();

  const phone = await newProfile();
  await visit(phone, 'backup');
  await phone.getByLabel('Import').setInputFiles(await (await download).path());
  await expect(shown(phone, 'Imported. New here: 1 word list.')).toBeVisible();
  await expect(shown(phone, warning)).toBeHidden();
});

test('the editor says that a story has no backup', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'editor');
  await page.locator('.cm-content').click();
  await page.keyboard.type(' ');
  await expect(page.getByRole('link', { name: 'No backup' })).toBeInViewport();
});
