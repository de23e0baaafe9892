import { isAtHand } from '../world/state';
import { DIRECTION_NAMES, passagesOf, type Story, type Thing } from '../world/story';
import type { Position } from './graph';
import type { Model } from './positions';
import type { Routes } from './routes';

/** A sentence for each room, thing and ending that no game ever comes to. */
export function unreachedIn(story: Story, model: Model, positions: readonly Position[]): string[] {
  const states = positions.map(({ state }) => state);
  const zones = states
    .filter(({ ending }) => ending === null)
    .map((state) => ({ state, zone: model.routesOf(state).zone(state.room) }));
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

/** A sentence for each exit that has no twin, and after which no game ever finds a way back. */
export function noReturnsIn(story: Story, model: Model, positions: readonly Position[]): string[] {
  const stands = positions
    .filter(({ state }) => state.ending === null)
    .map(({ state }) => ({ room: state.room, routes: model.routesOf(state) }));
  const routesIn = new Map(story.rooms.map(({ id }) => [id, new Set<Routes>()]));
  for (const { room, routes } of stands) {
    for (const id of routes.zone(room)) routesIn.get(id)?.add(routes);
  }
  const routesFoundIn = (room: string): Routes[] => [...(routesIn.get(room) ?? [])];

  return story.rooms.flatMap(({ id: from }) =>
    passagesOf(story, from).flatMap(({ direction, to }) => {
      const onward = passagesOf(story, to).map((passage) => passage.to);
      const isTaken = routesFoundIn(from).some(({ passages }) =>
        passages(from).some((passage) => passage.direction === direction),
      );
      const leadsBack =
        onward.includes(from) || routesFoundIn(to).some(({ steps }) => steps(to).has(from));
      if (!isTaken || leadsBack) return [];
      const lack = onward.length === 0 ? 'no way out' : 'no way back';
      return `The room "${to}" has ${lack}. The way in is ${DIRECTION_NAMES[direction]} from "${from}".`;
    }),
  );
}
