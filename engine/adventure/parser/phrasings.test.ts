import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { submit } from '../play/submit';
import { lastReply, play, shore } from '../testing/stories';

// After the commands in `setup`, `typed` does what `means` does, or nothing where that is `-`.
const rows = ['phrasings.tsv', 'more-phrasings.tsv'].flatMap((file) =>
  readFileSync(join(__dirname, 'fixtures', file), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([setup = '', typed = '', means = '']) => ({ setup, typed, means })),
);

test.each(rows.filter(({ means }) => means !== '-'))('“$typed” means $means', (row) => {
  const before = play(shore, row.setup);
  const [actual, expected] = [submit(shore, before, row.typed), play(shore, row.means, before)];
  expect(actual.state).toEqual(expected.state);
  expect(lastReply(actual)).toContain(lastReply(expected));
});

test.each(rows.filter(({ means }) => means === '-'))('“$typed” changes nothing', (row) => {
  const before = play(shore, row.setup);
  const after = submit(shore, before, row.typed);
  expect(after.state).toBe(before.state);
  expect(after.request).toBeUndefined();
  expect(lastReply(after)).not.toBe('');
});
