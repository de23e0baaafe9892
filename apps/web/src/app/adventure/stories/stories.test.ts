import { readFileSync } from 'node:fs';
import { TestBed } from '@angular/core/testing';
import {
  dropConnection,
  http,
  refuse,
  request,
  serveFiles,
  settle,
  startSite,
  watch,
} from '../../../../testing/site';
import { removeStory, saveStory } from '@engine/saves/stories';
import { PATIENCE_MS } from '../../core/api/api';
import { Library } from '../../core/saves/library';
import { Stories } from './stories';

const SHORE = { id: 'shore', title: 'The Shore', summary: '' };
const SERVED = { ...SHORE, title: 'As served', rooms: {} };
const API = 'api/adventures/shore';
const stories = () => TestBed.inject(Stories);
const open = (id = 'shore') => watch(stories().story(id));

beforeEach(() => startSite({ stories: [SHORE] }));

test('a served story is fetched once', () => {
  open();
  request(API).flush(SERVED);
  expect(open().value).toEqual(SERVED);
  expect(stories().sources()).toEqual([[API, 'data/adventures/shore.json']]);
  http().verify();
});

test.each([
  ['is unreachable', () => dropConnection(API)],
  ['is an index page', () => request(API).flush('<p>Hello')],
])('the page’s copy is played when the API %s', (_, fail) => {
  const story = open();
  fail();
  serveFiles();
  expect(story.value?.title).toBe('The Shore');
});

test('a shipped story is never asked of the API', () => {
  startSite({ stories: [{ ...SHORE, shipped: true }] });
  const story = open();
  serveFiles();
  expect(story.value?.title).toBe('The Shore');
  expect(stories().sources()).toEqual([['data/adventures/shore.json']]);
  http().verify();
});

test('with no copy, the API is tried again, since the service worker may answer', () => {
  const story = open();
  dropConnection(API);
  dropConnection('data/adventures/shore.json');
  request(API).flush(SERVED);
  expect(story.value).toEqual(SERVED);
});

test('a story that only the API has is waited for on a slow line', () => {
  const story = open();
  request(API);
  jest.advanceTimersByTime(PATIENCE_MS);
  dropConnection('data/adventures/shore.json');
  jest.advanceTimersByTime(3 * PATIENCE_MS);
  request(API).flush(SERVED);
  expect(story.value).toEqual(SERVED);
});

test('the API’s refusal is passed on', () => {
  const story = open();
  refuse(API, 404, 'No such story.');
  expect(story.problem).toBe('No such story.');
  http().verify();
});

test('an own story is added, replaced and removed', async () => {
  const own = {
    id: 'own/attic',
    title: 'Attic',
    summary: '',
    yaml: readFileSync('engine/adventure/fixtures/attic.yaml', 'utf8'),
  };
  const library = TestBed.inject(Library);
  library.change((device) => saveStory(device, { ...own, yaml: '' }));
  library.change((device) => saveStory(device, own));
  expect(stories().all()).toEqual([SHORE, own]);
  const story = open(own.id);
  await settle();
  expect(story.value?.id).toBe(own.id);
  library.change((device) => removeStory(device, own.id));
  expect(open(own.id).problem).toBe('That story is not in this browser.');
});
