// The ways out of a position. Each is played as the game plays it, from a state that the player
// could have set up.

import type { Command } from '../world/commands';
import { type State, threatsHere } from '../world/state';
import { advance } from '../world/step';
import { byId, hasId, type Rule, type Story, type Thing } from '../world/story';
import {
  arranged,
  type Attempt,
  attemptsFrom,
  type Choice,
  placingsOf,
  type Stand,
  standOf,
} from './attempts';
import { isExact, isHandlingIdle, type Model, thingsThatMatter, zoneOf } from './positions';
import { canWinByThreat, isPlain } from './rules';
import { CARRIED, commandsAt } from './states';

export interface Move extends Attempt {
  readonly result: State;
  /** The turns wasted beside a threat before it. */
  readonly clock: number;
  /** The outcome depends on what has been dropped where, or on the turns wasted. */
  readonly isDelicate: boolean;
  /** The meant clocks ran on this turn. */
  readonly isTicking: boolean;
  /** The use and the events that happened. */
  readonly rules: readonly Rule[];
  /** In a tidy search, the rooms where plain things could have been left before it. */
  readonly strews?: readonly string[];
}

export function* movesFrom(model: Model, state: State): Generator<Move> {
  if (state.ending !== null) return;
  if (isExact(model, state)) return yield* singleTurnsFrom(model, state);
  for (const phase of model.phasesOf(state) ?? []) {
    const stand = standOf(model, phase);
    for (const attempt of attemptsFrom(stand)) yield* movesOf(stand, attempt);
  }
}

function* singleTurnsFrom(model: Model, state: State): Generator<Move> {
  const { room } = state;
  const isIdle = isHandlingIdle(model, state);
  const matter = thingsThatMatter(model, state);
  const isPointless = (command: Command): boolean => {
    if (command.verb !== 'take' && command.verb !== 'drop') return false;
    const thing =
      hasId(model.story.things, command.thing) && byId(model.story.things, command.thing);
    if (!thing || !isPlain(model, thing, state)) return false;
    if (isIdle) {
      const isSpared = command.verb === 'drop' && (!!model.isTidy || !model.triesHarm);
      return isSpared || !matter.has(thing);
    }
    // A guide's positions leave useless things out, so its way to a win can't rest on one.
    return !model.triesHarm && !matter.has(thing) && !canWinByThreat(model.story);
  };
  const strews = model.isTidy && isIdle ? [room] : undefined;
  for (const command of commandsAt(model.story, state)) {
    if (isPointless(command)) continue;
    for (const story of playsOf(model)) {
      const move = played(model, story, state, { room, command, placing: {} });
      if (move) yield { ...move, isDelicate: true, strews };
    }
  }
}

function playsOf({ story, ticking }: Model): Story[] {
  return ticking ? [story, ticking] : [story];
}

function played(model: Model, story: Story, from: State, attempt: Attempt): Move | undefined {
  const turn = advance(story, arranged(from, attempt.placing), attempt.command);
  if (!turn.ok) return undefined;
  const { state: result, rules } = turn.value;
  const isTicking = story === model.ticking;
  return { ...attempt, result, rules, isTicking, clock: from.clock, isDelicate: false };
}

/** An attempt beside a threat is made at each reading of its clock. */
export function* movesOf(stand: Stand, attempt: Attempt): Generator<Move> {
  const { model, laden, inReach } = stand;
  const there = { ...laden, room: attempt.room };
  const mayStay = attempt.command.verb !== 'go' || !!model.story.events;
  const limits = threatsHere(model.story, there).map(({ threat }) => threat?.warnings.length ?? 0);
  const isTimed = model.triesHarm && inReach.length > 0 && mayStay && limits.length > 0;
  for (let clock = 0; clock <= (isTimed ? Math.min(...limits) : 0); clock++) {
    for (const story of playsOf(model))
      yield* outcomesOf(stand, story, { ...there, clock }, attempt);
  }
}

/** An attempt that cuts rooms off has an outcome for each way of leaving things in them. */
function* outcomesOf(stand: Stand, story: Story, from: State, attempt: Attempt): Generator<Move> {
  const { model, zone, inReach } = stand;
  const move = played(model, story, from, attempt);
  if (!move) return;
  const { result } = move;
  const cutOff = result.ending === null ? cellsCutOff(model, zone, result) : [];
  if (cutOff.length === 0) return yield move;
  const matter = thingsThatMatter(model, result);
  const isDeferred = !!model.isTidy && isHandlingIdle(model, result);
  const mayBeLeft = (thing: Thing): boolean =>
    !isPlain(model, thing, from) || (!!model.triesHarm && !isDeferred);
  const choices = inReach.flatMap((thing): Choice[] => {
    const isPutAway = (attempt.placing[thing.id] ?? CARRIED) !== CARRIED;
    if (isPutAway) return [[thing.id, [CARRIED, ...zone]]];
    if (!matter.has(thing)) return [];
    return [[thing.id, mayBeLeft(thing) ? [CARRIED, ...cutOff] : [CARRIED]]];
  });
  const strews = isDeferred ? zone : undefined;
  for (const placing of placingsOf(choices, attempt.placing)) {
    const outcome = played(model, story, from, { ...attempt, placing });
    if (outcome) yield { ...outcome, isDelicate: true, strews };
  }
}

/** One room of each cell in which a thing would no longer be as good as carried. */
function cellsCutOff(model: Model, zone: readonly string[], result: State): string[] {
  const kept = new Set(zoneOf(model, result));
  const { cell } = model.routesOf(result);
  const lost = zone.filter((room) => !kept.has(room)).map((room) => cell(room)[0] ?? room);
  return [
    ...new Set(lost),
    ...(isExact(model, result) ? zone.filter((room) => kept.has(room)) : []),
  ];
}
