// Looks for any way to a win, and stops at the first. That takes few states even where there are
// far too many positions to visit.

import type { Command } from '../world/commands';
import { type State, statusOf } from '../world/state';
import { commandsFor } from './errands';
import type { Move } from './moves';
import { type Model, positionOf } from './positions';
import type { Search } from './search';
import { after } from './states';
import { fewestMovesFrom } from './sure-moves';

export interface WinFinder {
  /** The moves of a way to a win. Infinite if there is none, and `NaN` if the search ran out. */
  readonly distanceOf: (state: State) => Search<number>;
  /** The first move of the way that has been found from this state's position. */
  readonly moveFrom: (state: State) => Move | undefined;
}

interface Visit {
  readonly key: string;
  readonly state: State;
  readonly last?: { readonly from: Visit; readonly move: Move };
}

/** After this many positions the search leaves a branch, which may be a vast dead end. */
const POSITIONS_PER_DIVE = 100;

/** `limit` is the most states that one search may try. */
export function createWinFinder(model: Model, limit: number): WinFinder {
  /** A way is never changed, so following it can't go in a circle. */
  const ways = new Map<string, { readonly distance: number; readonly move?: Move }>();
  /** Outlives whoever began it, since most turns leave the position as it was. */
  let unfinished: { readonly key: string; readonly search: Search<void> } | undefined;

  const known = (key: string, state: State): number | undefined => {
    if (state.ending === null) return ways.get(key)?.distance;
    return statusOf(model.story, state) === 'won' ? 0 : Infinity;
  };

  function* settle(start: Visit): Search<void> {
    const seen = new Set([start.key]);
    const open = createAgenda(model, start);
    let tried = 0;
    for (let from = open.next(); from; from = open.next()) {
      for (const move of fewestMovesFrom(model, from.state)) {
        if (++tried > limit) return void ways.set(start.key, { distance: NaN });
        const { result: state } = move;
        const key = positionOf(model, state);
        const distance = known(key, state) ?? NaN;
        if (distance < Infinity) return recordWay({ from, move }, distance + 1);
        if (distance !== Infinity && !seen.has(key)) {
          seen.add(key);
          open.add({ key, state, last: { from, move } });
        }
        yield;
      }
    }
    for (const key of seen) ways.set(key, { distance: Infinity });
  }

  function recordWay(last: Visit['last'], distance: number): void {
    for (let step = last; step; step = step.from.last) {
      ways.set(step.from.key, { distance: distance++, move: step.move });
    }
  }

  function* distanceOf(state: State): Search<number> {
    const key = positionOf(model, state);
    if (known(key, state) === undefined) {
      if (unfinished?.key !== key) unfinished = { key, search: settle({ key, state }) };
      yield* unfinished.search;
      unfinished = undefined;
    }
    return known(key, state) ?? NaN;
  }

  return { distanceOf, moveFrom: (state) => ways.get(positionOf(model, state))?.move };
}

/** Gives the visit that has achieved most, and of those the oldest, so that a way doesn't dawdle. */
function createAgenda(
  model: Model,
  start: Visit,
): { add: (visit: Visit) => void; next: () => Visit | undefined } {
  const levels: (Visit[] | undefined)[] = [];
  const add = (visit: Visit): void => {
    const { flags, moved } = visit.state;
    const lasting = flags.filter((flag) => !model.fleeting.has(flag));
    (levels[lasting.length + Object.keys(moved).length] ??= []).push(visit);
  };
  let taken = 0;
  const next = (): Visit | undefined => {
    const waiting = levels.filter((level) => level?.length);
    return waiting.at(++taken % POSITIONS_PER_DIVE === 0 ? 0 : -1)?.shift();
  };
  add(start);
  return { add, next };
}

/** The commands of some win. Undefined if the search ran out. */
export function* anyWin(
  model: Model,
  start: State,
  limit: number,
): Search<Command[] | 'none' | undefined> {
  const finder = createWinFinder(model, limit);
  if ((yield* finder.distanceOf(start)) === Infinity) return 'none';
  const all: Command[] = [];
  let state = start;
  while (state.ending === null) {
    const move = finder.moveFrom(state);
    const commands = move && commandsFor(model, state, move);
    if (!commands) return undefined;
    state = commands.reduce((now, command) => after(model.story, now, command) ?? now, state);
    all.push(...commands);
    yield;
  }
  return all;
}
