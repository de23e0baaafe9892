// Words what the guide has found. How far the hints have gone is read from the transcript, so it
// survives a save, and the session needs no field for it.

import { counted, listed } from '../../phrases';
import { MAX_REPEATS } from '../parser/clauses';
import { lineFor } from '../play/line-for';
import { append, latestGame, type Session, withNote } from '../play/session';
import { describeRoom, the } from '../world/describe';
import { lockOf, shutLockHere } from '../world/locks';
import { note } from '../world/paragraph';
import { byId, DIRECTION_NAMES, type Story, type Thing, type Use } from '../world/story';
import { NOTHING } from '../world/commands';
import type { Goal, Plan, TurnsBack } from './guide';
import { nextLetter } from './lock-hints';
import { asHint, hintsIn, notesOf } from './notes';

const MORE = 'Ask again for a stronger hint.';
const DEAD_END = 'This game can no longer be won.';

const WITHOUT_A_GOAL = {
  won: 'You have won, and need no more hints.',
  lost: 'That ended badly, but “undo” takes it back.',
  'dead end': `${DEAD_END} Type “undo” to go back a turn, and ask again, or else restart.`,
  unknown: 'This story is too large to search from here. Look around, and examine what you find.',
};

export function withHint(story: Story, session: Session, plan: Plan): Session {
  if (plan.kind !== 'go on') return withNote(session, WITHOUT_A_GOAL[plan.kind]);
  const lock = plan.next.verb === 'answer' && shutLockHere(story, session.state);
  if (lock) return withNote(session, nextLetter(lock, latestGame(session)));
  const given = hintsIn(latestGame(session));
  const clues = cluesFor(story, plan.goal);
  const [nudge, pointer] = [asHint(clues.nudge), asHint(clues.pointer)];
  if (given.includes(pointer)) {
    return withNote(session, asHint(`Type “${lineFor(story, session.state, plan.next)}”.`));
  }
  const hint = given.includes(nudge) ? pointer : nudge;
  return withNote(session, given.length === 0 ? `${hint}\n${MORE}` : hint);
}

/** Says it once, and again only after the player has gone back. */
export function withDeadEnd(session: Session, turnsBack: TurnsBack): Session {
  if (turnsBack === 0 || session.state.ending !== null) return session;
  const latest = latestGame(session)
    .flatMap(notesOf)
    .filter((text) => text.startsWith(DEAD_END) || / (is|are) undone\.$/.test(text))
    .at(-1);
  if (latest?.startsWith(DEAD_END)) return session;
  return withNote(session, `${DEAD_END} ${wayBack(turnsBack)}`);
}

function wayBack(turns: TurnsBack): string {
  if (turns === undefined) return 'No earlier turn can be won either.';
  if (turns === 'unknown')
    return 'An earlier turn may be, but the story is too large to tell which.';
  return `To go back to the last turn from which it can, type “${undoLine(turns)}”.`;
}

function undoLine(turns: number): string {
  if (turns > MAX_REPEATS) return `${undoLine(MAX_REPEATS)}, ${undoLine(turns - MAX_REPEATS)}`;
  return turns === 1 ? 'undo' : `undo ${turns} times`;
}

export function rewind(story: Story, session: Session, turns: number): Session {
  const kept = session.history.length - turns;
  const state = session.history[kept];
  if (!state) return session;
  const said = turns === 1 ? 'move is' : `${counted(turns, 'move')} are`;
  const back = { ...session, state, history: session.history.slice(0, kept) };
  return append(back, null, [note(`Your last ${said} undone.`), ...describeRoom(story, state)]);
}

/** The first two hints towards a goal. Each stays the same while the player works towards it. */
interface Clues {
  readonly nudge: string;
  /** Names the thing or the place. */
  readonly pointer: string;
}

function cluesFor(story: Story, goal: Goal): Clues {
  const { nudge, pointer } = generalCluesFor(story, goal);
  return { nudge: goal.hint ?? nudge, pointer };
}

function generalCluesFor(story: Story, { room, command, use }: Goal): Clues {
  const place = byId(story.rooms, room).name;
  if (command.verb === 'go') {
    const { carrying = [] } = byId(story.rooms, room).exits[command.direction] ?? {};
    const load =
      carrying.length > 0
        ? `, with ${listed(carrying.map((id) => the(byId(story.things, id))))}`
        : '';
    return {
      nudge: 'It is time to move on, by a way that may not lead back. Take what you might need.',
      pointer: `The way on is ${DIRECTION_NAMES[command.direction]} from ${place}${load}.`,
    };
  }
  if (command.verb === 'answer') {
    const key = lockOf(byId(story.rooms, room))?.code === undefined ? 'word' : 'code';
    return {
      nudge: `One way is shut by nothing more than a ${key}.`,
      pointer: `A ${key} lock is waiting for you (${place}).`,
    };
  }
  if (command.verb === 'wait' || command.thing === NOTHING) {
    return { nudge: 'Something is about to happen.', pointer: `Let a turn pass (${place}).` };
  }
  const thing = byId(story.things, command.thing);
  if (use) return cluesForUse(story, thing, use, place);
  if (command.verb === 'take' && byId(story.rooms, room).dark) {
    return {
      nudge: 'Something is waiting to be found in the dark.',
      pointer: `Look for ${the(thing)} with a light (${place}).`,
    };
  }
  return {
    nudge: 'It matters what you carry, and where you leave it.',
    pointer: `Try to ${command.verb} ${the(thing)} (${place}).`,
  };
}

function cluesForUse(story: Story, thing: Thing, use: Use, place: string): Clues {
  if (use.topic !== undefined) {
    return {
      nudge: 'Someone has something to tell you.',
      pointer: `Ask ${the(thing)} about ${use.topic} (${place}).`,
    };
  }
  const target = use.on === undefined ? undefined : byId(story.things, use.on);
  const others = [...(use.with ?? []), ...(use.carrying ?? [])]
    .filter((id) => id !== thing.id)
    .map((id) => byId(story.things, id));
  const needs = [thing, ...others, ...(target ? [target] : [])];
  const isAnywhere = !use.in && needs.every(({ kind }) => kind === 'portable');
  const pointer = [
    `Try ${the(thing)}`,
    target ? ` on ${the(target)}` : '',
    others.length > 0 ? `, with ${listed(others.map(the))} at hand` : '',
    isAnywhere ? '.' : ` (${place}).`,
  ].join('');
  return { nudge: nudgeFor(thing, target), pointer };
}

function nudgeFor(thing: Thing, target: Thing | undefined): string {
  if (target?.threat) return `There is a way to deal with ${the(target)}. Look for a weakness.`;
  if (target) return `Something can be done about ${the(target)}. Examine it, and what you find.`;
  if (thing.container) return 'Something that is shut can be opened.';
  return thing.kind === 'portable'
    ? 'Something that you can carry has a use that you haven’t tried.'
    : 'Something that stays where it is has a use that you haven’t tried.';
}
