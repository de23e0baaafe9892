// Sorts the moves that make a game unwinnable into kinds, and finds a way into each.

import type { Command } from '../world/commands';
import { isCarried, type State, threatsOf } from '../world/state';
import { advance } from '../world/step';
import type { Rule, Thing } from '../world/story';
import { causeOf } from './causes';
import { isDeadEnd, type Link, type Position } from './graph';
import { type Model, thingsThatMatter } from './positions';
import { isTimed } from './routes';
import { handledBy, isAlwaysPlain } from './rules';
import type { Search } from './search';
import { commandsAt, weightOf } from './states';
import { commandsOf, type Trail, trailsFrom } from './trails';
import type { WinFinder } from './win-finder';

export interface DeadEnd {
  readonly cause: string;
  /** Missing if the search for it ran out. */
  readonly commands?: readonly Command[];
  readonly isShortest?: boolean;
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

export function* deadEndsOf(search: DeadEndSearch, start: State): Search<DeadEnd[]> {
  const { model, positions, isRough } = search;
  const examples = examplesOf(model, mistakesIn(positions));
  const found = new Map<string, DeadEnd>();
  function* ranOut(mayHandle: Handling, isShortest: boolean): Search<boolean> {
    if (found.size === examples.size) return false;
    return !(yield* searchWaysIn(search, start, { examples, found, mayHandle, isShortest }));
  }

  const delicate = new Set(
    positions.flatMap(({ links }) => links.flatMap((link) => (link.isDelicate ? link.room : []))),
  );
  const whereDelicate: Handling = (thing, state) =>
    !isCarried(thing, state) || delicate.has(state.room) || !isAlwaysPlain(model, thing);
  const asInExamples: Handling = (thing, state) =>
    isCarried(thing, state)
      ? [...examples.values()].some(({ to }) => to.state.moved[thing.id] === state.room)
      : thingsThatMatter(model, state).has(thing);
  const isOver =
    (isSteady(model, delicate) && (yield* ranOut(whereDelicate, true))) ||
    (yield* ranOut(() => true, true));
  if (isOver) yield* ranOut(asInExamples, false);

  return [...examples].flatMap(([kind, { from, room, command, to }]) => {
    // What a whole search has not found could only be come to with more time than the game allows.
    if (!found.has(kind) && isRough && !isOver) return [];
    return found.get(kind) ?? { cause: causeOf(model, { ...from.state, room }, command, to.state) };
  });
}

/** Nothing cuts a room off later or hurries the player, so any drop can wait for a delicate room. */
function isSteady({ story, fleeting }: Model, delicate: ReadonlySet<string>): boolean {
  const isApart = ({ in: homes }: Thing): boolean =>
    homes.length > 0 && !homes.some((room) => delicate.has(room));
  return !story.events && fleeting.size === 0 && threatsOf(story).every(isApart);
}

/** For each kind, the mistake with the fewest things left lying. */
function examplesOf(model: Model, mistakes: readonly Link[]): Map<string, Link> {
  const litter = ({ to }: Link): number => Object.values(to.state.moved).filter(Boolean).length;
  const examples = new Map<string, Link>();
  for (const link of mistakes) {
    const kind = kindOf(model, { ...link.from.state, room: link.room }, link.command, link.rules);
    const known = examples.get(kind);
    if (!known || litter(link) < litter(known)) examples.set(kind, link);
  }
  return examples;
}

/** Whether a search tries taking or dropping this thing here. */
type Handling = (thing: Thing, state: State) => boolean;

interface Hunt {
  readonly examples: ReadonlyMap<string, Link>;
  readonly found: Map<string, DeadEnd>;
  readonly mayHandle: Handling;
  readonly isShortest: boolean;
}

/** Of the states that are tried in judging another, about one in so many stays in memory. */
const TRIES_PER_KEPT = 10;

/** Goes turn by turn, and notes the first way into each kind. False if it ran out. */
function* searchWaysIn(
  { model, finder, bytes }: DeadEndSearch,
  start: State,
  { examples, found, mayHandle, isShortest }: Hunt,
): Search<boolean> {
  const { story } = model;
  const isKnownDead = (state: State): boolean => {
    if (state.ending !== null) return false;
    const search = finder.distanceOf(state);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value === Infinity;
      if ((bytes -= weightOf(story, state) / TRIES_PER_KEPT) < 0) return false;
    }
  };
  const isMistake = (from: Trail, command: Command): boolean => {
    const turn = advance(story, from.state, command);
    if (!turn.ok || isMeant(turn.value.rules)) return false;
    const { state: next, rules } = turn.value;
    const kind = kindOf(model, from.state, command, rules);
    if (!examples.has(kind) || !isKnownDead(next) || isKnownDead(from.state) || bytes < 0)
      return false;
    if (!found.has(kind)) {
      const cause = causeOf(model, from.state, command, next);
      found.set(kind, { cause, commands: [...commandsOf(from), command], isShortest });
    }
    return true;
  };
  const isTried = (command: Command, state: State): boolean => {
    const thing = handledBy(model, command);
    return !thing || mayHandle(thing, state);
  };
  const worthTrying = (from: Trail): Command[] =>
    commandsAt(story, from.state).filter(
      (one) => !isMistake(from, one) && isTried(one, from.state),
    );
  for (const { state } of trailsFrom({ ...model, story: model.real }, start, worthTrying)) {
    if (found.size === examples.size) return true;
    if ((bytes -= weightOf(story, state)) < 0) return false;
    yield;
  }
  return bytes >= 0;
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
  if (isTimed(still, state) && !first?.spends) return 'time';
  if (command.verb === 'use') return `use ${command.thing} ${command.topic ?? ''}`;
  return command.verb === 'go' ? `go ${state.room} ${command.direction}` : `stay ${state.room}`;
}
