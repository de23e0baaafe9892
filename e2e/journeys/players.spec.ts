import { link } from '../support/classes';
import { button, expectAccessible, fixWords, key, open, overflow } from '../support/play';
import { expect, test } from '../support/site';

test('two players keep their own games and reading setting, in every tab', async ({ page }) => {
  await fixWords(page, 'otter', 'badger');
  await open(page, 'twogg');
  const switcher = page.getByRole('link', { name: /Change player/ });
  await key(page, 't').click();
  await expect(switcher).toHaveCount(0);

  await link(page, 'Wordhoard home').click();
  await link(page, 'Add a player').press('Enter');
  await page.getByLabel('Your name').fill('Mum');
  await page.getByLabel('The new player’s name').fill('Ben');
  await button(page, 'Add the player').click();
  await expect(button(page, 'Ben')).toBeVisible();
  await expectAccessible(page);

  await open(page, 'twogg');
  const other = await page.context().newPage();
  await other.goto('./#/');
  await switcher.press('Enter');
  await button(page, 'Ben').press('Enter');
  await expect(switcher).toHaveAccessibleName('Ben is playing. Change player');
  await key(page, 'b').press('Enter');
  await expect(key(page, 't')).toHaveAccessibleName('T');
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });

  await expect(other.getByRole('link', { name: /^Ben is playing/ })).toBeVisible();
  await other.getByRole('button', { name: 'Easier reading' }).click();
  await expect(page.locator('html')).toHaveClass(/easier-reading/);
  // Before any script of the app has run.
  await other.route('**/*.js', (route) => route.abort());
  await other.reload();
  await expect(other.locator('html')).toHaveClass(/easier-reading/);

  await switcher.press('Enter');
  await button(page, 'Mum').press('Enter');
  await expect(key(page, 't')).not.toHaveAccessibleName('T');
  await expect(key(page, 'b')).toHaveAccessibleName('B');
  await expect(page.locator('html')).not.toHaveClass(/easier-reading/);
});
