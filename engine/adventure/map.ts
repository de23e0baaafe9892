import { beside, type Cell, layOut } from './grid';
import type { State } from './state';
import { byId, DIRECTIONS, type Story } from './story';

export const MAP_LEGEND = 'North is up. @ is you, # is where you have been, and ? is unexplored.';

/** The explored rooms as text, with a character for each room and each path between two. */
export function drawMap(story: Story, state: State): string {
  const marks: (Cell & { mark: string })[] = [];
  for (const [id, { column, row }] of layOut(story)) {
    if (!state.visited.includes(id)) continue;
    const cell = { column: column * 2, row: row * 2 };
    marks.push({ ...cell, mark: id === state.room ? '@' : '#' });
    for (const direction of DIRECTIONS) {
      const to = byId(story.rooms, id).exits[direction]?.to;
      if (!to) continue;
      const path = beside(cell, direction);
      marks.push({ ...path, mark: path.row === cell.row ? '-' : '|' });
      if (!state.visited.includes(to)) marks.push({ ...beside(path, direction), mark: '?' });
    }
  }
  const left = Math.min(...marks.map(({ column }) => column));
  const top = Math.min(...marks.map(({ row }) => row));
  const lines: (string | undefined)[][] = [];
  for (const { column, row, mark } of marks) (lines[row - top] ??= [])[column - left] = mark;
  return Array.from(lines, (line = []) => Array.from(line, (mark) => mark ?? ' ').join(' ')).join(
    '\n',
  );
}
