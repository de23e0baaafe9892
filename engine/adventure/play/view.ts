import { soleNameOf } from '../parser/namesakes';
import { canWait, NOTHING } from '../world/commands';
import { shutLockHere } from '../world/locks';
import { type Stair, stairsOf } from '../world/map';
import {
  holds,
  isCarried,
  isInReach,
  isWorn,
  scoreOf,
  type State,
  type Status,
  statusOf,
  thingsCarried,
  thingsHere,
} from '../world/state';
import { byId, type Direction, passagesOf, type Story, type Thing } from '../world/story';
import { blindTaps, isWorthATap, type Tap, tapsFor } from './taps';

export interface ThingView {
  readonly id: string;
  /** With a number, where two things at hand share it. */
  readonly name: string;
  readonly isWorn: boolean;
  readonly taps: readonly Tap[];
}

export interface ExitView {
  readonly direction: Direction;
  /** The room's name, once it has been visited. */
  readonly leadsTo: string | null;
  /** By a door or a word lock. */
  readonly shut: boolean;
  /** To another floor. */
  readonly leads?: Stair['leads'];
}

/** What the player knows of where they stand. */
export interface View {
  readonly status: Status;
  /** Shut doors too, but not the ways that are always refused. */
  readonly exits: readonly ExitView[];
  /** What the lock here asks for, while it is shut. */
  readonly lock: 'word' | 'code' | null;
  readonly canWait: boolean;
  readonly score?: { readonly points: number; readonly most: number } | undefined;
  readonly here: readonly ThingView[];
  readonly carried: readonly ThingView[];
}

export function viewOf(story: Story, state: State): View {
  const lock = shutLockHere(story, state);
  const stairs = stairsOf(story, state.room);
  const atHand = story.things.filter((thing) => isInReach(story, thing, state));
  const scenery = atHand.filter(
    (thing) =>
      thing.kind === 'scenery' && !isCarried(thing, state) && isWorthATap(story, thing, state),
  );
  const thingView = (thing: Thing): ThingView => ({
    id: thing.id,
    name: soleNameOf(thing, atHand),
    isWorn: isWorn(thing, state),
    taps: tapsFor(story, state, thing, atHand),
  });
  const taps = blindTaps(story, state);
  const around =
    taps.length > 0 ? [{ id: NOTHING, name: 'surroundings', isWorn: false, taps }] : [];
  return {
    status: statusOf(story, state),
    exits: passagesOf(story, state.room).map(({ direction, exit, to }) => ({
      direction,
      leadsTo: state.visited.includes(to) ? byId(story.rooms, to).name : null,
      shut: !holds(exit, state) || lock?.direction === direction,
      leads: stairs.find((stair) => stair.direction === direction)?.leads,
    })),
    lock: lock ? (lock.code === undefined ? 'word' : 'code') : null,
    canWait: canWait(story),
    score: scoreOf(story, state),
    here: [...[...thingsHere(story, state), ...scenery].map(thingView), ...around],
    carried: thingsCarried(story, state).map(thingView),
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
  const names = [...view.here, ...view.carried]
    .flatMap(({ id, name }) => (id === NOTHING ? [] : name))
    .concat(rooms);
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
