// The ways out of a position. Each is played by `step`, from a state that the player could set up.

import { shutLockHere } from '../world/locks';
import { flagsHold, isHere, isLight, type State, threatsHere } from '../world/state';
import type { Command } from '../world/commands';
import { byId, DIRECTIONS, type Passage, type Thing } from '../world/story';
import { changesSomething } from '../world/effects';
import { openUses } from '../world/use';
import { isOnTheClock, type Model, thingsInReach, thingsThatMatter } from './positions';
import { canWinByThreat, isUnfound, thingsAskedAbout, type Action } from './rules';
import { after, CARRIED, commandsAt } from './states';

/** Where things must be, by their ids: in a room, or `CARRIED`. */
export type Placing = Readonly<Record<string, string>>;

interface Attempt {
  readonly room: string;
  readonly command: Command;
  readonly placing: Placing;
}

export interface Move extends Attempt {
  readonly result: State;
  /** The outcome depends on what has been dropped where, or on the turns wasted. */
  readonly isDelicate: boolean;
}

export function* movesFrom(model: Model, state: State): Generator<Move> {
  if (state.ending !== null) return;
  if (isOnTheClock(model, state)) {
    // A guide's positions leave useless things out, so its way to a win can't rest on one.
    const matter =
      model.triesHarm || canWinByThreat(model.story) ? undefined : thingsThatMatter(model, state);
    for (const command of commandsAt(model.story, state)) {
      const isHandling = command.verb === 'take' || command.verb === 'drop';
      if (isHandling && matter?.has(byId(model.story.things, command.thing)) === false) continue;
      const result = after(model.story, state, command);
      if (result) yield { room: state.room, command, placing: {}, result, isDelicate: true };
    }
    return;
  }
  const inReach = thingsInReach(model, state);
  const laden = arranged({ ...state, clock: 0 }, allCarried(inReach));
  for (const attempt of attemptsFrom(model, laden, inReach)) {
    const there = { ...laden, room: attempt.room };
    const isTimed = model.triesHarm && inReach.length > 0 && attempt.command.verb !== 'go';
    for (const clock of isTimed ? clocksAt(model, there) : [0]) {
      yield* outcomesOf(model, { ...there, clock }, attempt);
    }
  }
}

function* attemptsFrom(model: Model, laden: State, inReach: readonly Thing[]): Generator<Attempt> {
  const { story } = model;
  const routes = model.routesOf(laden);
  const zone = routes.zone(laden.room);
  const actions = model.actions.filter(
    ({ use, needs }) =>
      flagsHold(use, laden) &&
      changesSomething(story, use, laden) &&
      needs.every((thing) => isAsFixed(model, thing, laden) || inReach.includes(thing)),
  );
  for (const room of zone) {
    const there = { ...laden, room };
    const lock = shutLockHere(story, there);
    if (lock) yield { room, command: { verb: 'answer', word: lock.word }, placing: {} };
    const lamp = model.darkRooms.has(room) && inReach.find((thing) => isLight(thing, laden));
    const lit = allCarried(lamp ? [lamp] : []);
    for (const action of actions) {
      const placing = placingFor(model, there, action);
      const command = { verb: 'use', thing: action.thing.id, topic: action.use.topic } as const;
      if (placing) yield { room, command, placing: { ...lit, ...placing } };
    }
    for (const thing of model.portables) {
      if (thing.in[0] !== room || !isUnfound(model, thing, laden)) continue;
      yield { room, command: { verb: 'take', thing: thing.id }, placing: lit };
    }
    const threats = model.triesHarm ? threatsHere(story, there) : [];
    for (const direction of DIRECTIONS) {
      const to = routes.passages(room).find((passage) => passage.direction === direction)?.to;
      const isFatal = threats.some(({ threat }) => threat?.blocks.includes(direction));
      const command = { verb: 'go', direction } as const;
      const exit = byId(story.rooms, room).exits[direction];
      if (isFatal || (to !== undefined && !zone.includes(to))) yield { room, command, placing: {} };
      else if (exit?.to && !zone.includes(exit.to) && thingsAskedAbout(exit).length > 0) {
        const asked = inReach.filter(({ id }) => thingsAskedAbout(exit).includes(id));
        const places = asked.map(
          ({ id }) => [id, exit.without?.includes(id) ? room : CARRIED] as const,
        );
        yield { room, command, placing: Object.fromEntries(places) };
      }
    }
    // A drop stands for every way to waste a turn beside a threat.
    const [anything] = inReach;
    if (anything && threats.length > 0) {
      yield { room, command: { verb: 'drop', thing: anything.id }, placing: {} };
    }
  }
}

/** What makes this use happen in this room, and not an earlier one of the same thing. */
function placingFor(model: Model, there: State, action: Action): Placing | undefined {
  const { thing, use, needs, rivals } = action;
  if (use.in?.includes(there.room) === false) return undefined;
  const isFixed = (one: Thing): boolean => isAsFixed(model, one, there);
  if (!needs.every((one) => !isFixed(one) || isHere(one, there))) return undefined;
  const comesFirst = (state: State): boolean => openUses(model.story, state, thing, use)[0] === use;
  const needed = allCarried(needs.filter((one) => !isFixed(one)));
  const movable = rivals.filter(({ id }) => there.carried.includes(id));
  if (movable.length === 0) return comesFirst(there) ? needed : undefined;
  const nextDoor = wayOut(model, there)?.to;
  const places = [CARRIED, there.room, ...(nextDoor === undefined ? [] : [nextDoor])];
  const choices = movable.map(({ id }): Choice => [id, places]);
  for (const placing of placingsOf(choices, needed)) {
    const ready = arranged(there, placing);
    // Putting a rival away may take the light with it, so the use is tried too.
    const command = { verb: 'use', thing: thing.id, topic: use.topic } as const;
    if (!comesFirst(ready) || !after(model.story, ready, command)) continue;
    const matters = ([id, place]: [string, string]): boolean =>
      place !== CARRIED || id in needed || model.gear.some((one) => one.id === id);
    return Object.fromEntries(Object.entries(placing).filter(matters));
  }
  return undefined;
}

function isAsFixed(model: Model, thing: Thing, state: State): boolean {
  return thing.kind !== 'portable' || isUnfound(model, thing, state);
}

/** A passage from which the player can come back. */
export function wayOut(model: Model, state: State): Passage | undefined {
  const routes = model.routesOf(state);
  const zone = routes.zone(state.room);
  return routes.passages(state.room).find(({ to }) => to !== state.room && zone.includes(to));
}

function clocksAt({ story }: Model, there: State): number[] {
  const limits = threatsHere(story, there).map(({ threat }) => threat?.warnings.length ?? 0);
  return [...Array<number>(limits.length > 0 ? Math.min(...limits) + 1 : 1).keys()];
}

/** An attempt that cuts rooms off has an outcome for each way of leaving things in them. */
function* outcomesOf(model: Model, laden: State, attempt: Attempt): Generator<Move> {
  const result = after(model.story, arranged(laden, attempt.placing), attempt.command);
  if (!result) return;
  const cutOff = result.ending === null ? cellsCutOff(model, laden, result) : [];
  if (cutOff.length === 0) {
    yield { ...attempt, result, isDelicate: false };
    return;
  }
  const zone = model.routesOf(laden).zone(laden.room);
  const matter = thingsThatMatter(model, result);
  const choices = thingsInReach(model, laden).flatMap((thing): Choice[] => {
    const isPutAway = (attempt.placing[thing.id] ?? CARRIED) !== CARRIED;
    if (isPutAway) return [[thing.id, [CARRIED, ...zone]]];
    if (!matter.has(thing)) return [];
    const mayLeave = model.triesHarm || model.rivals.has(thing);
    return [[thing.id, mayLeave ? [CARRIED, ...cutOff] : [CARRIED]]];
  });
  for (const placing of placingsOf(choices, attempt.placing)) {
    const outcome = after(model.story, arranged(laden, placing), attempt.command);
    if (outcome) yield { ...attempt, placing, result: outcome, isDelicate: true };
  }
}

/** One room of each cell in which a thing would no longer be as good as carried. */
function cellsCutOff(model: Model, before: State, result: State): string[] {
  const routes = model.routesOf(result);
  const kept = isOnTheClock(model, result) ? [] : routes.zone(result.room);
  const lost = model
    .routesOf(before)
    .zone(before.room)
    .filter((room) => !kept.includes(room));
  return [...new Set(lost.map((room) => routes.cell(room)[0] ?? room))];
}

type Choice = readonly [id: string, places: readonly string[]];

function* placingsOf([first, ...rest]: readonly Choice[], settled: Placing): Generator<Placing> {
  if (!first) yield settled;
  else for (const place of first[1]) yield* placingsOf(rest, { ...settled, [first[0]]: place });
}

function allCarried(things: readonly Thing[]): Placing {
  return Object.fromEntries(things.map(({ id }) => [id, CARRIED]));
}

function arranged(state: State, placing: Placing): State {
  const moved = { ...state.moved };
  const carried = state.carried.filter((id) => !Object.hasOwn(placing, id));
  for (const [id, place] of Object.entries(placing)) {
    moved[id] = place === CARRIED ? null : place;
    if (place === CARRIED) carried.push(id);
  }
  return { ...state, moved, carried };
}
