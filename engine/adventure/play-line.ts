// Plays a typed line one clause at a time, since what a clause means depends on where the one
// before it left the player.

import { describeRoom } from './describe';
import { look } from './looks';
import { note, type Paragraph, told } from './paragraph';
import { type Clause, clausesOf } from './parser/clauses';
import type { Control, Memory } from './parser/intent';
import { read } from './parser/read';
import { sceneOf } from './parser/scene';
import { isAtHand, type State, thingsHere, threatsHere } from './state';
import { type Command, step, STORY_IS_OVER } from './step';
import { byId, type Story } from './story';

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

export function playLine(story: Story, play: Play, line: string): Progress {
  const clauses = clausesOf(story, line);
  if (!clauses.ok) {
    const memory = { ...play.memory, question: undefined };
    return { play: { ...play, memory }, paragraphs: [note(clauses.error)] };
  }
  const repeated = clauses.value.flatMap((clause) => Array<Clause>(clause.times).fill(clause));
  return inTurn({ play, paragraphs: [] }, repeated, (now, clause) =>
    playClause(story, now, clause),
  );
}

function inTurn<T>(
  start: Progress,
  items: readonly T[],
  playItem: (play: Play, item: T) => Progress,
): Progress {
  let progress = start;
  for (const item of items) {
    if (progress.stopped) return withRestSkipped(progress);
    const next = playItem(progress.play, item);
    progress = { ...next, paragraphs: [...progress.paragraphs, ...next.paragraphs] };
  }
  return progress;
}

const SKIPPED = note('(You stop there, and leave the rest undone.)');

function withRestSkipped(progress: Progress): Progress {
  const { play, paragraphs, request } = progress;
  const isPlain = play.state.ending ?? play.memory.question ?? request;
  if (isPlain || paragraphs.includes(SKIPPED)) return progress;
  return { ...progress, paragraphs: [...paragraphs, SKIPPED] };
}

function playClause(story: Story, before: Play, clause: Clause): Progress {
  const { state, history } = before;
  const { intent, memory, readAs } = read(sceneOf(story, state, history, before.memory), clause);
  const play = { state, history, memory };
  const paragraphs = readAs ? [note(`(Read as “${readAs}”.)`)] : [];
  const reply = (said: Paragraph[], stopped = false): Progress => ({
    play,
    paragraphs: [...paragraphs, ...said],
    stopped,
  });
  switch (intent.kind) {
    case 'commands':
      return inTurn({ play, paragraphs }, intent.commands, (now, command) =>
        playCommand(story, now, command, intent.commands.length > 1),
      );
    case 'look':
      return reply(look(story, state, intent.at));
    case 'sight':
      return reply(told(intent.text));
    case 'control':
      if (intent.control === 'undo') return undo(story, play);
      return { ...reply([], true), request: intent.control };
    case 'reply':
    case 'puzzled':
      if (state.ending !== null) return reply([note(STORY_IS_OVER)], true);
      return reply(told(intent.text, intent.kind === 'reply' ? 'text' : 'note'), true);
  }
}

function playCommand(story: Story, play: Play, command: Command, isOneOfMany: boolean): Progress {
  const turn = step(story, play.state, command);
  if (!turn.ok) {
    const kind = play.state.ending === null ? 'text' : 'note';
    return { play, paragraphs: told(turn.error, kind), stopped: true };
  }
  const { state, paragraphs } = turn.value;
  const known = state.room === play.state.room ? threatsHere(story, play.state) : [];
  const threats = threatsHere(story, state);
  // One line must never carry the player past a last warning.
  const isAlarming = threats.some(
    (thing) => !known.includes(thing) || state.clock === thing.threat?.warnings.length,
  );
  const label =
    isOneOfMany && command.verb !== 'go' ? `${byId(story.things, command.thing).name}: ` : '';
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

function undo(story: Story, play: Play): Progress {
  const state = play.history.at(-1);
  if (!state) return { play, paragraphs: [note('There is nothing to undo.')], stopped: true };
  return {
    play: { ...play, state, history: play.history.slice(0, -1) },
    paragraphs: [note('Your last move is undone.'), ...describeRoom(story, state)],
  };
}
