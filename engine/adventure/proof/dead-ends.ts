// Sorts the moves that make a game unwinnable into kinds, and finds the shortest way into each.

import { listed } from '../../phrases';
import type { Command } from '../world/commands';
import { the } from '../world/describe';
import { type State, threatsHere, threatsOf } from '../world/state';
import { advance } from '../world/step';
import { byId, DIRECTION_NAMES, hasId, type Rule, type Story } from '../world/story';
import { isDeadEnd, type Link, type Position } from './graph';
import { isExact, type Model, thingsInReach, thingsThatMatter, zoneOf } from './positions';
import { isTimed } from './routes';
import { isUnfound } from './rules';
import type { Search } from './search';
import { commandsAt, placeOf, SPENT, weightOf } from './states';
import { commandsOf, type Trail, trailsFrom } from './trails';
import type { WinFinder } from './win-finder';

export interface DeadEnd {
  readonly cause: string;
  /** Missing if the search for it ran out. */
  readonly commands?: readonly Command[];
}

export function isMeant(rules: readonly Rule[]): boolean {
  return rules.some(({ meant }) => meant !== undefined);
}

/** The moves into a dead end that the author doesn't mean. One that a meant clock runs on has a twin. */
export function mistakesIn(positions: readonly Position[]): Link[] {
  return positions
    .filter(isDeadEnd)
    .flatMap(({ sources }) => sources)
    .filter(({ from, rules, isTicking }) => !isDeadEnd(from) && !isTicking && !isMeant(rules));
}

interface DeadEndSearch {
  readonly model: Model;
  readonly positions: readonly Position[];
  readonly isRough: boolean;
  readonly finder: WinFinder;
  /** About the most memory that it may take. */
  readonly bytes: number;
}

export function* deadEndsOf(
  { model, positions, isRough, finder, bytes }: DeadEndSearch,
  start: State,
): Search<DeadEnd[]> {
  const { story } = model;
  const kinds = new Map<string, DeadEnd>();
  for (const { room, command, rules, from, to } of mistakesIn(positions)) {
    const before = { ...from.state, room };
    const kind = kindOf(model, before, command, rules);
    if (!kinds.has(kind)) kinds.set(kind, { cause: causeOf(model, before, command, to.state) });
  }

  const unfound = new Set(kinds.keys());
  const delicate = new Set(
    positions.flatMap(({ links }) => links.flatMap((link) => (link.isDelicate ? link.room : []))),
  );
  const plain = new Set(model.portables.flatMap((one) => (model.rivals.has(one) ? [] : one.id)));
  const isKnownDead = (state: State): boolean => {
    if (state.ending !== null) return false;
    const search = finder.distanceOf(state);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value === Infinity;
      if ((bytes -= weightOf(story, state)) < 0) return false;
    }
  };
  /** Notes the way in, if it is the first of its kind. */
  const isMistake = (from: Trail, command: Command): boolean => {
    const turn = advance(story, from.state, command);
    if (!turn.ok || isMeant(turn.value.rules)) return false;
    const { state: next, rules } = turn.value;
    const kind = kindOf(model, from.state, command, rules);
    if (!kinds.has(kind) || !isKnownDead(next) || isKnownDead(from.state) || bytes < 0)
      return false;
    if (unfound.delete(kind)) {
      const cause = causeOf(model, from.state, command, next);
      kinds.set(kind, { cause, commands: [...commandsOf(from), command] });
    }
    return true;
  };
  const worthTrying = (from: Trail, dropsAnywhere: boolean): Command[] => {
    const { state } = from;
    const commands = commandsAt(story, state).filter((command) => !isMistake(from, command));
    if (dropsAnywhere || delicate.has(state.room)) return commands;
    return commands.filter((command) => command.verb !== 'drop' || !plain.has(command.thing));
  };
  const real = { ...model, story: model.ticking ?? story };
  // Where nothing can cut a room off later, a drop leads nowhere new unless its room is delicate.
  const isSteady =
    !story.events &&
    model.fleeting.size === 0 &&
    threatsOf(story).every((one) => one.in.length > 0);
  for (const dropsAnywhere of isSteady ? [false, true] : [true]) {
    const trails = trailsFrom(real, start, (from) => worthTrying(from, dropsAnywhere));
    while (unfound.size > 0) {
      const trail = trails.next();
      if (bytes < 0) return [...kinds.values()];
      if (trail.done) break;
      bytes -= weightOf(story, trail.value.state);
      yield;
    }
  }
  // What is left could only be come to with more time than the game allows.
  return [...kinds.values()].filter(({ commands }) => commands ?? !isRough);
}

/**
 * A use is one kind wherever it happens. So is an event that answers a command, and so are all the
 * ways to waste a turn in one room, or on a clock.
 */
function kindOf(
  { still }: Model,
  state: State,
  command: Command,
  [first]: readonly Rule[],
): string {
  const answer =
    still.events?.findIndex((event) => event === first && event.when !== 'after') ?? -1;
  if (answer >= 0) return `event ${answer}`;
  if (command.verb === 'use') return `use ${command.thing} ${command.topic ?? ''}`;
  if (isTimed(still, state)) return 'time';
  return command.verb === 'go' ? `go ${state.room} ${command.direction}` : `stay ${state.room}`;
}

function causeOf(model: Model, before: State, command: Command, next: State): string {
  const { story, still } = model;
  const action = describeCommand(story, before.room, command);
  const isOnTheClock = isTimed(still, before) || isTimed(still, next);
  const harms = [
    ...lossesOf(model, before, next, isOnTheClock),
    ...(isExact(model, next) && threatsHere(story, next).length > 0 && !isOnTheClock
      ? ['allows no way to beat a threat or flee it']
      : []),
  ];
  const otherwise = isOnTheClock
    ? 'can’t be made good while a clock runs. If running out of time is meant, give the clock’s events a "meant"'
    : 'can’t be taken back';
  return `${action} ${listed(harms) || otherwise}`;
}

function lossesOf(model: Model, before: State, next: State, isOnTheClock: boolean): string[] {
  const kept = thingsInReach(model, next);
  const matter = thingsThatMatter(model, before);
  const lost = thingsInReach(model, before).filter((one) => matter.has(one) && !kept.includes(one));
  const spent = lost.filter((thing) => placeOf(thing, next) === SPENT);
  const [zone, zoneBefore] = [zoneOf(model, next), zoneOf(model, before)];
  // A shut container, or a thing that is yet to be found in the dark.
  const unopened = [...matter].filter(
    (one) =>
      (one.container ?? isUnfound(model, one, next)) &&
      one.in.some((room) => !zone.includes(room) && zoneBefore.includes(room)),
  );
  // On a clock, every step away from a thing would count as leaving it behind.
  const left = isOnTheClock ? [] : [...lost.filter((thing) => !spent.includes(thing)), ...unopened];
  return [
    ...(spent.length > 0 ? [`spends ${listed(spent.map(the))}`] : []),
    ...(left.length > 0 ? [`leaves ${listed(left.map(the))} behind`] : []),
  ];
}

function describeCommand(story: Story, room: string, command: Command): string {
  const { name } = byId(story.rooms, room);
  if (command.verb === 'go') return `going ${DIRECTION_NAMES[command.direction]} from ${name}`;
  const thing =
    'thing' in command &&
    hasId(story.things, command.thing) &&
    the(byId(story.things, command.thing));
  if (thing && command.verb === 'use')
    return command.topic ? `asking ${thing} about ${command.topic}` : `using ${thing} in ${name}`;
  if (thing && story.events)
    return `${command.verb === 'take' ? 'taking' : 'dropping'} ${thing} in ${name}`;
  return `spending a turn in ${name}`;
}
