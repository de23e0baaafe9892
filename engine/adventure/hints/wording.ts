// The first two hints towards a goal. Each stays the same while the player works towards it.

import { listed } from '../../phrases';
import { the } from '../describe';
import { byId, DIRECTION_NAMES, type Story, type Thing, type Use } from '../story';
import { hasEffect } from '../use';
import type { Goal } from './plan';

export interface Clues {
  readonly nudge: string;
  /** Names the thing or the place. */
  readonly pointer: string;
}

export function cluesFor(story: Story, { room, command, use }: Goal): Clues {
  const place = byId(story.rooms, room).name;
  if (command.verb === 'go') {
    return {
      nudge: 'It is time to move on, by a way that may not lead back. Take what you might need.',
      pointer: `The way on is ${DIRECTION_NAMES[command.direction]} from ${place}.`,
    };
  }
  if (command.verb === 'answer') {
    return {
      nudge: 'One way is shut by nothing more than a word.',
      pointer: `A word lock is waiting for you (${place}).`,
    };
  }
  const thing = byId(story.things, command.thing);
  const chosen = thing.uses.filter(hasEffect)[use ?? -1];
  if (chosen) return cluesForUse(story, thing, chosen, place);
  return {
    nudge: 'Time is short, and the first step is right here.',
    pointer: `See to ${the(thing)}.`,
  };
}

function cluesForUse(story: Story, thing: Thing, use: Use, place: string): Clues {
  const target = use.on === undefined ? undefined : byId(story.things, use.on);
  const others = (use.with ?? []).map((id) => byId(story.things, id));
  const needs = [thing, ...others, ...(target ? [target] : [])];
  const isAnywhere = !use.in && needs.every(({ kind }) => kind === 'portable');
  const pointer = [
    `Try ${the(thing)}`,
    target ? ` on ${the(target)}` : '',
    others.length > 0 ? `, with ${listed(others.map(the))} at hand` : '',
    isAnywhere ? '.' : ` (${place}).`,
  ].join('');
  return { nudge: use.hint ?? nudgeFor(thing, target), pointer };
}

function nudgeFor(thing: Thing, target: Thing | undefined): string {
  if (target?.threat) return `There is a way to deal with ${the(target)}. Look for a weakness.`;
  if (target) return `Something can be done about ${the(target)}. Examine it, and what you find.`;
  return thing.kind === 'portable'
    ? 'Something that you can carry has a use that you haven’t tried.'
    : 'Something that stays where it is has a use that you haven’t tried.';
}
