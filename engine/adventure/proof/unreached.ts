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
  const brought = new Set(
    story.things
      .flatMap(({ uses }) => uses)
      .flatMap(({ gives = [], reveals = [] }) => [...gives, ...reveals]),
  );
  const causeFor = (thing: Thing): string =>
    thing.in.length === 0 && !brought.has(thing.id)
      ? ': it has no "in", and no use gives or reveals it'
      : '';
  const unreached = (kind: string, id: string, cause = ''): string =>
    `The ${kind} "${id}" can’t be reached${cause}.`;
  return [
    ...story.rooms.filter(({ id }) => !rooms.has(id)).map(({ id }) => unreached('room', id)),
    ...things
      .filter((thing) => !isMet(thing))
      .map((thing) => unreached('thing', thing.id, causeFor(thing))),
    ...story.endings.filter(({ id }) => !endings.has(id)).map(({ id }) => unreached('ending', id)),
  ];
}
