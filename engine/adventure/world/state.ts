import { byId, type Condition, type Prose, type Story, type Thing } from './story';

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

export function holds(condition: Condition, { flags }: State): boolean {
  const isSet = (flag: string): boolean => flags.includes(flag);
  return (condition.if ?? []).every(isSet) && !condition.unless?.some(isSet);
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

/** What lies or stands in the room, scenery aside. */
export function thingsHere(story: Story, state: State): Thing[] {
  return story.things.filter((thing) => thing.kind !== 'scenery' && isHere(thing, state));
}

export function thingsCarried(story: Story, state: State): Thing[] {
  return state.carried.map((id) => byId(story.things, id));
}

export function threatsHere(story: Story, state: State): Thing[] {
  return story.things.filter((thing) => thing.threat && isHere(thing, state));
}
