import fc from 'fast-check';
import { dailyWord, dateOfDay, dayNumber, isDate, parseSchedule } from './daily';

test('each date has the word of its number', () => {
  expect(dailyWord(['otter', 'vole'], '2026-01-02')).toEqual({
    ok: true,
    value: { word: 'vole', date: '2026-01-02', number: 2 },
  });
});

test.each(['2025-12-31', '2026-01-03', '2026-1-1', 'today'])('%s gets the range', (date) => {
  expect(dailyWord(['otter', 'vole'], date)).toEqual({
    ok: false,
    error: expect.stringContaining('from 2026-01-01 to 2026-01-02'),
  });
});

test('only days of the calendar are dates', () => {
  const texts = ['2028-02-29', '2026-02-29', '2026-02-30', '2026-13-01', '2026-01-01T00:00'];
  expect(texts.filter(isDate)).toEqual(['2028-02-29']);
});

test('numbers and dates match one to one', () => {
  fc.assert(
    fc.property(fc.integer({ min: -9999, max: 9999 }), (day) => dayNumber(dateOfDay(day)) === day),
  );
});

test('a page of HTML is no schedule', () => {
  expect(parseSchedule('<!doctype html>\n').ok).toBe(false);
});
