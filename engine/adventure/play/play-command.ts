// Plays one of the seven commands, and keeps what `undo` and the parser need of it.

import type { Control, Memory } from '../parser/intent';
import { type Paragraph, paragraphsOf } from '../world/paragraph';
import { isAtHand, type State, thingsHere, threatsHere } from '../world/state';
import { type Command, step } from '../world/step';
import { byId, type Story } from '../world/story';

export interface Play {
  readonly state: State;
  /** The state before each turn, oldest first. */
  readonly history: readonly State[];
  readonly memory: Memory;
}

export interface Progress {
  readonly play: Play;
  readonly paragraphs: readonly Paragraph[];
  /** The rest of the line is not to be played. */
  readonly stopped?: boolean;
  readonly request?: Exclude<Control, 'undo'>;
}

export function playCommand(
  story: Story,
  play: Play,
  command: Command,
  isOneOfMany: boolean,
): Progress {
  const turn = step(story, play.state, command);
  if (!turn.ok) {
    const kind = play.state.ending === null ? 'text' : 'note';
    return { play, paragraphs: paragraphsOf(turn.error, kind), stopped: true };
  }
  const { state, paragraphs } = turn.value;
  const known = state.room === play.state.room ? threatsHere(story, play.state) : [];
  const threats = threatsHere(story, state);
  // One line must never carry the player past a last warning.
  const isAlarming = threats.some(
    (thing) => !known.includes(thing) || state.clock === thing.threat?.warnings.length,
  );
  const label =
    isOneOfMany && 'thing' in command ? `${byId(story.things, command.thing).name}: ` : '';
  const noticed = thingsHere(story, state).filter((thing) => !isAtHand(thing, play.state));
  const memory = { ...play.memory, noticed: noticed.map(({ id }) => id) };
  return {
    play: { state, memory, history: [...play.history, play.state] },
    paragraphs: paragraphs.map((paragraph, index) =>
      index === 0 ? { ...paragraph, text: label + paragraph.text } : paragraph,
    ),
    stopped: isAlarming || state.ending !== null,
  };
}
