import { isAtHand } from '../state';
import type { Story, Thing } from '../story';
import type { Position } from './graph';
import type { Model } from './positions';

/** A sentence for each room, thing and ending that no game ever comes to. */
export function unreachedIn(story: Story, model: Model, positions: readonly Position[]): string[] {
  const states = positions.map(({ state }) => state);
  const zones = states
    .filter(({ ending }) => ending === null)
    .map((state) => ({ state, zone: model.terrainOf(state).zone(state.room) }));
  const rooms = new Set(zones.flatMap(({ zone }) => zone));
  const endings = new Set(states.map(({ ending }) => ending));
  const isMet = (thing: Thing): boolean =>
    zones.some(({ state, zone }) => zone.some((room) => isAtHand(thing, { ...state, room })));
  // The scenery of a room that is reported needs no line of its own.
  const things = story.things.filter((thing) => thing.kind !== 'scenery' || thing.in.length === 0);
  return [
    ...story.rooms.filter(({ id }) => !rooms.has(id)).map(({ id }) => `room "${id}"`),
    ...things.filter((thing) => !isMet(thing)).map(({ id }) => `thing "${id}"`),
    ...story.endings.filter(({ id }) => !endings.has(id)).map(({ id }) => `ending "${id}"`),
  ].map((what) => `The ${what} can’t be reached.`);
}
