// A site under test: the real services, with the network in the test's hands.

import { existsSync, readFileSync } from 'node:fs';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import type { ApplicationConfig } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { withVersion } from '@engine/formats/format';
import { OWN_LISTS_SAVE, type OwnList } from '@engine/lists/own-lists';
import type { SiteSettings } from '@engine/site';
import type { Observable } from 'rxjs';
import { SITE } from '../src/app/core/api/site-settings';
import { provideLimitedHttp } from '../src/app/core/api/time-limit';
import { Notices } from '../src/app/ui/notices';
import { messageOf } from '../src/app/ui/problem';

const realSetItem = Storage.prototype.setItem;

export const ENGLISH = { id: 'english', name: 'English', count: 8472, language: 'en' };

/** Starts afresh, as a reload does: only what is stored is kept. */
export function startSite(
  site: Partial<SiteSettings> = {},
  providers: ApplicationConfig['providers'] = [],
) {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [
      providers,
      provideLimitedHttp(),
      provideHttpClientTesting(),
      { provide: SITE, useValue: { api: 'api/', lists: [ENGLISH], stories: [], ...site } },
    ],
  });
}

export const http = () => TestBed.inject(HttpTestingController);
export const request = (url: string) => http().expectOne((asked) => asked.url === url);
export const dropConnection = (url: string) => request(url).error(new ProgressEvent('error'));
export const notices = () =>
  TestBed.inject(Notices)
    .shown()
    .map(({ text }) => text);

export function refuse(url: string, status: number, detail: string) {
  request(url).flush({ status, detail }, { status, statusText: 'Refused' });
}

/** Answers the open requests for the files that ship with the page. */
export function serveFiles() {
  for (const asked of http().match(
    ({ url, responseType }) => url.startsWith('data/') && responseType !== 'blob',
  )) {
    const file = asked.request.url
      .replace('data/adventures/', 'adventures/compiled/')
      .replace('data/daily/', 'adventures/compiled/daily/')
      .replace('data/', 'wordlists/');
    if (asked.cancelled) continue;
    if (!existsSync(file)) asked.flush('', { status: 404, statusText: 'Not Found' });
    else {
      const text = readFileSync(file, 'utf8');
      asked.flush(asked.request.responseType === 'json' ? JSON.parse(text) : text);
    }
  }
}

/** Runs effects and promises and serves the files. Requests to the API stay open. */
export async function settle(milliseconds = 0) {
  await jest.advanceTimersByTimeAsync(milliseconds);
  for (let pass = 0; pass < 4; pass++) {
    TestBed.tick();
    serveFiles();
    await jest.advanceTimersByTimeAsync(0);
  }
}

/** Fills with the value, or with what the player would be told. */
export function watch<T>(source: Observable<T>) {
  const seen: { value?: T; problem?: string } = {};
  source.subscribe({
    next: (value) => (seen.value = value),
    error: (error) => (seen.problem = messageOf(error)),
  });
  return seen;
}

export function saved(name: string) {
  return JSON.parse(localStorage.getItem(`wordhoard:/:${name}`) ?? '{}').data;
}

export function save(name: string, data: unknown) {
  localStorage.setItem(`wordhoard:/:${name}`, JSON.stringify({ version: 1, data }));
}

export function saveLists(...lists: OwnList[]) {
  localStorage.setItem('wordhoard:/:lists', JSON.stringify(withVersion(OWN_LISTS_SAVE, lists)));
}

/** Makes storage refuse a write that would take it past this many characters more than it holds. */
export function limitStorage(room: number) {
  const used = () => Object.entries<string>(localStorage).join('').length;
  const quota = used() + room;
  const setItem = jest.spyOn(Storage.prototype, 'setItem');
  return setItem.mockImplementation((key, text) => {
    const before = localStorage.getItem(key);
    const growth = before === null ? key.length + 1 + text.length : text.length - before.length;
    if (growth > 0 && used() + growth > quota) throw new DOMException('Full', 'QuotaExceededError');
    realSetItem.call(localStorage, key, text);
  });
}
