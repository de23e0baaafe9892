// Where the player can walk, given the doors that are open and the threats that stand.

import { locksOf } from '../locks';
import type { State } from '../state';
import { byId, type Direction, DIRECTIONS, type Thing } from '../story';
import { after, placeOf, type Rules, UNBORN } from './rules';

export interface Passage {
  readonly direction: Direction;
  readonly to: string;
}

type PassagesFrom = (room: string) => readonly Passage[];

export interface Terrain {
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

/** States with the same doors and threats share one terrain. */
export function createSurveyor(rules: Rules): (state: State) => Terrain {
  const { rooms, things } = rules.story;
  const threats = things.filter(({ threat }) => threat);
  const doorFlags = [
    ...rooms.flatMap(({ exits }) => Object.values(exits).flatMap((exit) => exit.if ?? [])),
    ...locksOf(rules.story).map(({ flag }) => flag),
  ];
  const horizon = stepsBy((room) =>
    DIRECTIONS.flatMap((direction) => {
      const to = byId(rooms, room).exits[direction]?.to;
      return to ? [{ direction, to }] : [];
    }),
  );
  const known = new Map<string, Terrain>();
  return (state) => {
    const doors = doorFlags.map((flag) => Number(state.flags.includes(flag))).join('');
    const key = doors + threats.map((threat) => placeOf(threat, state)).join(' ');
    const terrain = known.get(key) ?? { ...survey(rules, state), horizon };
    known.set(key, terrain);
    return terrain;
  };
}

function survey(rules: Rules, state: State): Omit<Terrain, 'horizon'> {
  const { story } = rules;
  const passages = remembered((room) =>
    DIRECTIONS.flatMap((direction) => {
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

function canAppear({ deeds }: Rules, threat: Thing, room: string): boolean {
  return deeds.some(
    ({ use, needs }) =>
      use.reveals?.includes(threat.id) &&
      (use.in?.includes(room) ?? true) &&
      needs.every((one) => one.kind === 'portable' || one.in.length === 0 || one.in.includes(room)),
  );
}

function stepsBy(passages: PassagesFrom): Terrain['steps'] {
  return remembered((start) => {
    const steps = new Map([[start, 0]]);
    for (const [room, count] of steps) {
      for (const { to } of passages(room)) if (!steps.has(to)) steps.set(to, count + 1);
    }
    return steps;
  });
}

function roundTripsBy(steps: Terrain['steps']): Terrain['zone'] {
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
