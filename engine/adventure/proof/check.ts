// Proves that a story can be won from every state in which it goes on, but for the ways of losing
// that its author means. docs/proof.md says how.

import { counted } from '../../phrases';
import { lineFor } from '../play/line-for';
import type { Command } from '../world/commands';
import { startState, type State } from '../world/state';
import { isClock, rulesIn, type Story } from '../world/story';
import { type DeadEnd, deadEndsOf, mistakesIn } from './dead-ends';
import { isDeadEnd, type Position } from './graph';
import { modelOf } from './positions';
import { prove } from './prove';
import { noReturnsIn, unreachedIn } from './reachability';
import type { Report } from './report';
import { type Rules, rulesOf } from './rules';
import { finish, type ProgressListener, reporting, type Search } from './search';
import { shortestWin } from './shortest';
import { after } from './states';
import { anyWin, createWinFinder } from './win-finder';

export interface CheckOptions {
  /** The opening state with its lock words. Without them, a solution says `u WORD`. */
  readonly start?: State;
  /** About the most bytes that the proof may hold. The other searches get a share of it. */
  readonly memory?: number;
}

const MEMORY = 42e6;
const SHARES = { shortestWin: 0.4, waysIn: 0.4 };
/** The most states that the search for any win may try. */
const ANY_WIN = 50_000;
const UNWINNABLE = 'The story can’t be won.';
const OUT_OF_TIME = 'The story can’t be won in the time that its clocks allow.';

export function checkStory(
  story: Story,
  onProgress?: ProgressListener,
  options: CheckOptions = {},
): Report {
  const check = checking(story, options);
  return finish(onProgress ? reporting(check, onProgress) : check);
}

/** Undefined if there is none, or if the search is too costly. */
export function shortestWinOf(story: Story): Command[] | undefined {
  return finish(shortestWin(rulesOf(story), startState(story), MEMORY * SHARES.shortestWin));
}

function* checking(
  story: Story,
  { start = startState(story), memory = MEMORY }: CheckOptions,
): Search<Report> {
  const rules = rulesOf(story);
  const shortest = yield* shortestWin(rules, start, memory * SHARES.shortestWin);
  const proof = yield* prove(rules, start, memory);
  const { model, opening, positions, isComplete, isSound, isRough } = proof;
  const win = isDeadEnd(opening) ? 'none' : yield* findWin(rules, start, shortest);
  const finder = createWinFinder(modelOf(rules, { isLenient: true }), ANY_WIN);
  const deadEnds = yield* deadEndsOf({ ...proof, finder, bytes: memory * SHARES.waysIn }, start);
  const isUnfair = win === 'none' || deadEnds.some(({ commands }) => commands ?? !isRough);
  // A win with the meant clocks stopped is not enough.
  const isFair = isSound && deadEnds.length === 0 && (win !== undefined || !model.hasMeantClocks);

  const findings: string[] = [];
  if (win === 'none' && (yield* isWinnableAtLeisure(story, start))) findings.push(OUT_OF_TIME);
  else if (win === 'none') findings.push(UNWINNABLE, ...noReturnsIn(story, proof));
  const waysIn: Record<string, string[]> = {};
  for (const deadEnd of deadEnds) {
    const lines = deadEnd.commands && typed(story, start, deadEnd.commands);
    const finding = describeDeadEnd(deadEnd, lines);
    findings.push(finding);
    if (lines) waysIn[finding] = lines;
  }
  if (isComplete) findings.push(...unreachedIn(story, proof));
  if (!isComplete || !(isUnfair || isFair)) findings.push(describeLimit(positions.length));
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

/** Whether there would be a win if every clock could stand still. */
function* isWinnableAtLeisure(story: Story, start: State): Search<boolean> {
  if (!story.events?.some(isClock)) return false;
  const events = story.events.map((event) => ({ ...event, meant: 'time' }));
  const model = modelOf(rulesOf({ ...story, events }), { isLenient: true });
  return (yield* createWinFinder(model, ANY_WIN).distanceOf(start)) < Infinity;
}

function countDeadEnds(positions: readonly Position[], isUnwinnable: boolean): number {
  if (isUnwinnable) return positions.filter(({ state }) => state.ending === null).length;
  const dead = new Set(mistakesIn(positions).map(({ to }) => to));
  for (const { links } of dead) for (const { to } of links) if (isDeadEnd(to)) dead.add(to);
  return dead.size;
}

function describeDeadEnd({ cause, isShortest }: DeadEnd, lines?: readonly string[]): string {
  const route = lines
    ? `${isShortest ? 'The shortest way' : 'One way'} into it: ${lines.join(', ')}.`
    : 'The search for a way into it reached its limit.';
  return `Dead end: ${cause}. ${route}`;
}

function describeLimit(states: number): string {
  return (
    `The search stopped at its limit, after ${counted(states, 'state')}. To make it smaller, split ` +
    'the story into acts, let clocks run only while they matter, and mark those that can lose the ' +
    'game as "meant".'
  );
}

function typed(story: Story, start: State, commands: readonly Command[]): string[] {
  let state = start;
  return commands.map((command) => {
    const line = lineFor(story, state, command);
    state = after(story, state, command) ?? state;
    return line;
  });
}
