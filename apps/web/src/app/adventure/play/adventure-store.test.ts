import { TestBed } from '@angular/core/testing';
import { ActivatedRoute, convertToParamMap } from '@angular/router';
import { notices, refuse, request, saved, settle, startSite } from '../../../../testing/site';
import { AdventureStore } from './adventure-store';
import shore from '../../../../../../adventures/compiled/shore.json';

const KEY = 'wordhoard:/:adventure.story.shore';

async function open(story?: string, api: string | null = null) {
  const snapshot = { paramMap: convertToParamMap(story ? { story } : {}) };
  startSite({ api, stories: [{ id: 'hoard', title: 'The Hoard', summary: '' }] }, [
    AdventureStore,
    { provide: ActivatedRoute, useValue: { snapshot } },
  ]);
  const store = TestBed.inject(AdventureStore);
  await settle();
  return store;
}

test('a newcomer gets the first story, and later the one played last', async () => {
  expect((await open()).story()?.id).toBe('shore');
  await open('hoard');
  expect((await open()).story()?.id).toBe('hoard');
});

test('a story that fails to open is explained, not remembered, and can be tried again', async () => {
  const store = await open('shore', 'api/');
  refuse('api/adventures/shore', 404, 'No such story.');
  await settle();
  await store.submit('east');
  expect([store.problem(), saved('adventure.bookmark')]).toEqual(['No such story.', undefined]);
  store.reopen();
  await settle();
  request('api/adventures/shore').flush(shore);
  await settle();
  expect([store.problem(), store.story()?.id]).toEqual([null, 'shore']);
});

test('a stale tab plays on from the other tab’s move, and a reload keeps both', async () => {
  const other = await open();
  const start = localStorage.getItem(KEY)!;
  await other.submit('east');
  const moved = localStorage.getItem(KEY)!;
  localStorage.setItem(KEY, start);
  const stale = await open();
  localStorage.setItem(KEY, moved);
  await stale.submit('take key');
  expect(stale.view()?.carried).toHaveLength(1);
  const view = stale.view();
  expect((await open()).view()).toEqual(view);
});

test('a save that no longer fits its story is set aside, and the player is told', async () => {
  const store = await open();
  const start = store.view();
  await store.submit('east');
  const text = localStorage.getItem(KEY)!.replaceAll(`"${store.state()!.room}"`, '"nowhere"');
  localStorage.setItem(KEY, text);
  expect((await open()).view()).toEqual(start);
  expect(notices()).toEqual([expect.stringContaining('The save was set aside')]);
  expect(Object.values(localStorage)).toContain(text);
});

test('a line is saved as soon as it is sent', async () => {
  const store = await open();
  for (const line of ['go east', 'take key', 'w', 'drop key']) store.submit(line);
  expect(saved('adventure.story.shore').state.moved).toEqual({ key: 'beach' });
});
