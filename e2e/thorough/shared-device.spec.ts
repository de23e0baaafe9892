import { SHARED_LIST_ROUTE } from '../support/links';
import { button, expectAccessible, giveUp } from '../support/play';
import { expect, test } from '../support/site';

test('a resumed practice asks who is there, and Enter alone does not answer', async ({ page }) => {
  await page.goto(`./#/${SHARED_LIST_ROUTE}`);
  await button(page, 'Practise').click();
  await button(page, 'I don’t know').press('Enter');
  await page.reload();
  const asked = page.getByRole('group', { name: 'Who is there?' });
  await expect(asked).toBeFocused();
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await button(page, 'I’m someone else: start afresh').press('Enter');
  const box = page.getByRole('textbox', { name: 'Your answer' });
  await expect(box).toBeFocused();
  await box.fill('otter');
  await box.press('Enter');
  await button(page, 'Next').press('Enter');
  await expect(page.getByRole('heading', { name: '1 of 1' })).toBeVisible();
});

test('a resumed game on a list asks who is there, and the next pupil scores afresh', async ({
  page,
}) => {
  await page.goto(`./#/${SHARED_LIST_ROUTE}`);
  await button(page, 'Play TWoGG').click();
  await giveUp(page);
  await page.reload();
  await expect(page.getByRole('group', { name: 'Who is there?' })).toBeFocused();
  await expectAccessible(page);
  await button(page, 'I’m someone else: start afresh').press('Enter');
  await expect(button(page, 'Give up')).toBeVisible();
  await page.keyboard.type('oter');
  await button(page, 'See your score').press('Enter');
  await expect(page.getByRole('heading', { name: '1 of 1' })).toBeVisible();
});
