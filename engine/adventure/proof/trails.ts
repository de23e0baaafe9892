// Positions say what can be done, but not in how many turns. This search goes turn by turn.

import type { Command } from '../world/commands';
import type { State } from '../world/state';
import type { Essence } from './essence';
import { after, exactKey, worldKey } from './states';

export interface Trail {
  readonly state: State;
  readonly world: string;
  readonly last?: { readonly from: Trail; readonly command: Command };
}

/** Each state that the commands lead to, nearest first, by a shortest trail. */
export function* trailsFrom(
  essence: Essence,
  start: State,
  commandsFrom: (trail: Trail) => readonly Command[],
): Generator<Trail> {
  const seen = new Set([exactKey(essence, start)]);
  let level: Trail[] = [{ state: start, world: worldKey(essence, start) }];
  while (level.length > 0) {
    const next: Trail[] = [];
    for (const from of level) {
      for (const command of commandsFrom(from)) {
        const state = after(essence.story, from.state, command);
        if (!state) continue;
        const world = isSameWorld(from.state, state) ? from.world : worldKey(essence, state);
        if (seen.size === seen.add(exactKey(essence, state, world)).size) continue;
        const trail = { state, world, last: { from, command } };
        yield trail;
        if (state.ending === null) next.push(trail);
      }
    }
    level = next;
  }
}

/** A turn keeps the parts of a state that it leaves alone. */
function isSameWorld(one: State, other: State): boolean {
  return one.moved === other.moved && one.flags === other.flags && one.counters === other.counters;
}

export function commandsOf(trail: Trail): Command[] {
  const commands = [];
  for (let { last } = trail; last; { last } = last.from) commands.push(last.command);
  return commands.reverse();
}
