import type { Story, Thing } from '../story';
import type { Position } from './graph';
import type { Model } from './positions';
import { placeOf, SPENT, UNBORN } from './rules';

/** A sentence for each room, thing and ending that no game ever comes to. */
export function unreachedIn(story: Story, model: Model, positions: readonly Position[]): string[] {
  const states = positions.map(({ state }) => state);
  const rooms = new Set<string>();
  for (const state of states.filter(({ ending }) => ending === null)) {
    for (const room of model.terrainOf(state).zone(state.room)) rooms.add(room);
  }
  const endings = new Set(states.map(({ ending }) => ending));
  const isMet = (thing: Thing): boolean =>
    thing.in.length > 0
      ? thing.in.some((room) => rooms.has(room))
      : states.some((state) => ![SPENT, UNBORN].includes(placeOf(thing, state)));
  // The scenery of a room that is reported needs no line of its own.
  const things = story.things.filter((thing) => thing.kind !== 'scenery' || thing.in.length === 0);
  return [
    ...story.rooms.filter(({ id }) => !rooms.has(id)).map(({ id }) => `room "${id}"`),
    ...things.filter((thing) => !isMet(thing)).map(({ id }) => `thing "${id}"`),
    ...story.endings.filter(({ id }) => !endings.has(id)).map(({ id }) => `ending "${id}"`),
  ].map((what) => `The ${what} can’t be reached.`);
}
