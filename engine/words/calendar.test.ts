import fc from 'fast-check';
import { shortDate } from '../phrases';
import { addMonths, faultOfDate, monthOf, nearestDaily, weekdayOf, weeksOf } from './calendar';
import { dateOfDay } from './daily';

const TODAY = '2026-12-31';

test.each([
  ['2026-01-01', undefined],
  [TODAY, undefined],
  ['2027-01-01', 'tomorrow'],
  ['2027-01-02', 'later'],
  ['2025-12-31', 'too-early'],
  ['2026-02-30', 'impossible'],
  ['2026-12-2', 'impossible'],
])('the fault of %s is %s', (date, fault) => {
  expect(faultOfDate(date, TODAY)).toBe(fault);
});

test.each([
  ['2026-03-31', -1, '2026-02-28'],
  ['2028-01-31', 1, '2028-02-29'],
  ['2026-12-15', 1, '2027-01-15'],
])('%s and %i months is %s', (date, months, sum) => {
  expect(addMonths(date, months)).toBe(sum);
});

test('the calendar runs from the first daily to today', () => {
  const nearest = ['2025-06-01', '2026-06-01', '2027-06-01'].map((date) =>
    nearestDaily(date, TODAY),
  );
  expect(nearest).toEqual(['2026-01-01', '2026-06-01', TODAY]);
});

test('a month has each of its days once, under its weekday, and no empty week', () => {
  expect(weekdayOf('2026-12-25')).toBe(4);
  const inItsPlace = fc.property(fc.integer({ min: 1, max: 4000 }).map(dateOfDay), (date) => {
    const weeks = weeksOf(monthOf(date));
    expect(weeks.map((week) => week.indexOf(date)).filter((place) => place >= 0)).toEqual([
      weekdayOf(date),
    ]);
    expect(weeks.every((week) => week.length === 7 && week.some(Boolean))).toBe(true);
  });
  fc.assert(inItsPlace, { seed: 1 });
});

test('a short date has no leading zero', () => {
  expect(['2026-03-04', '2026-12-20'].map(shortDate)).toEqual(['4 Mar 2026', '20 Dec 2026']);
});
