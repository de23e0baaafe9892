// The reduced search merges states that the player can move between freely into one position.
// Inside a zone, that is any room, any clock, and any arrangement of the things in it.

import { type State, threatsHere } from '../world/state';
import type { Thing } from '../world/story';
import { changesSomething } from '../world/effects';
import { createRouteFinder, type Routes } from './routes';
import { isUnfound, type Action, type Rules } from './rules';
import { CARRIED, placeOf, SPENT, UNBORN } from './states';

export interface Model extends Rules {
  readonly routesOf: (state: State) => Routes;
  /** A proof tries the moves that can only do harm. A guide has no need of them. */
  readonly triesHarm: boolean;
}

export function modelOf(rules: Rules, purpose: 'proof' | 'guide'): Model {
  return { ...rules, routesOf: createRouteFinder(rules), triesHarm: purpose === 'proof' };
}

/** The portable things that the player holds, or can fetch and come back with. */
export function thingsInReach(model: Model, state: State): Thing[] {
  const zone = model.routesOf(state).zone(state.room);
  return model.portables.filter((thing) => {
    const place = placeOf(thing, state);
    return place === CARRIED || (zone.includes(place) && !isUnfound(model, thing, state));
  });
}

/** Beside a threat whose clock can't be set freely, no two states are merged. */
export function isOnTheClock(model: Model, state: State): boolean {
  if (threatsHere(model.story, state).length === 0) return false;
  if (model.routesOf(state).zone(state.room).length === 1) return true;
  // With nothing to take or drop, the player can reset the clock, but not run it up again.
  return model.triesHarm && state.clock > 0 && thingsInReach(model, state).length === 0;
}

/** The things that some use may yet need, or be spoiled by. It errs towards too many. */
export function thingsThatMatter(model: Model, state: State): Set<Thing> {
  const horizon = model.routesOf(state).horizon(state.room);
  const isWithin = (rooms: readonly string[]): boolean => rooms.some((room) => horizon.has(room));
  const mayTurnUp = (thing: Thing): boolean => {
    const place = placeOf(thing, state);
    if (place === SPENT) return false;
    if (place === CARRIED || place === UNBORN || horizon.has(place)) return true;
    return thing.kind !== 'portable' && isWithin(thing.in);
  };
  const pending = model.actions.filter(
    (action) =>
      isPending(model, action, state) &&
      (!action.use.in || isWithin(action.use.in)) &&
      action.needs.every(mayTurnUp),
  );
  return new Set([...pending.flatMap(({ needs }) => needs), ...model.gear]);
}

function isPending({ story }: Model, { use }: Action, state: State): boolean {
  return (
    changesSomething(story, use, state) && !use.unless?.some((flag) => state.flags.includes(flag))
  );
}

export function positionOf(model: Model, state: State): string {
  if (state.ending !== null) return state.ending;
  const routes = model.routesOf(state);
  const zone = routes.zone(state.room);
  const isExact = isOnTheClock(model, state);
  const matter = model.triesHarm ? undefined : thingsThatMatter(model, state);
  const places = model.story.things.map((thing) => {
    const place = placeOf(thing, state);
    if (thing.kind !== 'portable' || place === SPENT || place === UNBORN) return place;
    if (matter && !matter.has(thing)) return '';
    if (isUnfound(model, thing, state)) return UNBORN;
    if (place === CARRIED) return place;
    if (zone.includes(place)) return isExact ? place : CARRIED;
    return routes.cell(place)[0];
  });
  const whereabouts = isExact ? `${state.room}:${state.clock}` : zone[0];
  return [whereabouts, ...places, ...[...state.flags].sort()].join(' ');
}
