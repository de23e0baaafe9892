import * as v from 'valibot';
import { Slot } from './slot';

const format = { version: 1, schema: v.number() };
const report = jest.fn();
const open = () => new Slot('count', format, report);
const increase = (count = 0) => count + 1;

beforeEach(() => {
  jest.restoreAllMocks();
  report.mockClear();
  localStorage.clear();
});

function fillStorage() {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('a stale slot builds on what another one stored', () => {
  const [one, other] = [open(), open()];
  one.update(increase);
  other.update(increase);
  expect(localStorage.getItem('count')).toBe('{"version":1,"data":2}');
});

test('the value lives on in memory when storage is full', () => {
  const slot = open();
  slot.update(increase);
  fillStorage();
  slot.update(increase);
  slot.update(increase);
  expect(slot.value()).toBe(3);
  expect(report).toHaveBeenCalledWith('unavailable');
});

test.each([
  ['{"version":1,"da', 'corrupt'],
  ['{"version":1,"data":"many"}', 'corrupt'],
  ['{"version":2,"data":5}', 'newer'],
])('%s is set aside as %s', (text, trouble) => {
  localStorage.setItem('count', text);
  open().update(increase);
  expect(Object.values(localStorage).sort()).toEqual([text, '{"version":1,"data":1}'].sort());
  expect(report.mock.calls).toEqual([[trouble]]);
});

test('a save that can’t be set aside is not overwritten', () => {
  localStorage.setItem('count', 'broken');
  fillStorage();
  const slot = open();
  jest.restoreAllMocks();
  slot.update(increase);
  expect(slot.value()).toBe(1);
  expect(localStorage.getItem('count')).toBe('broken');
});
