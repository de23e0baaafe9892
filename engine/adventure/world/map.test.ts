import { mill, workshop } from '../testing/examples';
import { play } from '../testing/stories';
import { drawMap, layOut, legendOf, mapOf } from './map';

const mapAfter = (lines: string) => mapOf(mill, play(mill, lines).state);

test('a floor has no name until the player knows of another', () => {
  expect(mapAfter('-').map(({ name }) => name)).toEqual([undefined]);
  expect(legendOf(mapAfter('-'))).not.toContain('floor');
  expect(mapAfter('type 1848; n').map(({ name }) => name)).toEqual(['Ground floor']);
});

test('each floor is drawn by itself, from the top down, with its stairs', () => {
  const floors = mapAfter('type 1848; n; n');
  expect(drawMap(floors).split('\n')).toEqual([
    ...['Ground floor', 'v', '# - ?', '|', '#', ''],
    ...['Basement 1', '@ - ?', '^'],
  ]);
  expect(legendOf(floors)).toContain('^ leads up');
});

test('a room that only an effect leads to has a place too', () => {
  expect(layOut(workshop).has('pit')).toBe(true);
  const [, below] = mapOf(workshop, play(workshop, 'n').state);
  expect(below?.places).toMatchObject([{ id: 'pit', isCurrent: true, stairs: [{ leads: 'up' }] }]);
});
