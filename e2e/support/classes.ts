// Working a class as its teacher and its pupils do.

import { expect, type Page } from '@playwright/test';
import { button } from './play';

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const pupilsLink = (teacher: Page) =>
  teacher.getByRole('textbox', { name: 'The link for your pupils' }).inputValue();
export const whoAreYou = (page: Page) => page.getByRole('heading', { name: 'Who are you?' });

/** A clue is its word backwards, so that the test can answer it. */
const clueOf = (word: string) => `Backwards it reads ${[...word].reverse().join('')}`;
const wordOf = (clue: string) => [...clue.split(' ').at(-1)!].reverse().join('');

export async function makeClass(teacher: Page, name: string, register: string) {
  await teacher.getByRole('textbox', { name: 'Class name' }).fill(name);
  await teacher.getByRole('textbox', { name: 'Pupils' }).fill(register);
  await button(teacher, 'Make the class').click();
  await expect(teacher.getByRole('heading', { name, exact: true })).toBeVisible();
}

/** Writes a list in the group's own dialog, which sets it. */
export async function setNewList(teacher: Page, group: string, name: string, words: string[]) {
  const row = teacher.getByRole('group', { name: group, exact: true });
  await row.getByRole('button', { name: /^(Choose a list|Change)$/ }).press('Enter');
  const dialog = teacher.getByRole('dialog');
  await expect(dialog.getByLabel('Ready-made lists')).toBeVisible();
  const newList = dialog.getByRole('button', { name: 'Type or paste a new list' });
  if (await newList.isVisible()) await newList.press('Enter');
  await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
  await dialog
    .getByRole('textbox', { name: 'Words' })
    .fill(words.map((word) => `${word}: ${clueOf(word)}`).join('\n'));
  await dialog.getByRole('button', { name: 'Save the list' }).click();
  await expect(dialog).toBeHidden();
  await expect(row).toContainText(name);
}

/** Answers a whole pass. `slips` has what is typed for a word at its first try. */
export async function practise(page: Page, size: number, slips: Record<string, string> = {}) {
  const box = page.getByRole('textbox', { name: 'Your answer' });
  const left = new Map(Object.entries(slips));
  for (let asked = 0; asked < size + Object.keys(slips).length; asked++) {
    await expect(button(page, 'Check')).toBeVisible();
    const word = wordOf(await page.locator('#prompt .clue').innerText());
    await box.fill(left.get(word) ?? word);
    left.delete(word);
    await box.press('Enter');
    await button(page, 'Next').press('Enter');
  }
}

/** From "Who are you?" to the score of this week's list. */
export async function takeTurn(
  page: Page,
  name: string,
  size: number,
  slips = {},
  outcome = 'Your result is saved on this device',
) {
  await expect(whoAreYou(page)).toBeVisible();
  await button(page, name).press('Enter');
  await expect(page.getByRole('heading', { name: `Hello, ${name}` })).toBeVisible();
  await page.getByRole('region', { name: 'This week' }).getByRole('button').press('Enter');
  await practise(page, size, slips);
  await expect(page.getByRole('group', { name: 'Your score' })).toContainText(outcome);
}

/** From any of the class's pages that has results waiting. */
export async function handIn(page: Page) {
  await link(page, 'Hand in to your teacher').press('Enter');
  return page.getByRole('textbox', { name: 'The link for your teacher' }).inputValue();
}

export async function paste(teacher: Page, text: string) {
  await teacher.getByLabel('Paste hand-ins').fill(text);
  await button(teacher, 'Add hand-ins').press('Enter');
}

/** The text of every cell, row by row. */
export function termTable(teacher: Page) {
  return teacher
    .getByRole('region', { name: /^Pupils by weeks/ })
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())),
    );
}
