// Single states as a search sees them: where each thing is, and what can be done next.

import { memoized } from '../../memoized';
import { canWait, type Command, NOTHING } from '../world/commands';
import { shutLockHere } from '../world/locks';
import { amountOf, hasMoved, isCarried, isInReach, type State, threatsHere } from '../world/state';
import { advance } from '../world/step';
import { byId, DIRECTIONS, type Story, type Thing } from '../world/story';
import type { Essence } from './essence';
import type { Names } from './names';

/** The state after a command, unless it is refused. */
export function after(story: Story, state: State, command: Command): State | undefined {
  const turn = advance(story, state, command);
  return turn.ok ? turn.value.state : undefined;
}

/** Every command that might take a turn here. */
export function commandsAt(story: Story, state: State): Command[] {
  const lock = shutLockHere(story, state);
  const commands: Command[] = lock ? [{ verb: 'answer', word: lock.word }] : [];
  if (canWait(story)) commands.push({ verb: 'wait' });
  for (const thing of story.things) {
    if (!isInReach(story, thing, state)) continue;
    commands.push(...usesOf(thing));
    if (thing.kind === 'portable') commands.push(...handlingsOf(story, thing, state));
  }
  const { exits } = byId(story.rooms, state.room);
  const isGuarded = threatsHere(story, state).length > 0;
  for (const direction of DIRECTIONS) {
    if (exits[direction] ?? story.events ?? isGuarded) commands.push({ verb: 'go', direction });
  }
  return story.events ? [...commands, ...triesOf(story)] : commands;
}

/** One command for each topic, and for each way of working the thing. */
const usesOf = memoized(({ id, uses }: Thing): Command[] => {
  const manners = uses.flatMap(({ topic, way }) => [{ topic }, { topic, way }]);
  const distinct = new Map(manners.map((manner) => [JSON.stringify(manner), manner]));
  return [...distinct.values()].map((manner) => ({ verb: 'use', thing: id, ...manner }));
});

/** Taking it, or each way of letting go of it that an event tells apart. */
export function handlingsOf({ events = [] }: Story, thing: Thing, state: State): Command[] {
  if (!isCarried(thing, state)) return [{ verb: 'take', thing: thing.id }];
  const holders = new Set([undefined, ...events.map(({ on }) => on)]);
  return [...holders].map((into) => ({ verb: 'drop', thing: thing.id, into }));
}

/** The takes, drops and uses that an event answers even if they would fail. */
export const triesOf = memoized(({ events = [] }: Story): Command[] =>
  events
    .filter(({ when }) => when !== 'after')
    .flatMap(({ triggers, thing = NOTHING, on }) =>
      (['take', 'drop', 'use'] as const)
        .filter((verb) => triggers.includes(verb))
        .map((verb) => ({ verb, thing, ...(on !== undefined && { into: on }) })),
    ),
);

export const CARRIED = '+';
export const SPENT = '-';
export const UNBORN = '?';
/** Of a thing that has yet to be found in a dark room, unlike one that was put back there. */
export const UNFOUND = '!';
/** Of a thing in play whose place makes no difference. */
export const ANYWHERE = '*';

/** A room, or one of the first three marks above. Of scenery in several rooms, the first. */
export function placeOf(thing: Thing, state: State): string {
  if (!hasMoved(thing.id, state)) return thing.in[0] ?? UNBORN;
  return state.moved[thing.id] ?? (isCarried(thing, state) ? CARRIED : SPENT);
}

/** The same, as far as it can make a difference. */
export function spotOf({ story, names }: Essence, thing: Thing, state: State): string {
  const place = placeOf(thing, state);
  if (place === SPENT || place === UNBORN) return place;
  if (!names.things.has(thing.id)) return ANYWHERE;
  return !hasMoved(thing.id, state) && byId(story.rooms, place).dark ? UNFOUND : place;
}

const codesOf = memoized(({ rooms }: Story) => {
  const places = [CARRIED, SPENT, UNBORN, UNFOUND, ANYWHERE, ...rooms.map(({ id }) => id)];
  return new Map(places.map((place, code) => [place, code]));
});
const bitsOf = memoized(
  (flags: ReadonlySet<string>) => new Map([...flags].map((flag, at) => [flag, at])),
);
const FLAGS_PER_CODE = 8;

/** A short text that is equal where these places, and the named flags and counters, are. */
export function keyOf(story: Story, names: Names, state: State, places: readonly string[]): string {
  const codes = Array<number>(Math.ceil(names.flags.size / FLAGS_PER_CODE)).fill(0);
  const bits = bitsOf(names.flags);
  for (const flag of state.flags) {
    const bit = bits.get(flag);
    if (bit === undefined) continue;
    const at = Math.floor(bit / FLAGS_PER_CODE);
    codes[at] = (codes[at] ?? 0) | (1 << (bit % FLAGS_PER_CODE));
  }
  for (const counter of names.counters) codes.push(amountOf(counter, state));
  const known = codesOf(story);
  for (const place of places) codes.push(known.get(place) ?? 0);
  return String.fromCharCode(...codes);
}

/** Equal for two states exactly when the same commands do the same in both. */
export function exactKey(essence: Essence, state: State, world = worldKey(essence, state)): string {
  return state.ending === null ? `${state.room} ${state.clock} ${world}` : `${state.ending}.`;
}

/** The part of that key which a walk leaves as it is. */
export function worldKey(essence: Essence, state: State): string {
  const places = essence.story.things.map((thing) => spotOf(essence, thing, state));
  return keyOf(essence.story, essence.names, state, places);
}

/** About the bytes that a search holds for each state, by which it keeps within its memory. */
export function weightOf({ things }: Story, { moved, flags, carried }: State): number {
  return (
    500 + 30 * things.length + 50 * Object.keys(moved).length + 8 * (flags.length + carried.length)
  );
}
