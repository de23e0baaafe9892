// The flags, counters and things that each part of a story reads or writes.

import { memoized } from '../../memoized';
import { roundOf } from '../world/effects';
import { lockOf } from '../world/locks';
import { lightsOf } from '../world/state';
import {
  byId,
  type Condition,
  type Effects,
  type Room,
  sidesOf,
  type Story,
  type StoryEvent,
  type Use,
} from '../world/story';
import { partnersOf } from '../world/use';

export interface Names {
  readonly flags: ReadonlySet<string>;
  readonly counters: ReadonlySet<string>;
  readonly things: ReadonlySet<string>;
}

type Lists = Partial<Record<keyof Names, Iterable<string>>>;

export function joined(...parts: readonly Lists[]): Names {
  const all = (kind: keyof Names): Set<string> => {
    const names = new Set<string>();
    for (const part of parts) for (const name of part[kind] ?? []) names.add(name);
    return names;
  };
  return { flags: all('flags'), counters: all('counters'), things: all('things') };
}

export function overlap(one: Names, other: Names): boolean {
  return (['flags', 'counters', 'things'] as const).some((kind) =>
    [...one[kind]].some((name) => other[kind].has(name)),
  );
}

export function thingsAskedAbout({ carrying = [], without = [] }: Condition): string[] {
  return [...carrying, ...without];
}

export const readBy = memoized((condition: Condition): Names => {
  const { if: needed = [], unless = [], count, atLeast, atMost } = condition;
  return joined({
    flags: [...needed, ...unless, ...(count?.of ?? [])],
    counters: Object.keys({ ...atLeast, ...atMost }),
    things: thingsAskedAbout(condition),
  });
});

export function readByUse(use: Use): Names {
  return joined(readBy(use), { things: partnersOf(use) });
}

export function readByExits(room: Room): Names {
  const lock = lockOf(room);
  return joined(...sidesOf(room).map(({ exit }) => readBy(exit)), { flags: lock && [lock.flag] });
}

/** All that decides whether a room is dark. */
export function readByDarkness(story: Story): Names {
  const lights = story.rooms.some(({ dark }) => dark) ? lightsOf(story) : [];
  return joined(
    ...story.rooms.map(({ darkWhen = {} }) => readBy(darkWhen)),
    ...lights.map(({ id, light = {} }) => joined(readBy(light), { things: [id] })),
  );
}

/** All that decides whether an event happens, which for a refusal is what makes its command fail. */
export function readByEvent(story: Story, event: StoryEvent): Names {
  const { when, triggers, thing, on, dark } = event;
  const own = [readBy(event), { things: [thing ?? [], on ?? [], event.with ?? []].flat() }];
  if (dark !== undefined) own.push(readByDarkness(story));
  if (when !== 'refused') return joined(...own);
  const rooms = story.rooms.filter(({ id }) => event.in?.includes(id) ?? true);
  const isGoing = triggers.some((trigger) => trigger.length === 1);
  const uses = thing === undefined ? undefined : byId(story.things, thing).uses;
  const lid = on === undefined ? undefined : byId(story.things, on).container?.flag;
  return joined(
    ...own,
    ...(isGoing ? rooms.map(readByExits) : []),
    ...(uses
      ? [readByDarkness(story), ...uses.flatMap((use) => [readByUse(use), writtenBy(use)])]
      : []),
    { flags: lid === undefined ? [] : [lid] },
  );
}

export const writtenBy = memoized((effects: Effects): Names => {
  const { sets = [], clears = [], resets = [], spends = [], gives = [], reveals = [] } = effects;
  const moves = Object.entries(effects.moves ?? {});
  const rounds = moves.flatMap(([id, rooms]) => (rooms.length > 1 ? roundOf(id) : []));
  return joined({
    flags: [...sets, ...clears],
    counters: [...Object.keys(effects.adds ?? {}), ...resets, ...rounds],
    things: [...spends, ...gives, ...reveals, ...moves.map(([id]) => id)],
  });
});
