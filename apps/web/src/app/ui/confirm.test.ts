import { Router } from '@angular/router';
import { answer, question, visit } from '../../../testing/pages';
import { Confirm } from './confirm';

const DELETE = { question: 'Delete Week 1?', yes: 'Delete' };

test.each([
  ['yes', true, () => answer('Delete')],
  ['no', false, () => answer('Cancel')],
  ['the backdrop', false, () => document.querySelector<HTMLElement>('[role=alertdialog]')!.click()],
])('%s answers %s, and the question goes', async (_, expected, act) => {
  const asked = (await visit('')).get(Confirm).ask(DELETE);
  expect(question()).toBe('Delete Week 1?');
  await act();
  expect(await asked).toBe(expected);
  expect(question()).toBe('');
});

test('leaving the page answers no', async () => {
  const page = await visit('');
  const asked = page.get(Confirm).ask(DELETE);
  void page.get(Router).navigateByUrl('/lists');
  expect(await asked).toBe(false);
});

test('a second question does not take the answer of the first', async () => {
  const confirm = (await visit('')).get(Confirm);
  const asked = [confirm.ask(DELETE), confirm.ask({ question: 'Delete all?', yes: 'Delete' })];
  await answer('Delete');
  expect(await Promise.all(asked)).toEqual([true, false]);
});
