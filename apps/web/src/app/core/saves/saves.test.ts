import { TestBed } from '@angular/core/testing';
import * as z from 'zod/mini';
import { notices, save, startSite } from '../../../../testing/site';
import { Notices } from '../../ui/notices';
import { Saves } from './saves';

const saves = () => TestBed.inject(Saves);
const open = (name: string) => saves().open(name, { version: 1, schema: z.number() });

beforeEach(() => startSite());

test('each folder of an origin has saves of its own', () => {
  save('count', 1);
  jest.spyOn(document, 'baseURI', 'get').mockReturnValue('http://localhost/hw9/index.html');
  startSite();
  expect(saves().names()).toEqual([]);
  open('count').update((count = 10) => count + 1);
  expect(localStorage.getItem('wordhoard:/hw9/:count')).toBe('{"version":1,"data":11}');
});

test.each(['storage', 'pageshow'])('a tab catches up on %s', (event) => {
  const count = open('count');
  save('count', 2);
  expect(count.value()).toBeUndefined();
  dispatchEvent(new Event(event));
  expect(count.value()).toBe(2);
});

test.each([
  ['{"version":1,"da', 'could not be read'],
  ['{"version":99,"data":1}', 'newer Wordhoard'],
])('%s is set aside with a notice, and the rest are kept', (text, reason) => {
  localStorage.setItem('wordhoard:/:bad', text);
  save('good', 1);
  expect([open('bad').value(), open('good').value()]).toEqual([undefined, 1]);
  expect(notices()).toEqual([expect.stringContaining(reason)]);
  expect(Object.values(localStorage)).toContain(text);
  startSite();
  expect(saves().names()).toEqual(['good']);
});

test('with storage blocked, saves live in memory, and the notice comes once', () => {
  jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  open('count').update(() => 1);
  expect(notices()).toEqual([expect.stringContaining('Nothing is being saved')]);
  TestBed.inject(Notices).dismiss(notices()[0]!);
  open('count').update((count = 0) => count + 1);
  expect([open('count').value(), saves().names(), notices()]).toEqual([2, ['count'], []]);
});
