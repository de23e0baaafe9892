import { chartOf } from './chart';
import { beside } from './grid';
import type { State } from './state';
import type { Story } from './story';

export const MAP_LEGEND = 'North is up. @ is you, # is where you have been, and ? is unexplored.';

/** The chart as text, with a character for each room and each path between two. */
export function drawMap(story: Story, state: State): string {
  const lines: (string | undefined)[][] = [];
  for (const { column, row, name, isCurrent, exits } of chartOf(story, state)) {
    const cell = { column: column * 2, row: row * 2 };
    (lines[cell.row] ??= [])[cell.column] = isCurrent ? '@' : name === null ? '?' : '#';
    for (const path of exits.map((direction) => beside(cell, direction))) {
      (lines[path.row] ??= [])[path.column] = path.row === cell.row ? '-' : '|';
    }
  }
  return Array.from(lines, (line = []) => Array.from(line, (mark) => mark ?? ' ').join(' ')).join(
    '\n',
  );
}
