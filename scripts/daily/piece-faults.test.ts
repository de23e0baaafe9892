import type { Setting } from '@engine/adventure/daily/pieces';
import { piecesOf } from '@engine/adventure/daily/testing/days';
import { pieceFaults } from './piece-faults';

const museum = JSON.stringify(piecesOf('museum'));
const faultsWith = (written: string, mistake: string) =>
  pieceFaults(JSON.parse(museum.replaceAll(written, mistake)) as Setting).map(
    ({ message }) => message,
  );

test.each([
  ['bars the way $way', 'bars the way north', 'It names a direction, but the map is new each day.'],
  ['bars the way $way', 'bars the way', 'Its "before" must have $way.'],
  ['you pocket $thePrize', 'you pocket $prize', 'Nothing here fills in $prize.'],
  [
    '. You land $thePrize',
    '. $thePrize is',
    'A sentence begins with a blank, which has no capital.',
  ],
  ['"sets":"cat-moved"', '"sets":"moved"', 'No use sets "cat-moved".'],
  ['"in":"cafe"', '"in":"pots"', 'The room "pots" has more than one job.'],
  ['"sardine":', '"mouse":', 'Two things have the id "mouse".'],
  ['"tricky":true', '"tricky":false', 'A setting needs 4 puzzles of the deck "tricky".'],
])('%s, written as %s', (written, mistake, fault) => {
  expect(faultsWith(written, mistake)).toContain(fault);
});
