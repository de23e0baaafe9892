import { TestBed } from '@angular/core/testing';
import { defaultIfEmpty } from 'rxjs';
import * as z from 'zod/mini';
import { http, startSite } from '../../../../testing/site';
import { Api, OUTAGE_MS, PATIENCE_MS } from './api';

function setUp(api: string | null) {
  startSite({ api });
  const replies: string[] = [];
  const ask = () =>
    TestBed.inject(Api)
      .get({
        path: 'word',
        params: { a: 'b c', none: undefined },
        reply: z.string(),
      })
      .pipe(defaultIfEmpty('copy'))
      .subscribe((reply) => replies.push(reply));
  return { ask, replies };
}

test('an API that timed out is left alone for a while, then asked again', () => {
  const { ask, replies } = setUp('api/');
  ask();
  jest.advanceTimersByTime(PATIENCE_MS);
  expect(http().expectOne('api/word?a=b%20c').cancelled).toBe(true);
  ask();
  http().verify();
  jest.advanceTimersByTime(OUTAGE_MS);
  ask();
  http().expectOne('api/word?a=b%20c').flush('fresh');
  expect(replies).toEqual(['copy', 'copy', 'fresh']);
});

test('a site with no API never asks for one', () => {
  const { ask, replies } = setUp(null);
  ask();
  http().verify();
  expect(replies).toEqual(['copy']);
});
