import type { State } from './state';
import { byId, type Direction, passagesOf, type Story } from './story';

/** Columns grow eastwards and rows southwards, as on a page. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

const OFFSETS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] } as const;

export function beside({ column, row }: Cell, direction: Direction): Cell {
  const [across, down] = OFFSETS[direction];
  return { column: column + across, row: row + down };
}

/** The cell of every room that exits lead to, by the shortest way from the start. */
export function layOut(story: Story): Map<string, Cell> {
  const cells = new Map<string, Cell>([[story.start, { column: 0, row: 0 }]]);
  for (const [id, cell] of cells) {
    for (const { direction, to } of passagesOf(story, id)) {
      if (!cells.has(to)) cells.set(to, beside(cell, direction));
    }
  }
  return cells;
}

/** A place on the player's map. Its column and row count from 0. */
export interface Place extends Cell {
  readonly id: string;
  /** Null for a room that an exit leads to, but that has not been entered. */
  readonly name: string | null;
  readonly isCurrent: boolean;
  readonly exits: readonly Direction[];
}

/** What has been explored, and the rooms just beyond it. */
export function mapOf(story: Story, state: State): Place[] {
  const places = new Map<string, Place>();
  for (const [id, cell] of layOut(story)) {
    if (!state.visited.includes(id)) continue;
    const { name } = byId(story.rooms, id);
    const passages = passagesOf(story, id);
    const exits = passages.map(({ direction }) => direction);
    places.set(id, { ...cell, id, name, isCurrent: id === state.room, exits });
    for (const { direction, to } of passages) {
      if (state.visited.includes(to)) continue;
      places.set(to, {
        ...beside(cell, direction),
        id: to,
        name: null,
        isCurrent: false,
        exits: [],
      });
    }
  }
  const all = [...places.values()];
  const left = Math.min(...all.map(({ column }) => column));
  const top = Math.min(...all.map(({ row }) => row));
  return all.map((place) => ({ ...place, column: place.column - left, row: place.row - top }));
}

export const MAP_LEGEND = 'North is up. @ is you, # is where you have been, and ? is unexplored.';

/** The map as text, with a character for each room and each path between two. */
export function drawMap(story: Story, state: State): string {
  const lines: (string | undefined)[][] = [];
  for (const { column, row, name, isCurrent, exits } of mapOf(story, state)) {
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
