import * as z from 'zod/mini';
import { StoredValue } from './stored-value';

const format = { version: 1, schema: z.number() };
const report = jest.fn();
const open = () => new StoredValue('count', format, report);
const increase = (count = 0) => count + 1;

beforeEach(() => report.mockClear());

function fillStorage() {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

test('a stale value builds on what another one stored', () => {
  const [one, other] = [open(), open()];
  one.update(increase);
  other.update(increase);
  expect(localStorage.getItem('count')).toBe('{"version":1,"data":2}');
});

test('the value lives on in memory when storage is full', () => {
  const count = open();
  count.update(increase);
  fillStorage();
  count.update(increase);
  count.update(increase);
  expect(count.value()).toBe(3);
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
  const count = open();
  jest.restoreAllMocks();
  count.update(increase);
  expect(count.value()).toBe(1);
  expect(localStorage.getItem('count')).toBe('broken');
});
