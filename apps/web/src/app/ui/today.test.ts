import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { Today } from './today';

test('the date changes at each local midnight, and not before', () => {
  const { date } = TestBed.inject(Today);
  for (const day of [25, 26]) {
    jest.advanceTimersByTime(new Date(2026, 11, day + 1).getTime() - Date.now() - 1);
    expect(date()).toBe(`2026-12-${day}`);
    jest.advanceTimersByTime(1);
    expect(date()).toBe(`2026-12-${day + 1}`);
  }
});

test.each([
  ['is shown again', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['navigates', () => TestBed.inject(Router).navigateByUrl('/')],
])('a page whose timers slept catches up when it %s', async (_, wake) => {
  const { date } = TestBed.inject(Today);
  jest.setSystemTime(new Date(2027, 0, 1, 23, 59));
  expect(date()).toBe('2026-12-25');
  await wake();
  expect(date()).toBe('2027-01-01');
});
