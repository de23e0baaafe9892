// The positions that can be reached, and how far each is from a win.

import { type State, statusOf } from '../world/state';
import type { Move } from './moves';
import { type Model, positionOf } from './positions';
import type { Search } from './search';
import { weightOf } from './states';

export interface Position {
  /** The first state found of those that it stands for. */
  readonly state: State;
  readonly links: Link[];
  readonly sources: Link[];
  /** The fewest moves to a win. Infinite if there is none, and `NaN` if the search ran out. */
  distance: number;
}

export interface Link extends Omit<Move, 'result'> {
  readonly from: Position;
  readonly to: Position;
}

export interface Graph {
  readonly positions: ReadonlyMap<string, Position>;
  /** Searches on from this state, if its position is new. If dropped half-way, the graph is of no more use. */
  readonly exploring: (state: State) => Search<Position>;
  readonly isComplete: () => boolean;
  /** The rooms that a move has led into, if only to end the game or to be sent on. */
  readonly entered: ReadonlySet<string>;
}

const BYTES_PER_LINK = 280;

/** `bytes` is about the most memory that it may take. */
export function createGraph(
  model: Model,
  movesFrom: (model: Model, state: State) => Iterable<Move>,
  bytes = Infinity,
): Graph {
  const positions = new Map<string, Position>();
  const entered = new Set<string>();
  let isComplete = true;

  function* exploring(start: State): Search<Position> {
    const reached = new Set<Position>();
    const unexplored: Position[] = [];
    const visit = (state: State): Position => {
      const key = positionOf(model, state);
      let position = positions.get(key);
      if (!position) {
        const distance = statusOf(model.story, state) === 'won' ? 0 : Infinity;
        position = { state, distance, links: [], sources: [] };
        positions.set(key, position);
        bytes -= weightOf(model.story, state);
        if (state.ending === null) unexplored.push(position);
      }
      reached.add(position);
      return position;
    };
    function* expand(from: Position): Search<boolean> {
      for (const move of movesFrom(model, from.state)) {
        if ((bytes -= BYTES_PER_LINK) < 0) return false;
        const { room, command, placing, rules, clock, isDelicate, isTicking, strews } = move;
        const to = visit(move.result);
        for (const one of move.result.visited) entered.add(one);
        const link = {
          from,
          to,
          room,
          command,
          placing,
          rules,
          clock,
          isDelicate,
          isTicking,
          strews,
        };
        from.links.push(link);
        to.sources.push(link);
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
    spreadDistances([...reached]);
    return root;
  }

  return { positions, entered, exploring, isComplete: () => isComplete };
}

function spreadDistances(positions: readonly Position[]): void {
  const queue = positions.filter(({ distance }) => distance !== Infinity);
  for (const { distance, sources } of queue) {
    for (const { from } of sources) {
      const isNews = Number.isNaN(distance)
        ? from.distance === Infinity
        : Number.isNaN(from.distance) || from.distance > distance + 1;
      if (!isNews) continue;
      from.distance = distance + 1;
      queue.push(from);
    }
  }
}

/** The game goes on, and can't be won. */
export function isDeadEnd({ state, distance }: Position): boolean {
  return state.ending === null && distance === Infinity;
}
