import { byId, type Condition, type Direction, type Prose, type Story, type Thing } from './story';

/** Plain JSON that names only what has changed, so it still fits a story that has been edited. */
export interface State {
  readonly room: string;
  readonly visited: readonly string[];
  readonly carried: readonly string[];
  /** The room of each thing that has left its start, or `null` if it is carried or spent. */
  readonly moved: Readonly<Record<string, string | null>>;
  readonly flags: readonly string[];
  /** Turns spent beside a threat since meeting it. */
  readonly clock: number;
  readonly turns: number;
  readonly ending: string | null;
  /** The container of each thing that lies in one. No rule depends on it. */
  readonly inside?: Readonly<Record<string, string>>;
  /** This game's word for each lock, by the lock's flag. */
  readonly words?: Readonly<Record<string, LockWord>>;
}

export interface LockWord {
  readonly word: string;
  readonly definition: string;
}

export type Status = 'playing' | 'won' | 'lost';

export function startState({ start }: Story): State {
  return {
    room: start,
    visited: [start],
    carried: [],
    moved: {},
    flags: [],
    clock: 0,
    turns: 0,
    ending: null,
  };
}

export function statusOf(story: Story, { ending }: State): Status {
  return ending === null ? 'playing' : byId(story.endings, ending).outcome;
}

export function holds(condition: Condition, state: State): boolean {
  const has = (id: string): boolean => state.carried.includes(id);
  const { carrying = [], without = [] } = condition;
  return flagsHold(condition, state) && carrying.every(has) && !without.some(has);
}

/** The part of a condition that taking and dropping can't change. */
export function flagsHold(
  { if: needed = [], unless, count }: Condition,
  { flags }: State,
): boolean {
  const isSet = (flag: string): boolean => flags.includes(flag);
  const isEnough = !count || count.of.filter(isSet).length >= count.atLeast;
  return needed.every(isSet) && !unless?.some(isSet) && isEnough;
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

export function isCarried(thing: Thing, state: State): boolean {
  return state.carried.includes(thing.id);
}

export function isHere(thing: Thing, state: State): boolean {
  return hasMoved(thing.id, state)
    ? state.moved[thing.id] === state.room
    : thing.in.includes(state.room);
}

export function isAtHand(thing: Thing, state: State): boolean {
  return isCarried(thing, state) || isHere(thing, state);
}

export function isLight({ light }: Thing, state: State): boolean {
  return !!light && flagsHold(light, state);
}

export function isDark({ rooms, things }: Story, state: State): boolean {
  if (byId(rooms, state.room).dark === undefined) return false;
  return !things.some((thing) => isLight(thing, state) && isAtHand(thing, state));
}

/** In the dark, the player finds by feel what they have handled before, and hears a threat. */
export function isUnseen(story: Story, thing: Thing, state: State): boolean {
  return !hasMoved(thing.id, state) && !thing.threat && isDark(story, state);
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
  return story.things.filter((thing) => thing.threat && isHere(thing, state));
}

/** The threat here that strikes a player who goes this way. */
export function guardOf(story: Story, state: State, direction: Direction): Thing | undefined {
  return threatsHere(story, state).find(({ threat }) => threat?.blocks.includes(direction));
}
