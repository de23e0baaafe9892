// Proves that a story can be won from every state in which it goes on, but for the ways of losing
// that its author means. docs/proof.md says how.

import { counted } from '../../phrases';
import { lineFor } from '../play/line-for';
import type { Command } from '../world/commands';
import { startState, type State } from '../world/state';
import { rulesIn, type Story } from '../world/story';
import { type DeadEnd, deadEndsOf, mistakesIn } from './dead-ends';
import { createGraph, isDeadEnd, type Position } from './graph';
import { tidied } from './moves';
import { type Model, modelOf } from './positions';
import { noReturnsIn, unreachedIn } from './reachability';
import type { Report } from './report';
import { type Rules, rulesOf } from './rules';
import { finish, type ProgressListener, reporting, type Search } from './search';
import { shortestWin } from './shortest';
import { after } from './states';
import { canAlwaysGather } from './strewn';
import { fewestMovesFrom } from './sure-moves';
import { anyWin, createWinFinder } from './win-finder';

export interface CheckOptions {
  /** The opening state with its lock words. Without them, a solution says `u WORD`. */
  readonly start?: State;
  /** About the most bytes that the proof may hold. The other searches get a share of it. */
  readonly memory?: number;
}

const MEMORY = 40e6;
const SHARES = { shortestWin: 1 / 2, waysIn: 1 / 2, otherDeadEnds: 1 / 8 };
/** The most states that the search for any win may try. */
const ANY_WIN = 50_000;
/** A check of fewer states is soon over, and reports no progress. */
const SHORT_CHECK = 10_000;
const ADVICE =
  'To make it smaller, split the story into acts, let clocks run only while they matter, and mark those that can lose the game as "meant".';

export function checkStory(
  story: Story,
  onProgress?: ProgressListener,
  options: CheckOptions = {},
): Report {
  const check = checking(story, options);
  return finish(onProgress ? reporting(check, onProgress, SHORT_CHECK) : check);
}

function* checking(
  story: Story,
  { start = startState(story), memory = MEMORY }: CheckOptions,
): Search<Report> {
  const rules = rulesOf(story);
  const shortest = yield* shortestWin(rules, start, memory * SHARES.shortestWin);
  const { model, opening, positions, isComplete } = yield* prove(rules, start, memory);
  const win = isDeadEnd(opening) ? 'none' : yield* findWin(rules, start, shortest);
  const finder = createWinFinder(modelOf(rules, { isLenient: true }), ANY_WIN);
  function* isDead(state: State): Search<boolean> {
    return state.ending === null && (yield* finder.distanceOf(state)) === Infinity;
  }
  const deadEnds = yield* deadEndsOf(
    { model, positions, isDead, bytes: memory * SHARES.waysIn },
    start,
  );

  const findings: string[] = [];
  if (isDeadEnd(opening))
    findings.push('The story can’t be won.', ...noReturnsIn(story, model, positions));
  else if (win === 'none')
    findings.push('The story can’t be won in the time that its clocks allow.');
  const waysIn: Record<string, string[]> = {};
  for (const deadEnd of deadEnds) {
    const lines = deadEnd.commands && typed(story, start, deadEnd.commands);
    const finding = describeDeadEnd(deadEnd, lines);
    findings.push(finding);
    if (lines) waysIn[finding] = lines;
  }
  // With its meant clocks stopped, a story may have dead ends that no player has the time to reach.
  const isUnfair = win === 'none' || deadEnds.some(({ commands }) => commands ?? !model.ticking);
  const isFair = isComplete && deadEnds.length === 0 && (win !== undefined || !model.ticking);
  if (isComplete) findings.push(...unreachedIn(story, model, positions));
  if (!isComplete || !(isUnfair || isFair))
    findings.push(
      `The search stopped at its limit, after ${counted(positions.length, 'state')}. ${ADVICE}`,
    );
  const found = typeof win === 'object' ? win : undefined;
  return {
    verdict: isUnfair ? 'unfair' : isFair ? 'fair' : 'not proven',
    rooms: story.rooms.length,
    things: story.things.filter(({ kind }) => kind !== 'scenery').length,
    endings: story.endings.length,
    states: positions.length,
    deadEnds: isUnfair ? countDeadEnds(positions, win === 'none') : 0,
    solution: typed(story, start, found?.commands ?? []),
    isShortest: !!found?.isShortest,
    meant: [...new Set(rulesIn(story).flatMap(({ meant }) => meant ?? []))],
    findings,
    waysIn,
  };
}

interface Proof {
  readonly model: Model;
  readonly opening: Position;
  readonly positions: readonly Position[];
  readonly isComplete: boolean;
}

/** A tidy search is tried first, since it is far smaller wherever things could be left behind. */
function* prove(rules: Rules, start: State, bytes: number): Search<Proof> {
  function* search(isTidy: boolean, limit: number): Search<Proof> {
    const model = modelOf(rules, { triesHarm: true, isLenient: true, isTidy });
    const graph = createGraph(model, fewestMovesFrom, limit);
    const opening = yield* graph.exploring(tidied(model, start));
    return {
      model,
      opening,
      positions: [...graph.positions.values()],
      isComplete: graph.isComplete(),
    };
  }
  /** Undefined if it settles nothing, so that its memory is free for the full search. */
  function* tidyProof(): Search<Proof | undefined> {
    const tidy = yield* search(true, bytes);
    if (!tidy.isComplete || canAlwaysGather(tidy.model, tidy.positions)) return tidy;
    if (mistakesIn(tidy.positions).length === 0) return undefined;
    // The story is unfair already, so its other dead ends are worth only a short search.
    const full = yield* search(false, bytes * SHARES.otherDeadEnds);
    return full.isComplete ? full : tidy;
  }
  return (yield* tidyProof()) ?? (yield* search(false, bytes));
}

interface Win {
  readonly commands: readonly Command[];
  readonly isShortest: boolean;
}

/** Undefined if both searches ran out. */
function* findWin(
  rules: Rules,
  start: State,
  shortest?: readonly Command[],
): Search<Win | 'none' | undefined> {
  if (shortest) return { commands: shortest, isShortest: true };
  const commands = yield* anyWin(modelOf(rules), start, ANY_WIN);
  return typeof commands === 'object' ? { commands, isShortest: false } : commands;
}

function countDeadEnds(positions: readonly Position[], isUnwinnable: boolean): number {
  if (isUnwinnable) return positions.filter(({ state }) => state.ending === null).length;
  const dead = new Set(mistakesIn(positions).map(({ to }) => to));
  for (const { links } of dead) for (const { to } of links) if (isDeadEnd(to)) dead.add(to);
  return dead.size;
}

function describeDeadEnd({ cause }: DeadEnd, lines?: readonly string[]): string {
  const route = lines
    ? `The shortest way into it: ${lines.join(', ')}.`
    : 'The search for the shortest way into it reached its limit.';
  return `Dead end: ${cause}. ${route}`;
}

function typed(story: Story, start: State, commands: readonly Command[]): string[] {
  let state = start;
  return commands.map((command) => {
    const line = lineFor(story, state, command);
    state = after(story, state, command) ?? state;
    return line;
  });
}
