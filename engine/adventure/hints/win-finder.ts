// Looks for any way to a win, and stops at the first. That takes few states even where there are
// far too many positions to visit.

import { movesFrom } from '../proof/moves';
import { type Model, positionOf } from '../proof/positions';
import type { Search } from '../proof/search';
import { type State, statusOf } from '../world/state';

export interface WinFinder {
  /** The moves of a way to a win. Infinite if there is none, and `NaN` if the search ran out. */
  readonly distanceOf: (state: State) => Search<number>;
  /** The same without a search, so also `NaN` where none has been made. */
  readonly knownDistanceOf: (state: State) => number;
}

interface Visit {
  readonly key: string;
  readonly state: State;
  readonly from?: Visit;
}

/** After this many positions the search leaves a branch, which may be a vast dead end. */
const POSITIONS_PER_DIVE = 100;

/** `limit` is the most states that one search may try. */
export function createWinFinder(model: Model, limit: number): WinFinder {
  /** A way's distances are never changed, so following them can't go in a circle. */
  const distances = new Map<string, number>();
  /** Outlives whoever began it, since most turns leave the position as it was. */
  let unfinished: { readonly key: string; readonly search: Search<void> } | undefined;

  const known = (key: string, state: State): number | undefined => {
    if (state.ending === null) return distances.get(key);
    return statusOf(model.story, state) === 'won' ? 0 : Infinity;
  };

  function* settle(start: Visit): Search<void> {
    const seen = new Set([start.key]);
    const open = [start];
    let [tried, expanded] = [0, 0];
    const takeNext = (): Visit | undefined =>
      ++expanded % POSITIONS_PER_DIVE === 0 ? open.shift() : open.pop();
    for (let from = takeNext(); from; from = takeNext()) {
      for (const { result: state } of movesFrom(model, from.state)) {
        if (++tried > limit) return void distances.set(start.key, NaN);
        const key = positionOf(model, state);
        const distance = known(key, state) ?? NaN;
        if (distance < Infinity) return recordWay(from, distance + 1);
        if (distance !== Infinity && !seen.has(key)) {
          seen.add(key);
          open.push({ key, state, from });
        }
        yield;
      }
    }
    for (const key of seen) distances.set(key, Infinity);
  }

  function recordWay(last: Visit, distance: number): void {
    for (let visit: Visit | undefined = last; visit; visit = visit.from) {
      distances.set(visit.key, distance++);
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

  return { distanceOf, knownDistanceOf: (state) => known(positionOf(model, state), state) ?? NaN };
}
