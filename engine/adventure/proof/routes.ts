// Where the player can walk and nothing else comes of it, given the doors that are open, the threats
// that stand and the events that are due.

import { changesSomething, hasEffect } from '../world/effects';
import { eventsFor } from '../world/events';
import { isAtHand, isIn, type State, threatsOf } from '../world/state';
import { advance } from '../world/step';
import {
  byId,
  isClock,
  type Passage,
  passagesOf,
  rulesIn,
  type Story,
  type StoryEvent,
  type Thing,
} from '../world/story';
import { joined, readBy, readByEvent, readByExits, thingsAskedAbout, writtenBy } from './names';
import { isAboutAnyThing, isLive, isLoose, type Rules } from './rules';
import { ANYWHERE, keyOf, placeOf, SPENT, spotOf, UNBORN } from './states';

type PassagesFrom = (room: string) => readonly Passage[];

export interface Routes {
  /** Whether a turn there changes something even if it is only spent on taking or dropping. */
  readonly isRestless: (room: string) => boolean;
  readonly passages: PassagesFrom;
  /** The rooms that the player can walk to from this one, and back. */
  readonly zone: (room: string) => readonly string[];
  /** The part of the zone that nothing can ever cut off from this room. */
  readonly cell: (room: string) => readonly string[];
  /** The fewest steps from this room to each that can be reached. */
  readonly steps: (room: string) => ReadonlyMap<string, number>;
  /** The rooms that could be reached if every door opened and every threat left. */
  readonly horizon: (room: string) => ReadonlyMap<string, number>;
}

/** Past this many, the routes are forgotten and found anew, to spare memory. */
const MAX_KNOWN_ROOMS = 10_000;

/** States that agree in all that exits and events ask about share their routes. */
export function createRouteFinder(
  rules: Rules,
  story: Story,
  hasRounds: boolean,
): (state: State) => Routes {
  const names = joined(
    ...story.rooms.map((room) => ({ ...readByExits(room), things: [] })),
    ...(story.events ?? []).flatMap((event) => [readByEvent(story, event), writtenBy(event)]),
    { things: threatsOf(story).map(({ id }) => id) },
  );
  const things = [...names.things].map((id) => byId(story.things, id));
  const sent = rulesIn(rules.story).flatMap(({ sends }) => (sends ? { to: sends } : []));
  const horizon = stepsBy((room) => [...passagesOf(story, room), ...sent]);
  const known = new Map<string, Routes>();
  let latest: { state: State; routes: Routes } | undefined;
  return (state) => {
    if (latest?.state === state) return latest.routes;
    const places = things.map((thing) => {
      const spot = spotOf(rules, thing, state);
      return spot !== SPENT && spot !== UNBORN && isLoose(rules, thing, state) ? ANYWHERE : spot;
    });
    const key = keyOf(story, names, state, places);
    if (known.size * story.rooms.length > MAX_KNOWN_ROOMS) known.clear();
    const routes = known.get(key) ?? { ...findRoutes(rules, story, state, hasRounds), horizon };
    known.set(key, routes);
    latest = { state, routes };
    return routes;
  };
}

function findRoutes(
  rules: Rules,
  story: Story,
  state: State,
  hasRounds: boolean,
): Omit<Routes, 'horizon'> {
  const at = (room: string): State => ({ ...state, room, clock: 0, ending: null });
  const isRestless = remembered(
    (room) => !!story.events && (isTimed(story, at(room)) || isHandlingHeeded(story, at(room))),
  );
  const passages = remembered((room) =>
    passagesOf(story, room).filter(({ direction, exit, to }) => {
      // What is carried can change within a position, so such an exit is a way out of the zone.
      if (thingsAskedAbout(exit).length > 0 || isRestless(room) || isRestless(to)) return false;
      const turn = advance(story, at(room), { verb: 'go', direction });
      return turn.ok && turn.value.state.ending === null && !turn.value.rules.some(hasEffect);
    }),
  );
  // Where nobody can wait for a round, it may matter in which room a thing lies.
  const isHurried = (room: string): boolean =>
    hasRounds &&
    threatsOf(story).some((one) => isIn(one, room, state) || canCome(rules, state, one, room));
  const surePassages = remembered((room) =>
    passages(room).filter((way) => !isHurried(room) && !mayClose(rules, story, state, room, way)),
  );
  const [zone, cell] = [roundTripsBy(passages), roundTripsBy(surePassages)];
  return { isRestless, passages, steps: stepsBy(passages), zone, cell };
}

/** A clock would change something at the end of a turn here. */
export function isTimed(story: Story, state: State): boolean {
  return eventsFor(story, state, 'after', { trigger: 'turn' }).some((event) =>
    changesSomething(story, event, state),
  );
}

/** An event would answer the taking or dropping of any thing here. */
export function isHandlingHeeded(story: Story, state: State): boolean {
  const holders = (story.events ?? [])
    .flatMap(({ on }) => on ?? [])
    .filter((id) => isAtHand(byId(story.things, id), state));
  const occasions = [
    { trigger: 'take' } as const,
    ...[undefined, ...holders].map((into) => ({ trigger: 'drop', into }) as const),
  ];
  return occasions.some(
    (occasion) =>
      eventsFor(story, state, 'instead', occasion).length > 0 ||
      eventsFor(story, state, 'after', occasion).some((one) => changesSomething(story, one, state)),
  );
}

/** Whether a door that shuts, a threat that comes or an event could yet take a passage away. */
function mayClose(rules: Rules, story: Story, state: State, room: string, way: Passage): boolean {
  const exit = byId(story.rooms, room).exits[way.direction] ?? {};
  const { flags, counters } = readBy(exit);
  const isAt = (event: StoryEvent, ...rooms: string[]): boolean =>
    rooms.some((one) => event.in?.includes(one) ?? true);
  const bearsOnIt = (event: StoryEvent): boolean =>
    (event.when === 'instead' || hasEffect(event)) &&
    ((event.triggers.includes(way.direction) && event.when !== 'refused' && isAt(event, room)) ||
      (event.triggers.includes('enter') && isAt(event, way.to)) ||
      ((isClock(event) || isAboutAnyThing(event)) && isAt(event, room, way.to)));
  return (
    exit.unless !== undefined ||
    counters.size > 0 ||
    [...flags].some((flag) => rules.fleeting.has(flag)) ||
    !!story.events?.some((event) => bearsOnIt(event) && isLive(rules, event, state)) ||
    threatsOf(story).some(
      (thing) => thing.threat?.blocks.includes(way.direction) && canCome(rules, state, thing, room),
    )
  );
}

function canCome(
  { story, actions, movable }: Rules,
  state: State,
  threat: Thing,
  room: string,
): boolean {
  const place = placeOf(threat, state);
  if (place !== SPENT && movable.has(threat.id)) return true;
  return (
    place === UNBORN &&
    (!!story.events?.some(({ reveals }) => reveals?.includes(threat.id)) ||
      actions.some(
        ({ use, rooms }) => use.reveals?.includes(threat.id) && (rooms?.includes(room) ?? true),
      ))
  );
}

function stepsBy(passages: (room: string) => readonly { to: string }[]): Routes['steps'] {
  return remembered((start) => {
    const steps = new Map([[start, 0]]);
    for (const [room, count] of steps) {
      for (const { to } of passages(room)) if (!steps.has(to)) steps.set(to, count + 1);
    }
    return steps;
  });
}

function roundTripsBy(passages: PassagesFrom): Routes['zone'] {
  const known = new Map<string, readonly string[]>();
  return (start) => {
    const found = known.get(start);
    if (found) return found;
    const sources = new Map<string, string[]>([[start, []]]);
    for (const room of sources.keys()) {
      for (const { to } of passages(room)) sources.set(to, [...(sources.get(to) ?? []), room]);
    }
    const returning = new Set([start]);
    for (const room of returning) sources.get(room)?.forEach((one) => returning.add(one));
    const rooms = [...returning].sort();
    for (const room of rooms) known.set(room, rooms);
    return rooms;
  };
}

function remembered<T>(workOut: (room: string) => T): (room: string) => T {
  const known = new Map<string, T>();
  return (room) => {
    const value = known.get(room) ?? workOut(room);
    known.set(room, value);
    return value;
  };
}
