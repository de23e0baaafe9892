import type { State } from './state';
import { byId, type Direction, type Passage, passagesOf, rulesIn, type Story } from './story';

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

export function floorOf({ rooms }: Story, room: string): number {
  return byId(rooms, room).floor ?? 0;
}

export function nameOfFloor(floor: number): string {
  if (floor === 0) return 'Ground floor';
  return floor > 0 ? `Floor ${floor}` : `Basement ${-floor}`;
}

/** The passages that stay on a room's floor, and so on its grid. */
export function levelPassagesOf(story: Story, room: string): Passage[] {
  return passagesOf(story, room).filter(({ to }) => floorOf(story, to) === floorOf(story, room));
}

/**
 * The cell of every room that can be come to, by the shortest way. A part of a floor that no
 * passage joins to the rest stands to the east of it.
 */
export function layOut(story: Story): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  const entries = new Set([story.start, ...rulesIn(story).flatMap(({ sends }) => sends ?? [])]);
  for (const entry of entries) {
    if (cells.has(entry)) continue;
    const part = new Map<string, Cell>([[entry, { column: 0, row: 0 }]]);
    let shift: Cell | undefined;
    for (const [id, cell] of part) {
      for (const { direction, to } of passagesOf(story, id)) {
        const [known, next] = [cells.get(to), beside(cell, direction)];
        if (floorOf(story, to) !== floorOf(story, id)) entries.add(to);
        else if (known) shift ??= { column: known.column - next.column, row: known.row - next.row };
        else if (!part.has(to)) part.set(to, next);
      }
    }
    const taken = [...cells].filter(([id]) => floorOf(story, id) === floorOf(story, entry));
    const east = Math.max(-2, ...taken.map(([, { column }]) => column));
    const west = Math.min(...[...part.values()].map(({ column }) => column));
    shift ??= { column: east + 2 - west, row: 0 };
    for (const [id, { column, row }] of part)
      cells.set(id, { column: column + shift.column, row: row + shift.row });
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
  /** The exits that lead to another floor. */
  readonly stairs: readonly Stair[];
}

export interface Stair {
  readonly direction: Direction;
  readonly leads: 'up' | 'down';
}

export interface FloorMap {
  readonly floor: number;
  /** Missing while the player knows of no other floor. */
  readonly name?: string;
  readonly places: readonly Place[];
}

export function stairsOf(story: Story, room: string): Stair[] {
  return passagesOf(story, room).flatMap(({ direction, to }): Stair[] => {
    const rise = floorOf(story, to) - floorOf(story, room);
    return rise === 0 ? [] : [{ direction, leads: rise > 0 ? 'up' : 'down' }];
  });
}

/** What has been explored, and the rooms just beyond it, from the top floor down. */
export function mapOf(story: Story, state: State): FloorMap[] {
  const cells = layOut(story);
  const places = new Map<string, Place>();
  for (const [id, cell] of cells) {
    if (!state.visited.includes(id)) continue;
    const { name } = byId(story.rooms, id);
    const passages = levelPassagesOf(story, id);
    const exits = passages.map(({ direction }) => direction);
    const stairs = stairsOf(story, id);
    places.set(id, { ...cell, id, name, isCurrent: id === state.room, exits, stairs });
    for (const { direction, to } of passages) {
      if (state.visited.includes(to)) continue;
      const unexplored = { id: to, name: null, isCurrent: false, exits: [], stairs: [] };
      places.set(to, { ...beside(cell, direction), ...unexplored });
    }
  }
  const all = [...places.values()];
  const floors = [...new Set(all.map(({ id }) => floorOf(story, id)))].sort((a, b) => b - a);
  const isNamed = floors.length > 1 || all.some(({ stairs }) => stairs.length > 0);
  return floors.map((floor) => ({
    floor,
    name: isNamed ? nameOfFloor(floor) : undefined,
    places: fromCorner(all.filter(({ id }) => floorOf(story, id) === floor)),
  }));
}

function fromCorner<T extends Cell>(places: readonly T[]): T[] {
  const left = Math.min(...places.map(({ column }) => column));
  const top = Math.min(...places.map(({ row }) => row));
  return places.map((place) => ({ ...place, column: place.column - left, row: place.row - top }));
}

const LEGEND = 'North is up. @ is you, # is where you have been, and ? is unexplored.';
const STAIR_MARKS = { up: '^', down: 'v' } as const;

export function legendOf(floors: readonly FloorMap[]): string {
  return floors[0]?.name ? `${LEGEND} ^ leads up a floor, and v down.` : LEGEND;
}

/** The map as text, with a character for each room and each path between two. */
export function drawMap(floors: readonly FloorMap[]): string {
  return floors
    .map(({ name, places }) => (name ? `${name}\n` : '') + drawFloor(places))
    .join('\n\n');
}

function drawFloor(places: readonly Place[]): string {
  const marks = places.flatMap(({ column, row, name, isCurrent, exits, stairs }) => {
    const cell = { column: column * 2, row: row * 2 };
    return [
      { ...cell, mark: isCurrent ? '@' : name === null ? '?' : '#' },
      ...exits.map((way) => ({
        ...beside(cell, way),
        mark: way === 'e' || way === 'w' ? '-' : '|',
      })),
      ...stairs.map((way) => ({ ...beside(cell, way.direction), mark: STAIR_MARKS[way.leads] })),
    ];
  });
  const lines: (string | undefined)[][] = [];
  for (const { column, row, mark } of fromCorner(marks)) (lines[row] ??= [])[column] = mark;
  return Array.from(lines, (line = []) => Array.from(line, (mark) => mark ?? ' ').join(' ')).join(
    '\n',
  );
}
