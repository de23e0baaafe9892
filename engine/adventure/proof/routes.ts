// Where the player can walk, given the doors that are open and the threats that stand.

import { locksOf } from '../world/locks';
import type { State } from '../world/state';
import { byId, DIRECTIONS, type Passage, passagesOf, type Thing } from '../world/story';
import { type Rules, thingsAskedAbout } from './rules';
import { after, placeOf, UNBORN } from './states';

type PassagesFrom = (room: string) => readonly Passage[];

export interface Routes {
  readonly passages: PassagesFrom;
  /** The rooms that the player can walk to from this one, and back. */
  readonly zone: (room: string) => readonly string[];
  /** The part of the zone that no threat yet to appear could cut off from this room. */
  readonly cell: (room: string) => readonly string[];
  /** The fewest steps from this room to each that can be reached. */
  readonly steps: (room: string) => ReadonlyMap<string, number>;
  /** The rooms that could be reached if every door opened and every threat left. */
  readonly horizon: (room: string) => ReadonlyMap<string, number>;
}

/** States with the same doors and threats share their routes. */
export function createRouteFinder(rules: Rules): (state: State) => Routes {
  const { rooms, things } = rules.story;
  const threats = things.filter(({ threat }) => threat);
  const doorFlags = [
    ...rooms.flatMap(({ exits }) =>
      Object.values(exits).flatMap((exit) => [...(exit.if ?? []), ...(exit.count?.of ?? [])]),
    ),
    ...locksOf(rules.story).map(({ flag }) => flag),
  ];
  const horizon = stepsBy((room) => passagesOf(rules.story, room));
  const known = new Map<string, Routes>();
  return (state) => {
    const doors = doorFlags.map((flag) => Number(state.flags.includes(flag))).join('');
    const key = doors + threats.map((threat) => placeOf(threat, state)).join(' ');
    const routes = known.get(key) ?? { ...findRoutes(rules, state), horizon };
    known.set(key, routes);
    return routes;
  };
}

function findRoutes(rules: Rules, state: State): Omit<Routes, 'horizon'> {
  const { story } = rules;
  const passages = remembered((room) =>
    DIRECTIONS.flatMap((direction) => {
      // What is carried can change within a position, so such an exit is a way out of the zone.
      if (thingsAskedAbout(byId(story.rooms, room).exits[direction] ?? {}).length > 0) return [];
      const next = after(story, { ...state, room, ending: null }, { verb: 'go', direction });
      return next?.ending === null ? [{ direction, to: next.room }] : [];
    }),
  );
  const lurking = story.things.filter((thing) => thing.threat && placeOf(thing, state) === UNBORN);
  const surePassages = remembered((room) =>
    passages(room).filter(({ direction }) =>
      lurking.every(
        (thing) => !thing.threat?.blocks.includes(direction) || !canAppear(rules, thing, room),
      ),
    ),
  );
  const steps = stepsBy(passages);
  const zone = roundTripsBy(steps);
  const cell = lurking.length > 0 ? roundTripsBy(stepsBy(surePassages)) : zone;
  return { passages, steps, zone, cell };
}

function canAppear({ actions }: Rules, threat: Thing, room: string): boolean {
  return actions.some(
    ({ use, needs }) =>
      use.reveals?.includes(threat.id) &&
      (use.in?.includes(room) ?? true) &&
      needs.every((one) => one.kind === 'portable' || one.in.length === 0 || one.in.includes(room)),
  );
}

function stepsBy(passages: PassagesFrom): Routes['steps'] {
  return remembered((start) => {
    const steps = new Map([[start, 0]]);
    for (const [room, count] of steps) {
      for (const { to } of passages(room)) if (!steps.has(to)) steps.set(to, count + 1);
    }
    return steps;
  });
}

function roundTripsBy(steps: Routes['steps']): Routes['zone'] {
  return remembered((start) =>
    [...steps(start).keys()].filter((room) => steps(room).has(start)).sort(),
  );
}

function remembered<T>(workOut: (room: string) => T): (room: string) => T {
  const known = new Map<string, T>();
  return (room) => {
    const value = known.get(room) ?? workOut(room);
    known.set(room, value);
    return value;
  };
}
