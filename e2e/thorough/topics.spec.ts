import { readFileSync } from 'node:fs';
import { parseBank } from '@engine/words/bank';
import { button, expectAccessible, open, savedWord, shown } from '../support/play';
import { expect, test } from '../support/site';

const bank = parseBank(readFileSync('wordlists/english/answers.tsv', 'utf8'));
const animals = (bank.ok ? bank.value : [])
  .filter(({ topics, familiarity }) => topics?.includes('animals') && familiarity === 'child')
  .map(({ word }) => word);

for (const host of ['server', 'static'] as const) {
  test.describe(`on the ${host} host`, () => {
    test.use({ host });

    test('the word and words left follow the topic, down to three letters', async ({ page }) => {
      const expectPool = async (pool: string[]) => {
        await page.keyboard.press('Escape');
        await expect
          .poll(async () => pool.includes(await savedWord(page, 'wordle.free')))
          .toBe(true);
        await expect(shown(page, 'Topic: animals')).toBeVisible();
        await button(page, 'Words left').click();
        await expect(shown(page, `${pool.length} words left`)).toBeVisible();
      };
      await page.setViewportSize({ width: 1280, height: 800 });
      await open(page, 'wordle');
      await button(page, 'Settings').click();
      await page.getByLabel('Words for children').check();
      await page.getByLabel('Topic').selectOption('animals');
      await expectAccessible(page, 'dialog[open]');
      await expectPool(animals.filter(({ length }) => length >= 4));
      await button(page, 'Settings').click();
      await page.getByLabel('Longest word').selectOption('3 letters');
      await expectPool(animals.filter(({ length }) => length === 3));
    });
  });
}
