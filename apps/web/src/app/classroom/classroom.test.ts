import { press, textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { DOUBLE_TAP_MS } from '../ui/second-tap';

const saveList = (...words: string[]) =>
  save('lists', [
    { id: 'own/a', name: '<b>Fruit</b>', words: words.map((word) => [word, 'easy', 'Yellow']) },
  ]);
const open = (page: string) => visit(`class/${page}/own%2Fa`, { api: null });

async function type(letters: string) {
  for (const key of letters) {
    document.dispatchEvent(new KeyboardEvent('keydown', { key }));
    await settle();
  }
}

async function choose(sheet: string) {
  document.querySelectorAll<HTMLElement>('.segments label').forEach((label) => {
    if (label.textContent.includes(sheet)) label.click();
  });
  await settle();
}

test('teams play a word through a slip, a reload and an edit, and no statistics change', async () => {
  saveList('banana');
  await open('show');
  await press('Start the game');
  await type('az');
  await press('Undo');
  await press('Clue');
  saveList('lemon');
  await open('show');
  expect(textOf('app-team-scores li')).toBe('Owls 3 ▸ Foxes 0');
  expect(textOf('.clue')).toBe('Yellow');
  await type('a');
  expect(textOf('.news')).toBe('That letter has been called. Your turn, Foxes!');
  await press('N');
  await type('b');
  await press('See who won');
  expect(textOf('app-team-scores h2')).toBe('Well done, Owls!');
  expect(textOf('app-team-scores strong')).toBe('7 2');
  expect(saved('twogg.results')).toBeUndefined();
});

test('a double press on Pass or Undo counts once', async () => {
  // An event's time doesn't follow Jest's clock by itself.
  jest.spyOn(Event.prototype, 'timeStamp', 'get').mockImplementation(() => Date.now());
  const turn = () => textOf('[aria-current] bdi');
  saveList('banana');
  await open('show');
  await press('Start the game');
  await type('a');
  await press('Pass');
  await press('Pass');
  expect(turn()).toBe('Owls');
  await press('Undo');
  await press('Undo');
  expect(turn()).toBe('Foxes');
  await settle(DOUBLE_TAP_MS);
  await press('Undo');
  expect(turn()).toBe('Owls');
});

test.each(['show', 'print'])('the %s page says when its list is gone', async (page) => {
  await open(page);
  expect(textOf('main [role=alert]')).toContain('This list is not in this browser');
});

test('a handout has a code, or says why it has none', async () => {
  saveList('banana');
  await open('print');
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
  await open('print');
  expect(scroll).not.toHaveBeenCalled();
});

test('the chosen sheet outlasts a reload', async () => {
  saveList('banana');
  await open('print');
  await choose('Look, cover');
  await visit(location.hash.slice(2), { api: null });
  expect(textOf('app-cover-sheet')).toContain('banana');
});

test('a word search has a key, names what it left out, and can be made anew', async () => {
  const long = 'antidisestablishmentarianism';
  saveList('banana', long, 'lemon');
  await open('print');
  await choose('Word search');
  expect(textOf('main [role=status]')).toContain(long);
  expect(document.querySelectorAll('app-sheet:last-of-type line')).toHaveLength(2);
  const first = textOf('app-search-grid');
  await press('Make another');
  expect(textOf('app-search-grid')).not.toBe(first);
});
