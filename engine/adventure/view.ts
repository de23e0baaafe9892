import { type State, type Status, statusOf, thingsCarried, thingsHere } from './state';
import { byId, type Direction, DIRECTIONS, type Story, type Thing } from './story';

export interface ThingView {
  readonly id: string;
  readonly name: string;
  readonly portable: boolean;
}

export interface ExitView {
  readonly direction: Direction;
  /** The room's name, once it has been visited. */
  readonly leadsTo: string | null;
}

/** What the player knows of where they stand. */
export interface View {
  readonly status: Status;
  readonly turns: number;
  readonly room: { readonly id: string; readonly name: string };
  /** Shut doors too, but not the ways that are always refused. */
  readonly exits: readonly ExitView[];
  readonly here: readonly ThingView[];
  readonly carried: readonly ThingView[];
}

export function viewOf(story: Story, state: State): View {
  const { id, name, exits } = byId(story.rooms, state.room);
  return {
    status: statusOf(story, state),
    turns: state.turns,
    room: { id, name },
    exits: DIRECTIONS.flatMap((direction) => {
      const to = exits[direction]?.to;
      if (!to) return [];
      return { direction, leadsTo: state.visited.includes(to) ? byId(story.rooms, to).name : null };
    }),
    here: thingsHere(story, state).map(thingView),
    carried: thingsCarried(story, state).map(thingView),
  };
}

function thingView({ id, name, kind }: Thing): ThingView {
  return { id, name, portable: kind === 'portable' };
}
