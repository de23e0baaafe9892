// Finds the way to a win from any state. It heads for the nearest of the moves that leave the
// fewest to make, so each command lowers one of those two counts, and following it never loops.

import { createGraph, type Graph } from '../proof/graph';
import { type Move, movesFrom } from '../proof/moves';
import { type Model, modelOf } from '../proof/positions';
import { rulesOf } from '../proof/rules';
import { type Search, upTo } from '../proof/search';
import { after } from '../proof/states';
import { shutLockHere } from '../world/locks';
import { type State, statusOf } from '../world/state';
import type { Command } from '../world/commands';
import { byId, type Story } from '../world/story';
import { openUses } from '../world/use';
import { commandsFor } from './commands';
import { createWinFinder } from './win-finder';

/** The next thing to achieve: a use, a word lock, or a step that can't be walked back. */
export interface Goal {
  readonly room: string;
  readonly command: Command;
  /** Of a use: its place among those of its thing that have an effect. */
  readonly use?: number;
}

export type Plan =
  | { readonly kind: 'go on'; readonly goal: Goal; readonly next: Command }
  | { readonly kind: 'won' | 'lost' | 'dead end' | 'unknown' };

/**
 * How far back the last winnable turn is: 0 if the game can still be won or that is unknown,
 * undefined if no earlier turn can be won, and 'unknown' if the search of one ran out.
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

export function createGuide(story: Story, limits = LIMITS): Guide {
  const model = modelOf(rulesOf(story), 'guide');
  const finder = createWinFinder(model, limits.anyWay);
  let graph: Graph | undefined;
  let isLarge = false;

  /** Undefined once the story has proved too large for it. */
  function* leastDistanceOf(state: State): Search<number | undefined> {
    if (isLarge) return undefined;
    const inUse = graph ?? createGraph(model, Infinity);
    // It is kept only if this search comes to its end.
    graph = undefined;
    const found = yield* upTo(limits.bestWay, inUse.exploring(state));
    if (found) graph = inUse;
    else isLarge = true;
    return found?.value.distance;
  }

  function* plan(state: State): Search<Plan> {
    const status = statusOf(story, state);
    if (status !== 'playing') return { kind: status };
    const least = yield* leastDistanceOf(state);
    const distance = least ?? (yield* finder.distanceOf(state));
    if (distance === Infinity) return { kind: 'dead end' };

    // Whoever asks at a lock wants its word, even if the way to a win lies elsewhere.
    const lock = shutLockHere(story, state);
    const answer: Command = { verb: 'answer', word: lock?.word ?? '' };
    const opened = after(model.story, state, answer);
    if (opened && (yield* finder.distanceOf(opened)) !== Infinity) {
      return { kind: 'go on', goal: { room: state.room, command: answer }, next: answer };
    }

    if (Number.isNaN(distance)) return { kind: 'unknown' };

    const nearer: Move[] = [];
    for (const move of movesFrom(model, state)) {
      const left =
        least === undefined
          ? finder.knownDistanceOf(move.result)
          : yield* leastDistanceOf(move.result);
      if (left !== undefined && left < distance) nearer.push(move);
      yield;
    }
    const [best] = nearer
      .map((move) => ({ move, commands: commandsFor(model, state, move) ?? [] }))
      .filter(({ commands }) => commands.length > 0)
      .sort((one, other) => one.commands.length - other.commands.length);
    const next = best?.commands[0];
    if (!next) return { kind: 'unknown' };
    return { kind: 'go on', goal: goalOf(model, state, best.move, best.commands), next };
  }

  function* turnsBackToWinnable(state: State, history: readonly State[]): Search<TurnsBack> {
    if ((yield* finder.distanceOf(state)) !== Infinity) return 0;
    for (const [index, past] of [...history].reverse().entries()) {
      const distance = yield* finder.distanceOf(past);
      if (distance !== Infinity) return Number.isNaN(distance) ? 'unknown' : index + 1;
    }
    return undefined;
  }

  return { plan, turnsBackToWinnable };
}

function goalOf({ story }: Model, state: State, move: Move, commands: readonly Command[]): Goal {
  const { room, command } = move;
  if (command.verb !== 'use') return { room, command };
  const ready = commands.slice(0, -1).reduce((now, one) => after(story, now, one) ?? now, state);
  const thing = byId(story.things, command.thing);
  const [use] = openUses(story, ready, thing, command);
  return { room, command, use: use && thing.uses.indexOf(use) };
}
