import { TestBed } from '@angular/core/testing';
import { press, textOf, visit } from '../../../../testing/pages';
import { save, saved, settle } from '../../../../testing/site';
import { DOUBLE_TAP_MS, guardSecondTaps } from '../../ui/second-tap';

const saveList = (...words: string[]) =>
  save('lists', [
    { id: 'own/a', name: '<b>Fruit</b>', words: words.map((word) => [word, 'easy', 'Yellow']) },
  ]);
const open = () => visit('class/show/own%2Fa', { api: null });

async function type(letters: string) {
  for (const key of letters) {
    document.dispatchEvent(new KeyboardEvent('keydown', { key }));
    await settle();
  }
}

test('teams play a word through a slip, a reload and an edit, and no statistics change', async () => {
  saveList('banana');
  await open();
  await press('Start the game');
  await type('az');
  await press('Undo');
  await press('Clue');
  saveList('lemon');
  await open();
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
  await open();
  TestBed.runInInjectionContext(guardSecondTaps);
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

test('the page says when its list is gone', async () => {
  await open();
  expect(textOf('main [role=alert]')).toContain('This list is not in this browser');
});
