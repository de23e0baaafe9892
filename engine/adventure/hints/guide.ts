// Finds the way to a win from any state. It heads for the nearest of the moves that leave the
// fewest to make, so each command lowers one of those two counts, and following it never loops.

import { isMeant } from '../proof/dead-ends';
import { commandsFor } from '../proof/errands';
import { createGraph, type Graph } from '../proof/graph';
import { type Move, movesFrom } from '../proof/moves';
import { isExact, type Model, modelOf } from '../proof/positions';
import { isUnfound, rulesOf } from '../proof/rules';
import { type Search, upTo } from '../proof/search';
import { after, commandsAt, exactKey } from '../proof/states';
import { createWinFinder } from '../proof/win-finder';
import type { Command } from '../world/commands';
import { shutLockHere } from '../world/locks';
import { type State, statusOf } from '../world/state';
import { advance } from '../world/step';
import { byId, hasId, type Rule, type Story, type Use } from '../world/story';

/** The next thing to achieve: a use, a word lock, or a step that can't be walked back. */
export interface Goal {
  readonly room: string;
  readonly command: Command;
  readonly use?: Use;
  /** The author's nudge, from the use or from an event that comes of it. */
  readonly hint?: string;
}

export type Plan =
  | { readonly kind: 'go on'; readonly goal: Goal; readonly next: Command }
  | { readonly kind: 'won' | 'lost' | 'dead end' | 'unknown' };

/**
 * How far back the last winnable turn is: 0 if the game can still be won, that is unknown or the
 * author meant the loss, undefined if no earlier turn can be won, and 'unknown' if the search of one
 * ran out.
 */
export type TurnsBack = number | undefined | 'unknown';

/** Beginning a search drops the one before. */
export interface Guide {
  readonly plan: (state: State) => Search<Plan>;
  readonly turnsBackToWinnable: (state: State, history: readonly State[]) => Search<TurnsBack>;
}

/** The most states that a search may try. */
export interface GuideLimits {
  /** For the way with the fewest moves. Past it, any way to a win will do. */
  readonly bestWay: number;
  readonly anyWay: number;
}

const LIMITS: GuideLimits = { bestWay: 3_000, anyWay: 200_000 };
/** How many moves ahead a goal is looked for. */
const MAX_LOOKAHEAD = 100;

interface Errand {
  readonly move: Move;
  readonly commands: readonly Command[];
}

export function createGuide(story: Story, limits = LIMITS): Guide {
  const rules = rulesOf(story);
  const model = modelOf(rules);
  const finder = createWinFinder(model, limits.anyWay);
  const lenient = modelOf(rules, { isLenient: true });
  const watch = lenient.hasMeantClocks ? createWinFinder(lenient, limits.anyWay) : finder;
  let graph: Graph | undefined;
  let isLarge = false;

  /** Undefined once the story has proved too large for it. */
  function* leastDistanceOf(state: State): Search<number | undefined> {
    if (isLarge) return undefined;
    const inUse = graph ?? createGraph(model, movesFrom);
    // It is kept only if this search comes to its end.
    graph = undefined;
    const found = yield* upTo(limits.bestWay, inUse.exploring(state));
    if (found) graph = inUse;
    else isLarge = true;
    return found?.value.distance;
  }

  function* nearerMoves(state: State): Search<Move[]> {
    const least = yield* leastDistanceOf(state);
    if (least === undefined) {
      yield* finder.distanceOf(state);
      return [finder.moveFrom(state) ?? []].flat();
    }
    const nearer: Move[] = [];
    for (const move of movesFrom(model, state)) {
      if (((yield* leastDistanceOf(move.result)) ?? Infinity) < least) nearer.push(move);
      yield;
    }
    return nearer;
  }

  function* errandFrom(state: State): Search<Errand | undefined> {
    return (yield* nearerMoves(state))
      .map((move) => ({ move, commands: commandsFor(model, state, move) ?? [] }))
      .filter(({ commands }) => commands.length > 0)
      .sort((one, other) => one.commands.length - other.commands.length)[0];
  }

  /** Looks past the moves that only prepare another, to one that is worth a hint. */
  function* goalOf(start: State, first: Move): Search<Goal> {
    let [state, move] = [start, first];
    for (let ahead = 0; ahead < MAX_LOOKAHEAD && isMinor(model, state, move); ahead++) {
      state = move.result;
      move = (yield* errandFrom(state))?.move ?? move;
    }
    const { room, command, rules } = move;
    return { room, command, use: useIn(model, rules), hint: rules.find(({ hint }) => hint)?.hint };
  }

  function* plan(state: State): Search<Plan> {
    const status = statusOf(story, state);
    if (status !== 'playing') return { kind: status };
    const distance = (yield* leastDistanceOf(state)) ?? (yield* finder.distanceOf(state));
    if (distance === Infinity) return { kind: 'dead end' };

    // Whoever asks at a lock wants its word, even if the way to a win lies elsewhere.
    const lock = shutLockHere(story, state);
    const answer: Command = { verb: 'answer', word: lock?.word ?? '' };
    const opened = lock && after(model.story, state, answer);
    if (
      opened?.flags.includes(lock?.flag ?? '') &&
      (yield* finder.distanceOf(opened)) !== Infinity
    ) {
      return { kind: 'go on', goal: { room: state.room, command: answer }, next: answer };
    }

    const errand = Number.isNaN(distance) ? undefined : yield* errandFrom(state);
    const next = errand?.commands[0];
    return next
      ? { kind: 'go on', goal: yield* goalOf(state, errand.move), next }
      : { kind: 'unknown' };
  }

  /** The game was spoiled by a marked move, or by a meant clock that ran on during it. */
  function* isMeantLoss(state: State, history: readonly State[]): Search<boolean> {
    let spoiled = state;
    for (const past of [...history].reverse()) {
      if ((yield* watch.distanceOf(past)) === Infinity) {
        spoiled = past;
        continue;
      }
      for (const command of commandsAt(model.story, past)) {
        const real = after(model.story, past, command);
        if (!real || exactKey(model, real) !== exactKey(model, spoiled)) continue;
        const calm = advance(lenient.story, past, command);
        if (
          calm.ok &&
          (isMeant(calm.value.rules) || (yield* watch.distanceOf(calm.value.state)) !== Infinity)
        )
          return true;
      }
      break;
    }
    return false;
  }

  function* turnsBackToWinnable(state: State, history: readonly State[]): Search<TurnsBack> {
    if ((yield* watch.distanceOf(state)) !== Infinity || (yield* isMeantLoss(state, history)))
      return 0;
    for (const [index, past] of [...history].reverse().entries()) {
      const distance = yield* finder.distanceOf(past);
      if (distance !== Infinity) return Number.isNaN(distance) ? 'unknown' : index + 1;
    }
    return undefined;
  }

  return { plan, turnsBackToWinnable };
}

function useIn({ actions }: Model, [first]: readonly Rule[]): Use | undefined {
  return actions.find(({ use }) => use === first)?.use;
}

function isMinor(model: Model, state: State, { command, rules, result }: Move): boolean {
  if (result.ending !== null || rules.some(({ hint }) => hint)) return false;
  if (command.verb === 'use') return useIn(model, rules)?.way !== undefined;
  if (command.verb === 'answer') return false;
  const { things, events } = model.story;
  if (command.verb === 'take' && hasId(things, command.thing))
    return !isUnfound(model, byId(things, command.thing), state);
  return command.verb !== 'go' || !!events || isExact(model, state);
}
