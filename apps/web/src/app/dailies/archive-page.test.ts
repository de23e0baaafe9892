import { textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { RoundStore } from '../guessing/round/round-store';

const open = (route: string) => visit(route, { api: null });
const day = (date: string) => document.querySelector<HTMLElement>(`td a[aria-label^="${date}"]`)!;

async function win(route: string) {
  const store = (await open(route)).get(RoundStore);
  void store.guess(store.round()!.word);
  await settle();
  return store;
}

test('a past day says its date, leaves the daily alone, and leads back to its month', async () => {
  await win('wordle/daily');
  const daily = saved('wordle.daily');
  await win('wordle/daily/2026-03-04');
  expect(textOf('main')).toContain('Daily #63 · 4 Mar 2026');
  expect((await open('wordle/daily/2026-03-04')).get(RoundStore).status()).toBe('won');
  expect(saved('wordle.daily')).toEqual(daily);
  expect(saved('wordle.results')).toMatchObject([{ kind: 'daily' }, { kind: 'archive' }]);

  document.querySelector<HTMLElement>('a[href$="archive/wordle/2026-03"]')!.click();
  await settle();
  expect(day('4 March').title).toBe('4 March 2026: Won in 1 guess');
  expect(textOf('.figures')).toBe('Days won2Streak1Best streak1');
});

test('today’s date is the daily itself, which shows its result on a later day', async () => {
  const store = await win('wordle/daily/2026-12-25');
  const { word } = store.round()!;
  expect([store.mode, location.hash]).toEqual(['daily', '#/wordle/daily']);
  jest.setSystemTime(new Date(2026, 11, 27));
  await open('wordle/daily/2026-12-25');
  expect(textOf('.note h2')).toBe(word);
  expect(textOf('.note')).toContain('Won in 1 guess, on the day.');
  expect(saved('wordle.results')).toHaveLength(1);
});

test.each([
  ['2026-12-26', 'opens here at midnight'],
  ['2027-05-01', '1 May 2027 isn’t out yet'],
  ['2025-12-31', 'The first was on 1 January 2026'],
  ['2026-02-30', 'no such date as “2026-02-30”'],
  ['2026-1', 'cut short'],
])('a link to %s says why it can’t be played', async (date, reason) => {
  await open(`twogg/daily/${date}`);
  expect(textOf('.note')).toContain(reason);
  expect(textOf('.note a')).toBe('Play today’s word');
});

test('tomorrow’s word can be played from midnight', async () => {
  await open('twogg/daily/2026-12-26');
  await settle(86_400_000);
  expect(textOf('.note a')).toBe('Play this word');
});

test('opening day after day keeps 30 saves', async () => {
  await open('twogg/daily/2026-02-01');
  const round = saved('twogg.archive.2026-02-01');
  for (let number = 1; number <= 31; number++) {
    const date = `2026-01-${String(number).padStart(2, '0')}`;
    save(`twogg.archive.${date}`, { ...round, id: `daily-${date}`, date });
  }
  await open('twogg/daily/2026-02-02');
  expect(Object.keys(localStorage).filter((key) => key.includes('.archive.'))).toHaveLength(30);
});

test('keys move between days and months, up to today, and the address keeps the month', async () => {
  await open('archive/wordle');
  day('25 December').focus();
  for (const [key, date] of [
    ['ArrowRight', '25 December'],
    ['ArrowUp', '18 December'],
    ['Home', '14 December'],
    ['PageUp', '14 November'],
  ]) {
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key }));
    await settle();
    expect(document.activeElement).toBe(day(date));
  }
  expect(location.hash).toBe('#/archive/wordle/2026-11');
});
