// The ways out of a position. Each is played as the game plays it, from a state that the player
// could have set up.

import { canWait, type Command } from '../world/commands';
import { isHere, type State, threatsHere } from '../world/state';
import { advance } from '../world/step';
import { type Rule, type Story, type Thing } from '../world/story';
import {
  allCarried,
  arranged,
  AS_THEY_ARE,
  type Attempt,
  attemptsFrom,
  type Choice,
  placingsOf,
  type Stand,
  standOf,
} from './attempts';
import {
  isExact,
  isHandlingIdle,
  type Model,
  thingsThatMatter,
  thingsWorthHandling,
  zoneOf,
} from './positions';
import { handledBy, isPlain } from './rules';
import { CARRIED, commandsAt } from './states';
import { withoutMootFlags } from './switches';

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

/** Shared, since a search holds very many moves. */
const NONE = [] as const;

export function* movesFrom(model: Model, actual: State): Generator<Move, void, void> {
  const state = withoutMootFlags(model, actual);
  if (state.ending !== null) return;
  if (isExact(model, state)) return yield* singleTurnsFrom(model, state);
  for (const phase of model.phasesOf(state) ?? []) {
    const stand = standOf(model, phase);
    for (const attempt of attemptsFrom(stand)) yield* movesOf(stand, attempt);
  }
}

function* singleTurnsFrom(model: Model, state: State): Generator<Move, void, void> {
  const { story, isTidy, triesHarm } = model;
  const { room } = state;
  const isIdle = isHandlingIdle(model, state);
  const worthwhile = thingsWorthHandling(model, state);
  const isOfPlain = (command: Command): boolean => {
    const thing = handledBy(model, command);
    return !!thing && isPlain(model, thing, state);
  };
  const isPointless = (command: Command): boolean => {
    if (triesHarm) return isIdle && !!isTidy && isOfPlain(command);
    const thing = handledBy(model, command);
    const isUseless = !!thing && !worthwhile.includes(thing);
    return isUseless || (isIdle && command.verb === 'drop' && isOfPlain(command));
  };
  const commands = commandsAt(story, state);
  const strews = isTidy && isIdle ? [room] : undefined;
  for (const play of playsOf(model)) {
    for (const command of commands.filter((one) => !isPointless(one))) {
      const move = played(model, play, state, { room, command, placing: AS_THEY_ARE });
      if (move) yield { ...move, isDelicate: true, strews };
    }
    // In a story with no waiting, one turn spent on a thing stands for all.
    const command = strews && !canWait(story) && commands.find(isOfPlain);
    const move = command && played(model, play, state, { room, command, placing: AS_THEY_ARE });
    if (move) yield { ...move, command: { verb: 'wait' }, isDelicate: true, strews };
  }
}

function playsOf({ story, ticking }: Model): Story[] {
  return ticking ? [story, ticking] : [story];
}

function played(model: Model, story: Story, from: State, attempt: Attempt): Move | undefined {
  // With none visited before, the result lists the rooms that this move has entered.
  const ready = { ...arranged(from, attempt.placing), visited: NONE };
  const turn = advance(story, ready, attempt.command);
  if (!turn.ok) return undefined;
  const { state, rules } = turn.value;
  const result = tidied(model, withoutMootFlags(model, state));
  const isTicking = story === model.ticking;
  return {
    ...attempt,
    result,
    rules: rules.length > 0 ? rules : NONE,
    isTicking,
    clock: from.clock,
    isDelicate: false,
  };
}

/** Where every turn counts, a tidy search picks up the plain things in the room for free. */
export function tidied(model: Model, state: State): State {
  if (!model.isTidy || state.ending !== null || !isExact(model, state)) return state;
  const lying = model.portables.filter((one) => isHere(one, state) && isPlain(model, one, state));
  return lying.length > 0 && isHandlingIdle(model, state)
    ? arranged(state, allCarried(lying))
    : state;
}

/** An attempt beside a threat is made at each reading of its clock. */
export function* movesOf(stand: Stand, attempt: Attempt): Generator<Move, void, void> {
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
function* outcomesOf(
  stand: Stand,
  story: Story,
  from: State,
  attempt: Attempt,
): Generator<Move, void, void> {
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
