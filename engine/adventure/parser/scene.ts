import { isAtHand, isUnseen, type State } from '../world/state';
import type { Story, Thing } from '../world/story';
import type { Memory } from './intent';
import { type Lexicon, lexiconOf } from './lexicon';

/** All that the meaning of a clause depends on. */
export interface Scene {
  readonly story: Story;
  readonly state: State;
  readonly lexicon: Lexicon;
  readonly memory: Memory;
  readonly atHand: readonly Thing[];
  readonly cameFrom: string | undefined;
  /** The state before the last turn. */
  readonly before: State | undefined;
  /** The things that the player picked when asked which one they meant. */
  readonly chosen: readonly string[];
}

export function sceneOf(
  story: Story,
  state: State,
  history: readonly State[],
  memory: Memory,
): Scene {
  return {
    story,
    state,
    memory,
    lexicon: lexiconOf(story),
    atHand: story.things.filter(
      (thing) => isAtHand(thing, state) && !isUnseen(story, thing, state),
    ),
    cameFrom: history.filter(({ room }) => room !== state.room).at(-1)?.room,
    before: history.at(-1),
    chosen: [],
  };
}
