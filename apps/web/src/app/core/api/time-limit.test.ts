import { HttpClient, HttpEventType } from '@angular/common/http';
import { TestBed } from '@angular/core/testing';
import { request, startSite, watch } from '../../../../testing/site';
import { SILENCE_MS } from '../../ui/silence';
import { Lists } from '../words/lists';

const PETS = { id: 'pets', name: 'Pets', count: 0, language: null };
const get = (url: string) => watch(TestBed.inject(HttpClient).get(url));

/** Sends a little of a reply at a time, for minutes. */
function drip(url: string) {
  const asked = request(url);
  for (let loaded = 1; loaded < 30; loaded++) {
    jest.advanceTimersByTime(SILENCE_MS - 1);
    asked.event({ type: HttpEventType.DownloadProgress, loaded });
  }
  return asked;
}

beforeEach(() => startSite({ lists: [PETS] }));

test('a request that gets no reply is ended, with a message', () => {
  const reply = get('data/any.txt');
  jest.advanceTimersByTime(SILENCE_MS);
  expect(request('data/any.txt').cancelled).toBe(true);
  expect(reply.problem).toContain('Check your connection');
});

test('a reply that stops half way is ended too', () => {
  const reply = get('data/any.txt');
  drip('data/any.txt');
  expect(reply).toEqual({});
  jest.advanceTimersByTime(SILENCE_MS);
  expect(reply.problem).toContain('Check your connection');
});

test('a served list may take as long as it keeps coming, and so may a request that waits behind it', () => {
  const [words, queued] = [watch(TestBed.inject(Lists).wordsOf('pets')), get('data/any.txt')];
  drip('api/lists/pets').flush({ words: [] });
  request('data/any.txt').flush('text');
  expect([words, queued]).toEqual([{ value: [] }, { value: 'text' }]);
});
