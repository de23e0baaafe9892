import { beside, type Cell, layOut } from './grid';
import type { State } from './state';
import { byId, type Direction, DIRECTIONS, type Story } from './story';

/** A place on the player's map. Its column and row count from 0. */
export interface Place extends Cell {
  readonly id: string;
  /** Null for a room that an exit leads to, but that has not been entered. */
  readonly name: string | null;
  readonly isCurrent: boolean;
  readonly exits: readonly Direction[];
}

/** What has been explored, and the rooms just beyond it. */
export function chartOf(story: Story, state: State): Place[] {
  const places = new Map<string, Place>();
  for (const [id, cell] of layOut(story)) {
    if (!state.visited.includes(id)) continue;
    const room = byId(story.rooms, id);
    const exits = DIRECTIONS.filter((direction) => room.exits[direction]?.to);
    places.set(id, { ...cell, id, name: room.name, isCurrent: id === state.room, exits });
    for (const direction of exits) {
      const to = room.exits[direction]?.to;
      if (!to || state.visited.includes(to)) continue;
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
