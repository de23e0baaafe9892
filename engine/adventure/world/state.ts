import { memoized } from '../../memoized';
import {
  type Amounts,
  byId,
  type Condition,
  type Direction,
  type Prose,
  type Story,
  type Thing,
} from './story';

/** Plain JSON that names only what has changed, so it still fits a story that has been edited. */
export interface State {
  readonly room: string;
  readonly visited: readonly string[];
  readonly carried: readonly string[];
  /** The room of each thing that has left its start, or `null` if it is carried or spent. */
  readonly moved: Readonly<Record<string, string | null>>;
  readonly flags: readonly string[];
  /** The story's counters, and how far each thing is on its round. */
  readonly counters?: Amounts;
  /** Turns spent beside a threat since meeting it. */
  readonly clock: number;
  readonly turns: number;
  readonly ending: string | null;
  /** What each thing lies in or on. No rule depends on it. */
  readonly inside?: Readonly<Record<string, string>>;
  /** This game's word for each lock, by the lock's flag. */
  readonly words?: Readonly<Record<string, LockWord>>;
}

export interface LockWord {
  readonly word: string;
  readonly definition: string;
}

export type Status = 'playing' | 'won' | 'lost';

export function startState(story: Story): State {
  const { start, carrying = [], wearing = [], counters } = story;
  const amounts = Object.entries(counters ?? {}).map(([name, one]) => [name, one.start] as const);
  return {
    room: start,
    visited: [start],
    carried: carrying,
    moved: Object.fromEntries(carrying.map((id) => [id, null])),
    flags: wearing.flatMap((id) => byId(story.things, id).wearable?.flag ?? []),
    ...(counters && { counters: Object.fromEntries(amounts) }),
    clock: 0,
    turns: 0,
    ending: null,
  };
}

export function statusOf(story: Story, { ending }: State): Status {
  return ending === null ? 'playing' : byId(story.endings, ending).outcome;
}

export function holds(condition: Condition, state: State): boolean {
  const { carrying, without } = condition;
  if (carrying?.some((id) => !state.carried.includes(id))) return false;
  return !without?.some((id) => state.carried.includes(id)) && flagsHold(condition, state);
}

export function amountOf(counter: string, { counters }: State): number {
  return counters && Object.hasOwn(counters, counter) ? (counters[counter] ?? 0) : 0;
}

/** The part of a condition that taking and dropping can't change. */
export function flagsHold(condition: Condition, state: State): boolean {
  const { if: needed, unless, count, atLeast, atMost } = condition;
  const isSet = (flag: string): boolean => state.flags.includes(flag);
  return (
    (!needed || needed.every(isSet)) &&
    !unless?.some(isSet) &&
    (!count || count.of.filter(isSet).length >= count.atLeast) &&
    (!atLeast ||
      Object.entries(atLeast).every(([name, least]) => amountOf(name, state) >= least)) &&
    (!atMost || Object.entries(atMost).every(([name, most]) => amountOf(name, state) <= most))
  );
}

export function scoreOf(
  { score }: Story,
  { flags }: State,
): { points: number; most: number } | undefined {
  const sum = (entries: [string, number][]): number =>
    entries.reduce((all, [, points]) => all + points, 0);
  const all = Object.entries(score ?? {});
  return score && { points: sum(all.filter(([flag]) => flags.includes(flag))), most: sum(all) };
}

export function textOf(prose: Prose, state: State): string | undefined {
  return prose.find((version) => holds(version, state))?.text;
}

export function hasMoved(id: string, state: State): boolean {
  return Object.hasOwn(state.moved, id);
}

export function isSpent(id: string, state: State): boolean {
  return state.moved[id] === null && !state.carried.includes(id);
}

export function isWorn({ wearable }: Thing, { flags }: State): boolean {
  return !!wearable && flags.includes(wearable.flag);
}

export function isCarried(thing: Thing, state: State): boolean {
  return state.carried.includes(thing.id);
}

export function isIn({ id, in: homes }: Thing, room: string, state: State): boolean {
  return state.moved[id] === room || (homes.includes(room) && !hasMoved(id, state));
}

export function isHere(thing: Thing, state: State): boolean {
  return isIn(thing, state.room, state);
}

export function isAtHand(thing: Thing, state: State): boolean {
  return isCarried(thing, state) || isHere(thing, state);
}

export function isLight({ light }: Thing, state: State): boolean {
  return !!light && flagsHold(light, state);
}

export const lightsOf = memoized(({ things }: Story) => things.filter(({ light }) => light));
export const threatsOf = memoized(({ things }: Story) => things.filter(({ threat }) => threat));

export function isDark(story: Story, state: State): boolean {
  const { dark, darkWhen } = byId(story.rooms, state.room);
  if (dark === undefined || (darkWhen && !holds(darkWhen, state))) return false;
  return !lightsOf(story).some((thing) => isLight(thing, state) && isAtHand(thing, state));
}

/** In the dark, the player finds by feel what they have handled before, and hears a threat. */
export function isUnseen(story: Story, thing: Thing, state: State): boolean {
  return !hasMoved(thing.id, state) && !thing.threat && isDark(story, state);
}

/** The player can name it in a command. */
export function isInReach(story: Story, thing: Thing, state: State): boolean {
  return isAtHand(thing, state) && !isUnseen(story, thing, state);
}

/** What the player knows to lie or stand in the room, scenery aside. */
export function thingsHere(story: Story, state: State): Thing[] {
  return story.things.filter(
    (thing) => thing.kind !== 'scenery' && isHere(thing, state) && !isUnseen(story, thing, state),
  );
}

export function contentsOf(story: Story, container: Thing, state: State): Thing[] {
  return thingsHere(story, state).filter(({ id }) => state.inside?.[id] === container.id);
}

export function isOpen({ container }: Thing, { flags }: State): boolean {
  return !!container && flags.includes(container.flag);
}

export function thingsCarried(story: Story, state: State): Thing[] {
  return state.carried.map((id) => byId(story.things, id));
}

export function threatsHere(story: Story, state: State): Thing[] {
  return threatsOf(story).filter((thing) => isHere(thing, state));
}

/** The threat here that strikes a player who goes this way. */
export function guardOf(story: Story, state: State, direction: Direction): Thing | undefined {
  return threatsHere(story, state).find(({ threat }) => threat?.blocks.includes(direction));
}
