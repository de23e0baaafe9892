import { press, textOf, visit } from '../../../../testing/pages';
import { save, settle } from '../../../../testing/site';

const saveList = (...words: string[]) =>
  save('lists', [
    { id: 'own/a', name: '<b>Fruit</b>', words: words.map((word) => [word, 'easy', 'Yellow']) },
  ]);
const open = () => visit('class/print/own%2Fa', { api: null });

async function choose(sheet: string) {
  document.querySelectorAll<HTMLElement>('.segments label').forEach((label) => {
    if (label.textContent.includes(sheet)) label.click();
  });
  await settle();
}

test('the page says when its list is gone', async () => {
  await open();
  expect(textOf('main [role=alert]')).toContain('This list is not in this browser');
});

test('a handout has a code, or says why it has none', async () => {
  saveList('banana');
  await open();
  expect(textOf('app-sheet h2')).toBe('<b>Fruit</b>');
  expect(document.querySelector('app-qr-code')).not.toBeNull();
  expect(textOf('.screen-only .problem')).toContain('works only on this computer');

  await visit('class/print/english', { api: null });
  expect(textOf('main')).toContain('too long for a QR code');
  expect(document.querySelectorAll('app-sheet li')).toHaveLength(100);
});

test('a handout’s code leaves the page at the top, where Print is', async () => {
  const scroll = (Element.prototype.scrollIntoView = jest.fn());
  saveList('banana');
  await open();
  expect(scroll).not.toHaveBeenCalled();
});

test('the chosen sheet outlasts a reload', async () => {
  saveList('banana');
  await open();
  await choose('Look, cover');
  await visit(location.hash.slice(2), { api: null });
  expect(textOf('app-cover-sheet')).toContain('banana');
});

test('a word search has a key, names what it left out, and can be made anew', async () => {
  const long = 'antidisestablishmentarianism';
  saveList('banana', long, 'lemon');
  await open();
  await choose('Word search');
  expect(textOf('main [role=status]')).toContain(long);
  expect(document.querySelectorAll('app-sheet:last-of-type line')).toHaveLength(2);
  const first = textOf('app-search-grid');
  await press('Make another');
  expect(textOf('app-search-grid')).not.toBe(first);
});
