import { shutLockHere } from '../world/locks';
import {
  holds,
  isHere,
  isOpen,
  isUnseen,
  scoreOf,
  type State,
  type Status,
  statusOf,
  textOf,
  thingsCarried,
  thingsHere,
} from '../world/state';
import { byId, type Direction, passagesOf, type Story, type Thing } from '../world/story';
import { openTopics } from '../world/use';

export interface ThingView {
  readonly id: string;
  readonly name: string;
  readonly portable: boolean;
  /** What it can be asked about now. */
  readonly topics: readonly string[];
  readonly container: 'open' | 'shut' | null;
}

export interface ExitView {
  readonly direction: Direction;
  /** The room's name, once it has been visited. */
  readonly leadsTo: string | null;
  /** By a door or a word lock. */
  readonly shut: boolean;
}

/** What the player knows of where they stand. */
export interface View {
  readonly status: Status;
  /** Shut doors too, but not the ways that are always refused. */
  readonly exits: readonly ExitView[];
  /** A word lock here is still shut. */
  readonly lock: boolean;
  readonly score?: { readonly points: number; readonly most: number } | undefined;
  readonly here: readonly ThingView[];
  readonly carried: readonly ThingView[];
}

export function viewOf(story: Story, state: State): View {
  const lock = shutLockHere(story, state);
  return {
    status: statusOf(story, state),
    exits: passagesOf(story, state.room).map(({ direction, exit, to }) => ({
      direction,
      leadsTo: state.visited.includes(to) ? byId(story.rooms, to).name : null,
      shut: !holds(exit, state) || lock?.direction === direction,
    })),
    lock: lock !== undefined,
    score: scoreOf(story, state),
    here: [
      ...thingsHere(story, state),
      ...story.things.filter((thing) => isWorthATap(story, thing, state)),
    ].map((thing) => thingView(thing, state)),
    carried: thingsCarried(story, state).map((thing) => thingView(thing, state)),
  };
}

/** Scenery is left out, but for someone to talk to and something to read. */
function isWorthATap(story: Story, thing: Thing, state: State): boolean {
  if (thing.kind !== 'scenery' || !isHere(thing, state) || isUnseen(story, thing, state))
    return false;
  return !!thing.topics || /\bsays\b[^.]*[“"]/.test(textOf(thing.description, state) ?? '');
}

function thingView(thing: Thing, state: State): ThingView {
  const { id, name, kind, container } = thing;
  return {
    id,
    name,
    portable: kind === 'portable',
    topics: openTopics(thing, state).map((topic) => topic.name),
    container: container ? (isOpen(thing, state) ? 'open' : 'shut') : null,
  };
}

const MAX_COMPLETIONS = 4;

export interface Completion {
  readonly name: string;
  /** The whole line, with the name finished. */
  readonly line: string;
}

/** The names in view that the end of a line could be the start of. The first word is a verb. */
export function completionsOf(view: View, typed: string): Completion[] {
  const wordStarts = [...typed.matchAll(/\s(?=\S)/g)].map(({ index }) => index + 1);
  const rooms = view.exits.flatMap(({ leadsTo }) => leadsTo ?? []);
  const names = [...view.here, ...view.carried].map(({ name }) => name).concat(rooms);
  return [...new Set(names)]
    .flatMap((name) => {
      const lower = name.toLowerCase();
      const start = wordStarts.find((at) =>
        ` ${lower}`.includes(` ${typed.slice(at).toLowerCase()}`),
      );
      const isTyped = typed.toLowerCase().endsWith(lower);
      return start === undefined || isTyped ? [] : { name, line: typed.slice(0, start) + lower };
    })
    .slice(0, MAX_COMPLETIONS);
}
