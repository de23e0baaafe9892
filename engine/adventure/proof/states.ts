// Single states as a search sees them: where each thing is, and what can be done next.

import { shutLockHere } from '../world/locks';
import { hasMoved, isUnseen, isAtHand, isCarried, type State } from '../world/state';
import type { Command } from '../world/commands';
import { step } from '../world/step';
import { DIRECTIONS, type Story, type Thing } from '../world/story';

/** The state after a command, unless it is refused. */
export function after(story: Story, state: State, command: Command): State | undefined {
  const turn = step(story, state, command);
  return turn.ok ? turn.value.state : undefined;
}

/** Every command that might take a turn here. */
export function commandsAt(story: Story, state: State): Command[] {
  const lock = shutLockHere(story, state);
  const commands: Command[] = lock ? [{ verb: 'answer', word: lock.word }] : [];
  for (const thing of story.things) {
    if (!isAtHand(thing, state) || isUnseen(story, thing, state)) continue;
    for (const topic of new Set(thing.uses.map((use) => use.topic)))
      commands.push({ verb: 'use', thing: thing.id, topic });
    if (thing.kind !== 'portable') continue;
    commands.push({ verb: isCarried(thing, state) ? 'drop' : 'take', thing: thing.id });
  }
  for (const direction of DIRECTIONS) commands.push({ verb: 'go', direction });
  return commands;
}

export const CARRIED = '+';
export const SPENT = '-';
export const UNBORN = '?';
/** Tells a thing that was put back in a dark room from one that has yet to be found there. */
const FOUND = '!';

/** A room, or one of the three marks above. Of scenery in several rooms, the first. */
export function placeOf(thing: Thing, state: State): string {
  if (!hasMoved(thing.id, state)) return thing.in[0] ?? UNBORN;
  return state.moved[thing.id] ?? (isCarried(thing, state) ? CARRIED : SPENT);
}

/** Equal for two states exactly when the same commands do the same in both. */
export function exactKey({ rooms, things }: Story, state: State): string {
  if (state.ending !== null) return state.ending;
  const isInTheDark = (thing: Thing): boolean =>
    rooms.some(({ id, dark }) => dark && id === thing.in[0]);
  const places = things.map(
    (thing) =>
      placeOf(thing, state) +
      (state.moved[thing.id] === thing.in[0] && isInTheDark(thing) ? FOUND : ''),
  );
  return [state.room, state.clock, ...places, ...[...state.flags].sort()].join(' ');
}
