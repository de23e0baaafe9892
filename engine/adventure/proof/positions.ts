// The reduced search merges states that the player can move between freely into one position.
// Inside a zone, that is any room, any threat's clock, any point of a round, and any arrangement of
// the loose things.

import { memoized } from '../../memoized';
import { canWait } from '../world/commands';
import { eventsFor } from '../world/events';
import { type State, threatsHere } from '../world/state';
import type { Story, StoryEvent, Thing } from '../world/story';
import { deadlinesIn, isMeantClock, stopped } from './meant-clocks';
import { phasesOf, roundsIn } from './rounds';
import { createRouteFinder, isHandlingHeeded, type Routes } from './routes';
import { canWinByThreat, isLive, isLoose, type Rules } from './rules';
import { ANYWHERE, CARRIED, exactKey, keyOf, placeOf, SPENT, spotOf, UNBORN } from './states';
import { withoutMootFlags } from './switches';

export interface Purpose {
  /** A proof tries the moves that can only do harm. A guide has no need of them. */
  readonly triesHarm?: boolean;
  /** Plain things are carried along, and each move only notes where they could have been left. */
  readonly isTidy?: boolean;
  /** A clock that is a meant way of losing may stand still on any turn. */
  readonly isLenient?: boolean;
}

export interface Model extends Rules, Purpose {
  /** The story as it is played, where `story` has had its meant clocks stopped. */
  readonly real: Story;
  readonly hasMeantClocks: boolean;
  /** The meant clocks that lead to nothing but a lost ending, and so need never run. */
  readonly deadlines: readonly StoryEvent[];
  /** The story with its other meant clocks running, if it has any. */
  readonly ticking?: Story;
  /** The story without its harmless rounds. */
  readonly still: Story;
  readonly routesOf: (state: State) => Routes;
  readonly phasesOf: (state: State) => readonly State[] | null;
}

export function modelOf(rules: Rules, purpose: Purpose = {}): Model {
  const real = rules.story;
  const meant = (purpose.isLenient && real.events?.filter(isMeantClock)) || [];
  const deadlines = deadlinesIn(real, meant);
  const story = stopped(real, meant);
  const ticking = meant.length > deadlines.length ? stopped(real, deadlines) : undefined;
  const rounds = roundsIn(real);
  const still =
    rounds.length > 0
      ? { ...story, events: story.events?.filter((one) => !rounds.includes(one)) }
      : story;
  return {
    ...rules,
    ...purpose,
    story,
    real,
    hasMeantClocks: meant.length > 0,
    ticking,
    deadlines,
    still,
    routesOf: createRouteFinder(rules, still, rounds.length > 0),
    phasesOf:
      rounds.length > 0
        ? memoized((state: State) => phasesOf(story, rounds, state))
        : (state) => [state],
  };
}

export function zoneOf(model: Model, state: State): readonly string[] {
  return model.routesOf(state).zone(state.room);
}

/** The loose things that the player holds, or can fetch and come back with. */
export function thingsInReach(model: Model, state: State): Thing[] {
  const zone = new Set([CARRIED, ...zoneOf(model, state)]);
  return model.portables.filter(
    (thing) => zone.has(placeOf(thing, state)) && isLoose(model, thing, state),
  );
}

/** Where every turn counts, no two states are merged. */
export function isExact(model: Model, state: State): boolean {
  if (model.routesOf(state).isRestless(state.room)) return true;
  const phases = model.phasesOf(state);
  if (!phases) return true;
  if (threatsHere(model.story, state).length === 0) return false;
  if (phases.length > 1 && !zoneOf(model, state).some((room) => isSafe(model, state, room)))
    return true;
  if (zoneOf(model, state).length === 1) return true;
  // With nothing to take or drop, the player can reset a threat's clock, but not run it up again.
  return !!model.triesHarm && state.clock > 0 && thingsInReach(model, state).length === 0;
}

/** Whether the player could wait there for ever. */
export function isSafe({ story }: Model, state: State, room: string): boolean {
  return threatsHere(story, { ...state, room }).length === 0;
}

/** Whether taking or dropping a plain thing here does no more than let a turn pass. */
export function isHandlingIdle(model: Model, state: State): boolean {
  const { story } = model;
  if (!isExact(model, state)) return true;
  if (isHandlingHeeded(story, state)) return false;
  // Where the player can't simply wait, a turn that is worth passing must really be spent on a thing.
  return canWait(story)
    ? eventsFor(story, state, 'instead', { trigger: 'use' }).length === 0
    : !canWinByThreat(story);
}

/** The things that some use may yet need, or be spoiled by. It errs towards too many. */
export function thingsThatMatter(model: Model, state: State): Set<Thing> {
  const horizon = model.routesOf(state).horizon(state.room);
  const isWithin = (rooms: readonly string[]): boolean => rooms.some((room) => horizon.has(room));
  const mayTurnUp = (thing: Thing): boolean => {
    const place = placeOf(thing, state);
    if (place === SPENT) return false;
    if (place === CARRIED || place === UNBORN || horizon.has(place)) return true;
    return model.movable.has(thing.id) || (thing.kind !== 'portable' && isWithin(thing.in));
  };
  const matter = new Set(model.gear);
  for (const { use, needs } of model.actions) {
    if (isLive(model, use, state) && (!use.in || isWithin(use.in)) && needs.every(mayTurnUp))
      for (const thing of needs) matter.add(thing);
  }
  return matter;
}

/** A guide's positions leave useless things out, so its way to a win can't rest on one. */
export function thingsWorthHandling(model: Model, state: State): readonly Thing[] {
  if (model.triesHarm || canWinByThreat(model.story)) return model.portables;
  const matter = thingsThatMatter(model, state);
  return model.portables.filter((thing) => matter.has(thing));
}

export function positionOf(model: Model, actual: State): string {
  if (actual.ending !== null) return exactKey(model, actual);
  const given = withoutMootFlags(model, actual);
  const routes = model.routesOf(given);
  const zone = routes.zone(given.room);
  const exact = isExact(model, given);
  const state = exact ? given : (model.phasesOf(given)?.[0] ?? given);
  const matter = model.triesHarm ? undefined : thingsThatMatter(model, state);
  const places = model.story.things.map((thing) => {
    const spot = spotOf(model, thing, state);
    if (thing.kind !== 'portable' || spot === SPENT || spot === UNBORN) return spot;
    if (matter && !matter.has(thing)) return ANYWHERE;
    if (spot === CARRIED || !isLoose(model, thing, state)) return spot;
    if (zone.includes(spot)) return exact ? spot : CARRIED;
    return routes.cell(spot)[0] ?? spot;
  });
  const key = keyOf(model.story, model.names, state, [zone[0] ?? '', ...places]);
  return exact ? `${state.room} ${state.clock} ${key}` : key;
}
