// The search of all positions. A tidy one is tried first, since it is far smaller wherever things
// could be left behind.

import type { State } from '../world/state';
import { mistakesIn } from './dead-ends';
import { createGraph, isDeadEnd, type Position } from './graph';
import { tidied } from './moves';
import { isExact, type Model, modelOf } from './positions';
import type { Rules } from './rules';
import type { Search } from './search';
import { canAlwaysGather } from './strewn';
import { fewestMovesFrom } from './sure-moves';

export interface Proof {
  readonly model: Model;
  readonly opening: Position;
  readonly positions: readonly Position[];
  readonly entered: ReadonlySet<string>;
  /** It didn't stop at its limit. */
  readonly isComplete: boolean;
  /** If it has no dead end, nor has the game. */
  readonly isSound: boolean;
  /** It gave the player more time than the game does, so a dead end counts only with a way into it. */
  readonly isRough: boolean;
}

/** Of the memory, for a search that can only add findings to a verdict. */
const SECOND_LOOK = 1 / 8;

export function* prove(rules: Rules, start: State, bytes: number): Search<Proof> {
  function* search(isTidy: boolean, limit: number): Search<Proof> {
    const model = modelOf(rules, { triesHarm: true, isLenient: true, isTidy });
    const graph = createGraph(model, fewestMovesFrom, limit);
    const opening = yield* graph.exploring(tidied(model, start));
    const [positions, isComplete] = [[...graph.positions.values()], graph.isComplete()];
    const isSound = isComplete && (!hasSpared(positions) || canAlwaysGather(model, positions));
    const mayHaveTidied = isTidy && positions.some(({ state }) => isExact(model, state));
    const isRough = model.hasMeantClocks || (mayHaveTidied && !isSound);
    return { model, opening, positions, entered: graph.entered, isComplete, isSound, isRough };
  }

  /** Undefined if it settles nothing, so that its memory is free for the full search. */
  function* tidyProof(): Search<Proof | undefined> {
    const tidy = yield* search(true, bytes);
    const { positions, isComplete, isSound } = tidy;
    if (!isComplete || !hasSpared(positions)) return tidy;
    if (isSound && !positions.some(isDeadEnd)) return tidy;
    if (!isSound && mistakesIn(positions).length === 0) return undefined;
    const full = yield* search(false, bytes * SECOND_LOOK);
    return full.isComplete ? full : tidy;
  }

  return (yield* tidyProof()) ?? (yield* search(false, bytes));
}

function hasSpared(positions: readonly Position[]): boolean {
  return positions.some(({ links }) => links.some(({ strews }) => strews));
}
