import { parse } from 'yaml';
import { ATTIC_YAML, SHORE_YAML, storyFrom } from '../testing/stories';
import { writeYaml } from './write-yaml';

const shore = parse(SHORE_YAML);

test.each([SHORE_YAML, ATTIC_YAML])('a story that is written out reads back the same', (yaml) => {
  expect(storyFrom(writeYaml(parse(yaml)))).toEqual(storyFrom(yaml));
});

test.each(['Yes: no # maybe', '1984', 'true', '“Hm,” she says.\nTwo lines.', '- [a], {b}'])(
  'the text %j survives',
  (intro) => {
    expect(storyFrom(writeYaml({ ...shore, intro })).intro).toBe(intro);
  },
);

test('sections, rooms and things stand apart', () => {
  const file = { start: 'a', rooms: { a: { names: ['x', 'y'] }, b: { name: 'B' } } };
  expect(writeYaml(file)).toBe(
    'start: a\n\nrooms:\n  a:\n    names: [x, y]\n\n  b:\n    name: B\n',
  );
});
