import { findHandInLinks } from './find-links';
import { csvOf, delimiterFor, gridOf } from './grid';
import { receive } from './receive';
import { NO_RESULTS } from './saves';
import { linkOf, WORDS } from './testing/hand-ins';

const LABELS = {
  headings: ['Pupil', 'Attempt', 'Activity', 'Right', 'Asked'],
  activities: { practice: 'Practice', twogg: 'TWoGG', wordle: 'Wordle' },
  marks: { right: 'right', mended: 'later', missed: 'missed' },
} as const;

const handInsOf = (links: string[], words = WORDS) =>
  receive(NO_RESULTS, words, findHandInLinks(links.join('\n'))).results.handIns;

test('the hardest word is the one that the largest share of pupils missed', () => {
  const handIns = handInsOf([
    linkOf('Pupil 10', '++~'),
    linkOf('Ana', '-+-', { pass: 'first' }),
    linkOf('Pupil 9', '++ '),
    linkOf('ana', '-++', { pass: 'second' }),
    linkOf('Ana', '-++', { pass: 'third' }),
  ]);
  const grid = gridOf(handIns, [{ word: 'because', written: 'Because' }, { word: 'otter' }]);
  expect(grid.pupils).toBe(3);
  expect(grid.columns).toMatchObject([
    { written: 'otter', missedBy: 2, askedOf: 2, isInList: true },
    { written: 'Because', missedBy: 1, askedOf: 3, isInList: true },
    { written: 'café', missedBy: 0, askedOf: 3, isInList: false },
  ]);
  expect(
    grid.rows.map((row) => `${row.handIn.name} #${row.attempt} ${row.right}/${row.asked}`),
  ).toEqual(['Ana #1 1/3', 'ana #2 2/3', 'Ana #3 2/3', 'Pupil 9 #1 2/2', 'Pupil 10 #1 2/3']);
});

test('a word that has left the list comes last, however hard it was', () => {
  const grid = gridOf(handInsOf([linkOf('Ana', '++-')]), [{ word: 'because' }, { word: 'café' }]);
  expect(grid.columns.map(({ word }) => word)).toEqual(['because', 'café', 'otter']);
});

test.each([',', ';'] as const)('names and words stay text in a CSV with %s', (delimiter) => {
  const words = ['-ing', 'café'];
  const links = [linkOf('=1+1', '~+', { words }), linkOf('x;"<b>",@y', '- ', { words })];
  const lines = [
    ['\ufeff"Pupil"', '"Attempt"', '"Activity"', '"Right"', '"Asked"', `"'-ing"`, '"café"'],
    [`"'=1+1"`, 1, '"Practice"', 1, 2, '"later"', '"right"'],
    ['"x;""<b>"",@y"', 1, '"Practice"', 0, 1, '"missed"', '""'],
  ];
  expect(csvOf(gridOf(handInsOf(links, words), []), LABELS, delimiter)).toBe(
    lines.map((cells) => cells.join(delimiter)).join('\r\n'),
  );
});

test.each([
  [';', 'de-CH fr-CH it-CH rm gsw de-LI en-CH de fr-CA es pt-BR nl es-PE es-GT es-419'],
  [',', 'en en-US en-GB en-IN es-MX es-US ja he ko en-US@posix'],
])('a spreadsheet expects %s in %s', (delimiter, tags) => {
  expect(tags.split(' ').filter((tag) => delimiterFor(tag) !== delimiter)).toEqual([]);
});
