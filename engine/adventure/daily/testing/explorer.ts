// The player whom par is made for. They don't know the map, and pick up all that they find, but see
// the answer to a puzzle as soon as they have its things. Looking and wrong tries take no turn.

import { type Random, sample } from '../../../random';
import { after, commandsAt } from '../../proof/states';
import type { Command } from '../../world/commands';
import { shutLockHere } from '../../world/locks';
import { startState, type State, statusOf, threatsHere } from '../../world/state';
import { DIRECTIONS, type Story } from '../../world/story';

/** The moves that they take to win. */
export function explore(story: Story, random: Random): number {
  let state = startState(story);
  while (statusOf(story, state) !== 'won') {
    const next = nextErrand(story, state, random, false) ?? nextErrand(story, state, random, true);
    if (!next) throw new Error(`The explorer is stuck in “${story.title}”.`);
    state = next;
  }
  return state.turns;
}

/** Goes to the nearest room that is new, or that has something to do, and does it. */
function nextErrand(
  story: Story,
  from: State,
  random: Random,
  hasSeenAll: boolean,
): State | undefined {
  const queue = [from];
  for (const state of queue) {
    const done = from.visited.includes(state.room) ? doSomething(story, state, hasSeenAll) : state;
    if (done) return done;
    for (const direction of sample(DIRECTIONS, DIRECTIONS.length, random)) {
      const next = after(story, state, { verb: 'go', direction });
      if (next?.ending === null && !queue.some(({ room }) => room === next.room)) queue.push(next);
    }
  }
  return undefined;
}

/** A lock with a hint has its clues in other rooms, so it waits until all of those have been seen. */
function doSomething(story: Story, state: State, hasSeenAll: boolean): State | undefined {
  const verbs: Command['verb'][] = threatsHere(story, state).length > 0 ? ['use'] : ['take', 'use'];
  if (hasSeenAll || !shutLockHere(story, state)?.hint) verbs.push('answer');
  const commands = commandsAt(story, state);
  return verbs
    .flatMap((verb) => commands.filter((command) => command.verb === verb))
    .map((command) => after(story, state, command))
    .find(Boolean);
}
