// The positions that can be reached, and how far each is from a win.

import { type State, statusOf } from '../world/state';
import { type Move, movesFrom } from './moves';
import { type Model, positionOf } from './positions';
import { finish, type Search } from './search';

export interface Position {
  /** The first state found of those that it stands for. */
  readonly state: State;
  readonly sources: Set<Position>;
  /** The fewest moves to a win. Infinite if there is none, and `NaN` if the search ran out. */
  distance: number;
}

export interface Graph {
  readonly positions: ReadonlyMap<string, Position>;
  /** Searches on from this state, if its position is new. */
  readonly explore: (state: State) => Position;
  /** The same, a state at a time. If it is dropped half-way, the graph is of no more use. */
  readonly exploring: (state: State) => Search<Position>;
  readonly isComplete: () => boolean;
}

export type MoveListener = (move: Move, from: Position, to: Position) => void;

export function createGraph(model: Model, limit: number, onMove?: MoveListener): Graph {
  const positions = new Map<string, Position>();
  let isComplete = true;

  function* exploring(start: State): Search<Position> {
    const found: Position[] = [];
    const unexplored: Position[] = [];
    const visit = (state: State): Position => {
      const key = positionOf(model, state);
      const known = positions.get(key);
      if (known) return known;
      const distance = statusOf(model.story, state) === 'won' ? 0 : Infinity;
      const position = { state, distance, sources: new Set<Position>() };
      positions.set(key, position);
      found.push(position);
      if (state.ending === null) unexplored.push(position);
      return position;
    };
    const reached = new Set<Position>();
    // Many moves can lead to few positions, so they have a limit too.
    let movesLeft = limit * MOVES_PER_POSITION;
    function* expand(from: Position): Search<boolean> {
      for (const move of movesFrom(model, from.state)) {
        if (positions.size >= limit || movesLeft-- === 0) return false;
        const to = visit(move.result);
        to.sources.add(from);
        reached.add(to);
        onMove?.(move, from, to);
        yield;
      }
      return true;
    }

    const root = visit(start);
    // Depth first, so that a search that runs out has still settled some branches.
    for (let from = unexplored.pop(); from; from = unexplored.pop()) {
      if (yield* expand(from)) continue;
      isComplete = false;
      for (const position of [from, ...unexplored.splice(0)]) position.distance = NaN;
    }
    spreadDistances([...found, ...reached]);
    return root;
  }

  const explore = (state: State): Position => finish(exploring(state));
  return { positions, explore, exploring, isComplete: () => isComplete };
}

const MOVES_PER_POSITION = 20;

function spreadDistances(positions: readonly Position[]): void {
  const queue = positions.filter(({ distance }) => distance !== Infinity);
  for (const { distance, sources } of queue) {
    for (const source of sources) {
      const isNews = Number.isNaN(distance)
        ? source.distance === Infinity
        : Number.isNaN(source.distance) || source.distance > distance + 1;
      if (!isNews) continue;
      source.distance = distance + 1;
      queue.push(source);
    }
  }
}

/** The game goes on, and can't be won. */
export function isDeadEnd({ state, distance }: Position): boolean {
  return state.ending === null && distance === Infinity;
}
