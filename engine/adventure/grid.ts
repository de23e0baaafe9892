import { byId, type Direction, DIRECTIONS, type Story } from './story';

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
    const { exits } = byId(story.rooms, id);
    for (const direction of DIRECTIONS) {
      const to = exits[direction]?.to;
      if (to && !cells.has(to)) cells.set(to, beside(cell, direction));
    }
  }
  return cells;
}
