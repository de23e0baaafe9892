import { byId, DIRECTION_NAMES, DIRECTIONS, type Story } from '../story';
import type { Position } from './graph';
import type { Model } from './positions';
import type { Terrain } from './terrain';

/** A sentence for each exit that has no twin, and after which no game ever finds a way back. */
export function noReturnsIn(story: Story, model: Model, positions: readonly Position[]): string[] {
  const stands = positions
    .filter(({ state }) => state.ending === null)
    .map(({ state }) => ({ room: state.room, terrain: model.terrainOf(state) }));
  const terrainsIn = new Map(story.rooms.map(({ id }) => [id, new Set<Terrain>()]));
  for (const { room, terrain } of stands) {
    for (const id of terrain.zone(room)) terrainsIn.get(id)?.add(terrain);
  }
  const terrainsOf = (room: string): Terrain[] => [...(terrainsIn.get(room) ?? [])];

  return story.rooms.flatMap(({ id: from, exits }) =>
    DIRECTIONS.flatMap((direction) => {
      const to = exits[direction]?.to;
      if (to === undefined) return [];
      const onward = Object.values(byId(story.rooms, to).exits).flatMap((exit) => exit.to ?? []);
      const isTaken = terrainsOf(from).some(({ passages }) =>
        passages(from).some((passage) => passage.direction === direction),
      );
      const leadsBack =
        onward.includes(from) || terrainsOf(to).some(({ steps }) => steps(to).has(from));
      if (!isTaken || leadsBack) return [];
      const lack = onward.length === 0 ? 'no way out' : 'no way back';
      return `The room "${to}" has ${lack}. The way in is ${DIRECTION_NAMES[direction]} from "${from}".`;
    }),
  );
}
