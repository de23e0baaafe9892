import { counted, listed } from './phrases';

test('counted agrees with its number', () => {
  expect([0, 1, 7000].map((count) => counted(count, 'word'))).toEqual([
    '0 words',
    '1 word',
    '7,000 words',
  ]);
  expect(counted(2, 'guess', 'guesses')).toBe('2 guesses');
});

test('listed joins any number of items', () => {
  expect(['', 'a', 'ab', 'abc'].map((items) => listed([...items]))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect(listed(['a', 'b'], 'or')).toBe('a or b');
});
