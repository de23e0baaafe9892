import { readFileSync } from 'node:fs';
import { TestBed } from '@angular/core/testing';
import { ROUND_SAVE } from '@engine/guessing/round-save';
import { roundOf } from '@engine/guessing/testing/rounds';
import { press, textOf, visit } from '../../../testing/pages';
import { save, settle } from '../../../testing/site';
import { Library } from '../core/saves/library';

const open = () => visit('', { api: null });
const twogg = () => textOf('app-daily-card[data-game=twogg]');
const resumes = () =>
  [...document.querySelectorAll<HTMLAnchorElement>('app-games-under-way a')].map(
    ({ hash }) => hash,
  );
const dailyOf = (date: string, letters: string) =>
  roundOf('cat', { id: `daily-${date}`, kind: 'daily', date, guesses: [...letters] });

test('it stays plain until a guess has been made', async () => {
  save('twogg.free', roundOf('cat'));
  await open();
  expect(textOf('h2')).toBe('TWoGG Slightly-Evil Wordle Adventure');
});

test('a daily follows another tab and midnight', async () => {
  save('twogg.daily', dailyOf('2026-12-25', 'c'));
  await open();
  expect(twogg()).toMatch(/1 guess so far.*No daily streak/);
  expect(resumes()).toEqual([]);

  save('twogg.daily', dailyOf('2026-12-25', 'czat'));
  window.dispatchEvent(new StorageEvent('storage'));
  await settle();
  expect(twogg()).toMatch(/Won with 1 miss.*1-day streak/);
  await settle(86_400_000);
  expect(twogg()).toMatch(/Play today’s word.*1-day streak/);
  await settle(86_400_000);
  expect(twogg()).toContain('No daily streak');
});

test('each game under way has a link that resumes it, until it is cleared', async () => {
  save('twogg.daily', dailyOf('2026-12-24', 'c'));
  save('twogg.archive.2026-03-04', { ...dailyOf('2026-03-04', 'c'), kind: 'archive' });
  save('twogg.challenge.1.ab', roundOf('dog', { kind: 'challenge', guesses: ['d'] }));
  save('wordle.free', roundOf('cow', { guesses: ['dog'] }));
  await open();
  expect(twogg()).toContain('Finish the last one');
  await press('Show all 4');
  expect(resumes()).toEqual([
    '#/twogg/challenge/1.ab',
    '#/wordle',
    '#/twogg/daily',
    '#/twogg/daily/2026-03-04',
  ]);

  TestBed.inject(Library).change(() => new Map([['wordle.free', undefined]]));
  await settle();
  expect(resumes()).not.toContain('#/wordle');
});

test('an adventure of the first release is under way', async () => {
  const stored = readFileSync('e2e/fixtures/release-1/evil-and-stories/storage.json', 'utf8');
  Object.assign(localStorage, JSON.parse(stored));
  await open();
  expect(textOf('app-games-under-way')).toMatch(/Cliff.* Adventure · \d+ turn/);
});

test('a daily in another language is under way, and its link keeps the language', async () => {
  const data = { ...dailyOf('2026-12-25', 'c'), language: 'fr' };
  localStorage.setItem(
    'wordhoard:/:twogg.daily.fr',
    JSON.stringify({ version: ROUND_SAVE.version, data }),
  );
  await open();
  expect(resumes()).toEqual(['#/twogg/daily?words=fr']);
  expect(textOf('app-games-under-way')).toContain('French · 1 guess');
  await visit('twogg/daily?words=fr', { api: null });
  expect(textOf('.caption')).toBe('Daily #359 French');
});

test('after a change of words, the dailies name their language', async () => {
  save('twogg.daily', dailyOf('2026-12-25', 'cat'));
  await open();
  expect(textOf('main')).not.toContain('Shown here');
  save('languages', { page: 'en', words: 'es' });
  await open();
  expect(textOf('main')).toContain('Shown here: Spanish.');
});
