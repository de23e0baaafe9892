// Positions say what can be done, but not in how many turns. This search goes turn by turn.

import type { State } from '../world/state';
import type { Command } from '../world/commands';
import type { Story } from '../world/story';
import { after, exactKey } from './states';

export interface Trail {
  readonly state: State;
  readonly last?: { readonly from: Trail; readonly command: Command };
}

/** Each state that the commands lead to, nearest first, by a shortest trail. */
export function* trailsFrom(
  story: Story,
  start: State,
  commandsFrom: (trail: Trail) => readonly Command[],
): Generator<Trail> {
  const seen = new Set([exactKey(story, start)]);
  let level: Trail[] = [{ state: start }];
  while (level.length > 0) {
    const next: Trail[] = [];
    for (const from of level) {
      for (const command of commandsFrom(from)) {
        const state = after(story, from.state, command);
        if (!state || seen.size === seen.add(exactKey(story, state)).size) continue;
        const trail = { state, last: { from, command } };
        yield trail;
        if (state.ending === null) next.push(trail);
      }
    }
    level = next;
  }
}

export function turnsOf(trail: Trail): { state: State; command: Command }[] {
  const turns = [];
  for (let { last } = trail; last; { last } = last.from) {
    turns.push({ state: last.from.state, command: last.command });
  }
  return turns.reverse();
}
