import { isAtHand } from '../world/state';
import { DIRECTION_NAMES, passagesOf, rulesIn, type Story, type Thing } from '../world/story';
import { isExact, zoneOf } from './positions';
import type { Proof } from './prove';

/** A sentence for each room, thing and ending that no game ever comes to. */
export function unreachedIn(story: Story, { model, positions, entered }: Proof): string[] {
  const states = positions.map(({ state }) => state);
  const zones = states
    .filter(({ ending }) => ending === null)
    .map((state) => ({ state, zone: isExact(model, state) ? [state.room] : zoneOf(model, state) }));
  const rooms = new Set([...entered, ...zones.flatMap(({ zone }) => zone)]);
  const moved = new Set(rulesIn(story).flatMap(({ moves = {} }) => Object.keys(moves)));
  const endings = new Set([
    ...states.map(({ ending }) => ending),
    ...model.deadlines.map(({ ends }) => ends),
  ]);
  // A thing that moves may be met only in passing, which no position shows.
  const isMet = (thing: Thing): boolean =>
    moved.has(thing.id) ||
    zones.some(({ state, zone }) => zone.some((room) => isAtHand(thing, { ...state, room })));
  // The scenery of a room that is reported needs no line of its own.
  const things = story.things.filter((thing) => thing.kind !== 'scenery' || thing.in.length === 0);
  const brought = new Set(
    rulesIn(story).flatMap(({ gives = [], reveals = [] }) => [...gives, ...reveals]),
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
export function noReturnsIn(story: Story, { model, positions }: Proof): string[] {
  const [taken, returned] = [new Set<string>(), new Set<string>()];
  const oneWays = story.rooms.flatMap(({ id: from }) =>
    passagesOf(story, from)
      .filter(({ to }) => !passagesOf(story, to).some((back) => back.to === from))
      .map(({ direction, to }) => ({ from, direction, to, key: `${from} ${direction}` })),
  );
  for (const { state } of positions.filter((one) => one.state.ending === null)) {
    const { zone, passages, steps } = model.routesOf(state);
    const isIn = (room: string): boolean => zone(state.room).includes(room);
    for (const { from, direction, to, key } of oneWays) {
      if (isIn(from) && passages(from).some((one) => one.direction === direction)) taken.add(key);
      if (isIn(to) && steps(to).has(from)) returned.add(key);
    }
  }
  return oneWays
    .filter(({ key }) => taken.has(key) && !returned.has(key))
    .map(({ from, direction, to }) => {
      const lack = passagesOf(story, to).length === 0 ? 'no way out' : 'no way back';
      return `The room "${to}" has ${lack}. The way in is ${DIRECTION_NAMES[direction]} from "${from}".`;
    });
}
