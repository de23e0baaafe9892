// Proves that a story can be won from every state in which it goes on. docs/proof.md says how.

import { counted } from '../../phrases';
import { lineFor } from '../play/play-line';
import { startState, type State } from '../world/state';
import type { Story } from '../world/story';
import { deadEndsOf, type Transition } from './dead-ends';
import { createGraph, isDeadEnd } from './graph';
import { modelOf } from './positions';
import { noReturnsIn, unreachedIn } from './reachability';
import { rulesOf } from './rules';
import type { ProgressListener } from './search';
import { shortestWin } from './shortest';
import { type Trail, turnsOf } from './trails';

export interface Report {
  readonly verdict: 'fair' | 'unfair' | 'not proven';
  readonly rooms: number;
  /** Scenery aside. */
  readonly things: number;
  readonly endings: number;
  /** The states of the reduced search, and those of them from which there is no win. */
  readonly states: number;
  readonly deadEnds: number;
  /** A shortest win, as it is typed. Empty if none was found. */
  readonly solution: readonly string[];
  readonly findings: readonly string[];
  /** The commands that lead into a dead end, by its finding. */
  readonly waysIn: Readonly<Record<string, readonly string[]>>;
}

export interface CheckOptions {
  /** The opening state with its lock words. Without them, a solution says `u WORD`. */
  readonly start?: State;
  /** The most states that each search may hold. */
  readonly limit?: number;
}

const STATE_LIMIT = 1_000_000;
/** A position costs about as much time and memory as this many plain states. */
const STATES_PER_POSITION = 5;
/** A check that stays under both of these is soon over, and reports no progress. */
const SHORT_CHECK = { positions: 250, states: 10_000 };

export function checkStory(
  story: Story,
  onProgress?: ProgressListener,
  { start = startState(story), limit = STATE_LIMIT }: CheckOptions = {},
): Report {
  const model = modelOf(rulesOf(story), 'proof');
  let tried = 0;
  const count = (): void => {
    tried++;
    const isLong = graph.positions.size > SHORT_CHECK.positions || tried > SHORT_CHECK.states;
    if (isLong) onProgress?.(tried);
  };
  const budget = (): (() => boolean) => {
    let left = limit;
    return () => {
      count();
      return --left > 0;
    };
  };
  const typed = (trail: Trail): string[] =>
    turnsOf(trail).map(({ state, command }) => lineFor(story, state, command));

  const moves: Transition[] = [];
  const delicateRooms = new Set<string>();
  const graph = createGraph(model, limit / STATES_PER_POSITION, (move, from, to) => {
    count();
    if (move.isDelicate) delicateRooms.add(move.room);
    moves.push({ room: move.room, command: move.command, from, to });
  });
  const opening = graph.explore(start);
  const positions = [...graph.positions.values()];
  const deadEnds = positions.filter(isDeadEnd).length;
  const win = isDeadEnd(opening) ? undefined : shortestWin(model, start, budget());

  const findings: string[] = [];
  const waysIn: Record<string, string[]> = {};
  if (isDeadEnd(opening)) {
    findings.push('The story can’t be won.', ...noReturnsIn(story, model, positions));
  }
  // The proof carries useless things along, while a shortest way leaves them lying.
  const leanGraph = createGraph(modelOf(model, 'guide'), limit / STATES_PER_POSITION, count);
  const isDead = (state: State): boolean => isDeadEnd(leanGraph.explore(state));
  const search = { model, isDead, delicateRooms, goOn: budget() };
  const mistakes = moves.filter(({ from, to }) => isDeadEnd(to) && !isDeadEnd(from));
  for (const { cause, trail } of deadEndsOf(search, start, mistakes)) {
    const route = trail
      ? `The shortest way into it: ${typed(trail).join(', ')}.`
      : 'The search for the shortest way into it reached its limit.';
    const finding = `Dead end: ${cause}. ${route}`;
    findings.push(finding);
    if (trail) waysIn[finding] = typed(trail);
  }
  if (!graph.isComplete()) {
    findings.push(`The search stopped at its limit, after ${counted(positions.length, 'state')}.`);
  } else {
    findings.push(...unreachedIn(story, model, positions));
    if (!win && !isDeadEnd(opening)) {
      findings.push('The story can be won, but the search for the shortest win reached its limit.');
    }
  }
  const isProven = graph.isComplete() && win !== undefined;
  return {
    verdict: deadEnds > 0 ? 'unfair' : isProven ? 'fair' : 'not proven',
    rooms: story.rooms.length,
    things: story.things.filter(({ kind }) => kind !== 'scenery').length,
    endings: story.endings.length,
    states: positions.length,
    deadEnds,
    solution: win ? typed(win) : [],
    findings,
    waysIn,
  };
}
