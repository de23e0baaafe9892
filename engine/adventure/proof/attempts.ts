// What is worth trying in a zone: each command, where, and with the loose things placed how.

import type { Command } from '../world/commands';
import { changesSomething } from '../world/effects';
import { eventsFor } from '../world/events';
import { shutLockHere } from '../world/locks';
import { flagsHold, isAtHand, isLight, type State, threatsHere } from '../world/state';
import {
  byId,
  DIRECTIONS,
  type Passage,
  type Story,
  type StoryEvent,
  type Thing,
} from '../world/story';
import { openUses } from '../world/use';
import { isMeantClock } from './meant-clocks';
import { thingsAskedAbout } from './names';
import {
  isExact,
  isSafe,
  type Model,
  thingsInReach,
  thingsWorthHandling,
  zoneOf,
} from './positions';
import { type Action, isLoose } from './rules';
import { after, CARRIED, handlingsOf, triesOf } from './states';

/** Where things must be, by their ids: in a room, or `CARRIED`. */
export type Placing = Readonly<Record<string, string>>;

export const AS_THEY_ARE: Placing = {};

export interface Attempt {
  readonly room: string;
  readonly command: Command;
  readonly placing: Placing;
}

/** A position's zone, seen from the state in which all that is in reach is carried. */
export interface Stand {
  readonly model: Model;
  readonly laden: State;
  readonly inReach: readonly Thing[];
  readonly zone: readonly string[];
}

export function standOf(model: Model, state: State): Stand {
  const inReach = thingsInReach(model, state);
  const laden = arranged({ ...state, clock: 0 }, allCarried(inReach));
  return { model, laden, inReach, zone: zoneOf(model, state) };
}

export function* attemptsFrom(stand: Stand): Generator<Attempt, void, void> {
  const { model, laden, zone } = stand;
  const actions = readyActions(stand);
  const held = thingsWorthHandling(model, laden).filter((thing) => !isLoose(model, thing, laden));
  for (const room of zone) {
    const there = { ...laden, room };
    yield* answersAt(model, there);
    for (const action of actions) yield* usesAt(stand, action, room);
    const handlings = held
      .filter((thing) => isAtHand(thing, there))
      .flatMap((thing) => handlingsOf(model.story, thing, there));
    for (const command of [...handlings, ...triesOf(model.story)])
      yield { room, command, placing: lightFor(stand, room) };
    yield* exitsAt(stand, there);
    if (model.triesHarm) yield* risksAt(stand, there);
  }
  if (model.ticking) yield* idlingIn(stand, model.ticking);
}

/** The uses that have something left to do, and all that they need. */
export function readyActions({ model, laden, inReach }: Stand): Action[] {
  const isHad = (thing: Thing): boolean => inReach.includes(thing) || !isLoose(model, thing, laden);
  return model.actions.filter(
    ({ use, needs }) =>
      flagsHold(use, laden) &&
      (use.sends !== undefined ||
        use.moves !== undefined ||
        changesSomething(model.story, use, laden)) &&
      needs.every(isHad),
  );
}

export function answersAt({ story }: Model, there: State): Attempt[] {
  const lock = shutLockHere(story, there);
  return lock
    ? [{ room: there.room, command: { verb: 'answer', word: lock.word }, placing: AS_THEY_ARE }]
    : [];
}

/** By a plain `u`, or else by naming the way that it works its thing. */
export function usesAt(stand: Stand, action: Action, room: string): Attempt[] {
  if (action.rooms?.includes(room) === false) return [];
  const { thing, use } = action;
  for (const way of new Set([undefined, use.way])) {
    const command = { verb: 'use', thing: thing.id, topic: use.topic, way } as const;
    const placing = placingFor(stand.model, { ...stand.laden, room }, action, command);
    if (placing) return [{ room, command, placing: { ...lightFor(stand, room), ...placing } }];
  }
  return [];
}

export function lightFor({ model, laden, inReach }: Stand, room: string): Placing {
  const lamp = model.darkRooms.has(room) && inReach.find((thing) => isLight(thing, laden));
  return allCarried(lamp ? [lamp] : []);
}

/** The steps that are no mere walk within the zone. */
function* exitsAt({ model, inReach, zone }: Stand, there: State): Generator<Attempt, void, void> {
  const { room } = there;
  const walks = model.routesOf(there).passages(room);
  for (const direction of DIRECTIONS) {
    const exit = byId(model.story.rooms, room).exits[direction] ?? {};
    const isInward = exit.to === undefined || zone.includes(exit.to);
    const isWalk = isInward && walks.some((walk) => walk.direction === direction);
    if (model.story.events ? isWalk : isInward) continue;
    const asked = inReach.filter(({ id }) => thingsAskedAbout(exit).includes(id));
    const places = asked.map(
      ({ id }) => [id, exit.without?.includes(id) ? room : CARRIED] as const,
    );
    yield { room, command: { verb: 'go', direction }, placing: Object.fromEntries(places) };
  }
}

/** Trying to pass a threat, and wasting a turn beside it. */
export function* risksAt(stand: Stand, there: State): Generator<Attempt, void, void> {
  const threats = threatsHere(stand.model.story, there);
  for (const direction of new Set(threats.flatMap(({ threat }) => threat?.blocks ?? [])))
    yield { room: there.room, command: { verb: 'go', direction }, placing: AS_THEY_ARE };
  if (threats.length > 0) yield* wastingAt(stand, there);
}

/** One drop stands for taking or dropping any loose thing. */
function* wastingAt(
  { inReach: [anything] }: Stand,
  { room }: State,
): Generator<Attempt, void, void> {
  yield { room, command: { verb: 'wait' }, placing: AS_THEY_ARE };
  if (anything) yield { room, command: { verb: 'drop', thing: anything.id }, placing: AS_THEY_ARE };
}

/** The turns that change nothing while the meant clocks stand still, but do once they run. */
function* idlingIn(stand: Stand, ticking: Story): Generator<Attempt, void, void> {
  const { model, laden, zone } = stand;
  const wait = { verb: 'wait' } as const;
  const isLocal = (event: StoryEvent): boolean =>
    isMeantClock(event) &&
    (event.in ?? event.with ?? event.dark ?? event.reveals ?? event.moves ?? event.sends) !==
      undefined;
  const room = zone.find((one) => isSafe(model, laden, one)) ?? laden.room;
  const there = { ...laden, room };
  const canIdle =
    isSafe(model, laden, room) &&
    eventsFor(ticking, there, 'instead', { trigger: 'use' }).length === 0;
  const ticked = canIdle && after(ticking, there, wait);
  // Where it makes no difference where the turn is spent, one will do.
  if (
    ticked &&
    !ticking.events?.some(isLocal) &&
    (ticked.ending !== null || isAlike(model, zone, ticked))
  )
    return yield { room, command: wait, placing: AS_THEY_ARE };
  for (const room of zone) {
    yield* wastingAt(stand, { ...laden, room });
    for (const { direction, to } of model.routesOf(laden).passages(room)) {
      if (zone.includes(to))
        yield { room, command: { verb: 'go', direction }, placing: AS_THEY_ARE };
    }
  }
}

function isAlike(model: Model, zone: readonly string[], state: State): boolean {
  return !isExact(model, state) && zone.every((room) => zoneOf(model, state).includes(room));
}

/** What makes this use happen in this room, and not an earlier one of the same thing. */
function placingFor(
  model: Model,
  there: State,
  { thing, use, needs, rivals }: Action,
  command: Extract<Command, { verb: 'use' }>,
): Placing | undefined {
  const loose = (one: Thing): boolean => isLoose(model, one, there);
  if (!needs.every((one) => loose(one) || isAtHand(one, there))) return undefined;
  const comesFirst = (state: State): boolean =>
    openUses(model.story, state, thing, command)[0] === use;
  const needed = allCarried(needs.filter(loose));
  const movable = rivals.filter((one) => there.carried.includes(one.id) && loose(one));
  if (movable.length === 0) return comesFirst(there) ? needed : undefined;
  const nextDoor = wayOut(model, there)?.to;
  const places = [CARRIED, there.room, ...(nextDoor === undefined ? [] : [nextDoor])];
  const choices = movable.map(({ id }): Choice => [id, places]);
  for (const placing of placingsOf(choices, needed)) {
    const ready = arranged(there, placing);
    // Putting a rival away may take the light with it, so the use is tried too.
    if (!comesFirst(ready) || !after(model.story, ready, command)) continue;
    const matters = ([id, place]: [string, string]): boolean =>
      place !== CARRIED || id in needed || model.gear.some((one) => one.id === id);
    return Object.fromEntries(Object.entries(placing).filter(matters));
  }
  return undefined;
}

/** A passage from which the player can come back. */
export function wayOut(model: Model, state: State): Passage | undefined {
  const zone = zoneOf(model, state);
  const passages = model.routesOf(state).passages(state.room);
  return passages.find(({ to }) => to !== state.room && zone.includes(to));
}

export type Choice = readonly [id: string, places: readonly string[]];

export function* placingsOf(
  [first, ...rest]: readonly Choice[],
  settled: Placing,
): Generator<Placing> {
  if (!first) yield settled;
  else for (const place of first[1]) yield* placingsOf(rest, { ...settled, [first[0]]: place });
}

export function allCarried(things: readonly Thing[]): Placing {
  return Object.fromEntries(things.map(({ id }) => [id, CARRIED]));
}

export function arranged(state: State, placing: Placing): State {
  const changes = Object.entries(placing).filter(
    ([id, place]) => place !== CARRIED || !state.carried.includes(id),
  );
  if (changes.length === 0) return state;
  const moved = { ...state.moved };
  const carried = state.carried.filter((id) =>
    Object.hasOwn(placing, id) ? placing[id] === CARRIED : true,
  );
  for (const [id, place] of changes) {
    moved[id] = place === CARRIED ? null : place;
    if (place === CARRIED) carried.push(id);
  }
  return { ...state, moved, carried };
}
