import { beside, type Cell, floorOf, layOut, levelPassagesOf } from '../world/map';
import { DIRECTION_NAMES, type Story } from '../world/story';
import type { PathFault } from './faults';

/** Finds the exits that no map on squared paper could show. */
export function gridFaults(story: Story): PathFault[] {
  const cells = layOut(story);
  const keyOf = (room: string, { column, row }: Cell): string =>
    `${floorOf(story, room)} ${column} ${row}`;
  const owners = new Map([...cells].reverse().map(([id, cell]) => [keyOf(id, cell), id]));
  return story.rooms.flatMap(({ id }) =>
    levelPassagesOf(story, id).flatMap(({ direction, to }) => {
      const from = cells.get(id);
      if (!from) return [];
      const owner = owners.get(keyOf(id, beside(from, direction)));
      if (owner === to) return [];
      const side = DIRECTION_NAMES[direction];
      const cause = owner ? `"${owner}" is there` : 'other exits put it elsewhere';
      const message = `This breaks the grid: "${to}" can’t be ${side} of "${id}", since ${cause}. If it is upstairs or downstairs, give it a "floor".`;
      return { path: ['rooms', id, 'exits', side], message };
    }),
  );
}
