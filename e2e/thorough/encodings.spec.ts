import { readFileSync } from 'node:fs';
import { button, expectAccessible, open } from '../support/play';
import { expect, test } from '../support/site';

const latin = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text, 'latin1'),
});

test('a list that is not UTF-8 is saved only in an encoding that was chosen for it', async ({
  page,
}) => {
  await page.goto('#/lists');
  const menu = page.getByRole('combobox', { name: 'Encoding' });
  const preview = page.getByRole('list', { name: 'Preview' }).getByRole('listitem');
  const box = page.getByRole('textbox', { name: 'Words' });
  const pick = (name: string, text: string) =>
    page.getByLabel('Pick a file').setInputFiles(latin(name, text));

  await pick('polish.txt', 'kot\n\xbfaba\nr\xeaka');
  await expect(page.getByRole('main')).toContainText('not UTF-8 text at line 2');
  await expect(menu).toBeFocused();
  await expect(button(page, 'Save the list')).toBeDisabled();
  await expectAccessible(page);
  await menu.selectOption('Western European (Windows)');
  await expect(preview).toHaveText(['¿aba', 'rêka']);
  await menu.selectOption('Central European (Windows)');
  await expect(preview).toHaveText(['żaba', 'ręka']);
  await expect(box).toHaveValue(/żaba\nręka/);

  await pick('plain.txt', 'otter\nheron');
  await expect(box).toHaveValue(/otter/);
  await expect(menu).toBeHidden();

  await pick('mac.txt', 'gar\x8don\ncaf\x8e');
  await expect(box).toHaveValue('');
  await expect(button(page, 'Save the list')).toBeDisabled();
  await expect(menu.getByRole('option', { name: 'Western European (Windows)' })).toBeDisabled();
  await menu.selectOption('Western European (Mac)');
  await expect(box).toHaveValue(/garçon\ncafé/);
  await page.reload();
  await expect(box).toHaveValue(/garçon\ncafé/);
  await button(page, 'Save the list').click();
  await expect(page.locator('app-list-card')).toContainText('2 words');
});

test('a story that is not UTF-8 opens once its encoding is chosen', async ({ page }) => {
  await open(page, 'adventure');
  await button(page, 'Stories').click();
  const yaml = readFileSync('e2e/fixtures/cliff.yaml', 'utf8').replace(
    /^title: .*/m,
    'title: Café',
  );
  await page.getByLabel('Open your own story').setInputFiles(latin('cafe.yaml', yaml));
  await expect(page.getByRole('dialog')).toContainText(/not UTF-8 text at line \d/);
  await expect(button(page, 'Open the story')).toBeDisabled();
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('Western European (Windows)');
  await expect(page.getByRole('list', { name: 'Preview' })).toContainText('Café');
  await button(page, 'Open the story').dblclick();
  // It comes up under the pointer, where a click at once would count as part of the double click.
  await button(page, 'Play Café').press('Enter');
  await expect(page.getByRole('log')).toContainText('Clifftop');
});
