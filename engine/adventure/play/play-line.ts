// Plays a typed line one clause at a time, since what a clause means depends on where the one
// before it left the player.

import { type Clause, clausesOf } from '../parser/clauses';
import { type Control, type Memory } from '../parser/intent';
import { parseClause } from '../parser/parse';
import { type Scene, sceneOf } from '../parser/scene';
import type { Words } from '../parser/words';
import { describeRoom } from '../world/describe';
import { type ShutLock, shutLockHere } from '../world/locks';
import { look } from '../world/looks';
import { note, type Paragraph, paragraphsOf } from '../world/paragraph';
import { isAtHand, type State, thingsHere, threatsHere } from '../world/state';
import { act, type Command, NOTHING } from '../world/commands';
import { step, STORY_IS_OVER } from '../world/step';
import { byId, type Story } from '../world/story';
import { asTyped } from './as-typed';
import { newsOf } from './interruptions';
import { guessInClause, guessInLine, refusalOf, withGuessesApart } from './lock-guess';

export interface Play {
  readonly state: State;
  /** The state before each turn, oldest first. */
  readonly history: readonly State[];
  readonly memory: Memory;
}

/** One line can take turns and undo them again, which leaves no trace in the history. */
export type Step = 'turn' | 'undo';

interface Progress {
  readonly play: Play;
  readonly paragraphs: readonly Paragraph[];
  readonly steps?: readonly Step[];
  /** The rest of the line is not to be played. */
  readonly stopped?: boolean;
  readonly request?: Exclude<Control, 'undo'>;
}

export function playLine(story: Story, play: Play, line: string): Progress {
  const lock = shutLockHere(story, play.state);
  const guess = lock && guessInLine(line, lock, sceneIn(story, play));
  if (lock && guess) return playGuess(story, play, lock, guess);
  const clauses = clausesOf(story, withGuessesApart(story, line));
  if (!clauses.ok) {
    const memory = { ...play.memory, question: undefined };
    return { play: { ...play, memory }, paragraphs: [note(clauses.error)] };
  }
  const typed = asTyped(
    line,
    clauses.value.map(({ words }) => words),
  );
  const repeated = clauses.value.flatMap((clause, at) =>
    Array<[Clause, Words]>(clause.times).fill([clause, typed[at] ?? []]),
  );
  return inTurn({ play, paragraphs: [] }, repeated, (now, said) => playClause(story, now, ...said));
}

/** The turns before a restart are there for `undo` alone, and `go back` must not see them. */
export function sceneIn(story: Story, { state, history, memory }: Play): Scene {
  return sceneOf(story, state, history.slice(Math.max(0, history.length - state.turns)), memory);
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
    progress = {
      ...next,
      paragraphs: [...progress.paragraphs, ...next.paragraphs],
      steps: [...(progress.steps ?? []), ...(next.steps ?? [])],
    };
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

function playClause(story: Story, before: Play, clause: Clause, typed: Words): Progress {
  const { state, history } = before;
  const scene = sceneIn(story, before);
  const lock = shutLockHere(story, state);
  const guess = lock && guessInClause(clause, typed, lock, scene);
  if (lock && guess !== undefined) return playGuess(story, before, lock, guess);
  const { intent, memory, readAs } = parseClause(scene, clause);
  const play = { state, history, memory };
  const paragraphs = readAs ? [note(`(Read as “${readAs}”.)`)] : [];
  const reply = (said: Paragraph[], stopped = false): Progress => ({
    play,
    paragraphs: [...paragraphs, ...said],
    stopped,
  });
  switch (intent.kind) {
    case 'commands': {
      const things = new Set(intent.commands.map((one) => 'thing' in one && one.thing));
      // `take all` says what it took, though that be only one of the things in view.
      const isLabelled = things.size > 1 || (clause.words.includes('all') && !things.has(NOTHING));
      return inTurn({ play, paragraphs }, intent.commands, (now, command) => {
        const played = playCommand(story, now, command, isLabelled);
        return withRefusal(played, intent.refusal, () => act(story, now.state, command));
      });
    }
    case 'look':
      return reply(look(story, state, intent.at));
    case 'sight':
      return reply(paragraphsOf(intent.text));
    case 'control':
      if (intent.control === 'undo') return undo(story, play);
      return { ...reply([], true), request: intent.control };
    case 'reply':
    case 'puzzled':
      if (state.ending !== null) return reply([note(STORY_IS_OVER)], true);
      return reply(paragraphsOf(intent.text, intent.kind === 'reply' ? 'text' : 'note'), true);
  }
}

/** An event with no text lets the command's failure speak, and for a try that is the parser's reply. */
function withRefusal(
  played: Progress,
  refusal: string | undefined,
  acting: () => ReturnType<typeof act>,
): Progress {
  const acted = refusal === undefined ? undefined : acting();
  if (!acted || acted.ok) return played;
  const { length } = paragraphsOf(acted.error);
  const said = played.paragraphs.slice(0, length).map(({ text }) => text);
  if (said.join('\n') !== acted.error) return played;
  return { ...played, paragraphs: [...paragraphsOf(refusal), ...played.paragraphs.slice(length)] };
}

/** Plays one of the seven commands, and keeps what `undo` and the parser need of the turn. */
function playCommand(story: Story, play: Play, command: Command, isLabelled: boolean): Progress {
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
    isLabelled && 'thing' in command ? `${byId(story.things, command.thing).name}: ` : '';
  const noticed = thingsHere(story, state).filter((thing) => !isAtHand(thing, play.state));
  const { heard, isInterrupting } = newsOf(story, play.state, command, play.memory.heard);
  const memory = { ...play.memory, heard, noticed: noticed.map(({ id }) => id) };
  return {
    play: { state, memory, history: [...play.history, play.state] },
    paragraphs: paragraphs.map((paragraph, index) =>
      index === 0 ? { ...paragraph, text: label + paragraph.text } : paragraph,
    ),
    steps: ['turn'],
    stopped: isAlarming || isInterrupting || state.ending !== null,
  };
}

function playGuess(story: Story, before: Play, lock: ShutLock, word: string): Progress {
  const { mentioned, heard } = before.memory;
  const play = { ...before, memory: { mentioned, heard } };
  const refusal = refusalOf(word, lock);
  if (refusal) return { play, paragraphs: paragraphsOf(refusal), stopped: true };
  return playCommand(story, play, { verb: 'answer', word }, false);
}

function undo(story: Story, play: Play): Progress {
  const state = play.history.at(-1);
  if (!state) return { play, paragraphs: [note('There is nothing to undo.')], stopped: true };
  const undone = play.state.turns === 0 ? 'The restart' : 'Your last move';
  return {
    play: { state, history: play.history.slice(0, -1), memory: { ...play.memory, heard: [] } },
    paragraphs: [note(`${undone} is undone.`), ...describeRoom(story, state)],
    steps: ['undo'],
  };
}
