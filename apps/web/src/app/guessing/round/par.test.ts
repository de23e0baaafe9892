import { TestBed } from '@angular/core/testing';
import { press, visit } from '../../../../testing/pages';
import { request, settle } from '../../../../testing/site';
import { Advice } from './advice';
import { Par } from './par';
import { RoundStore } from './round-store';

async function give(word: string) {
  request('api/word').flush({ word, definition: 'What the test means' });
  await settle();
}

async function open() {
  const page = await visit('twogg');
  const worked = jest.mocked(TestBed.inject(Advice).par).mockResolvedValue(4);
  const [par, store] = [page.get(Par), page.get(RoundStore)];
  await give('science');
  return { par, store, worked };
}

test('par waits until the game is playable, and is worked out once a round', async () => {
  const { par, store, worked } = await open();
  expect(worked).not.toHaveBeenCalled();
  await settle(1000);
  void store.guess('s');
  await settle();
  expect(par.value()).toBe(4);
  expect(worked).toHaveBeenCalledTimes(1);
});

test('a word whose par fails has none, and not the last word’s', async () => {
  const { par, worked } = await open();
  await settle(1000);
  worked.mockRejectedValue(new Error('No worker'));
  await press('New game');
  await give('jazz');
  expect(worked).toHaveBeenCalledTimes(2);
  expect(par.value()).toBeUndefined();
});
