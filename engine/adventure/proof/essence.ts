// A story without all that no turn's outcome depends on: its prose and replies, most of its
// scenery, and events that only tell something or keep a tally that nothing asks about.

import { hasEffect } from '../world/effects';
import { isClock, rulesIn, type Story, type StoryEvent, type Thing } from '../world/story';
import {
  joined,
  type Names,
  overlap,
  readByDarkness,
  readByEvent,
  readByExits,
  readByUse,
  writtenBy,
} from './names';

export interface Essence {
  readonly story: Story;
  /** What can make a difference. Of any other thing, it only counts whether it is in play. */
  readonly names: Names;
}

/** Keeps waiting a turn in a story whose clocks have been left out. */
export const IDLE_CLOCK: StoryEvent = { when: 'after', triggers: ['turn'], path: [] };

export function essenceOf(whole: Story): Essence {
  const acting = whole.things.map((thing) => ({ ...thing, uses: thing.uses.filter(hasEffect) }));
  const uses = acting.flatMap((thing) => thing.uses);
  const worn = acting.flatMap(({ wearable }) => wearable?.flag ?? []);
  const written = joined(...uses.map(writtenBy));
  const isActive = ({ kind, threat, uses }: Thing): boolean =>
    kind === 'portable' || !!threat || uses.length > 0;
  let names = joined(
    ...whole.rooms.map(readByExits),
    ...uses.map(readByUse),
    readByDarkness(whole),
    { things: acting.filter(isActive).map(({ id }) => id) },
    // A use that has done its work drops out. Putting a thing on or off never does.
    {
      flags: [...written.flags].filter((flag) => !worn.includes(flag)),
      counters: written.counters,
    },
    { things: uses.flatMap(({ moves = {} }) => Object.keys(moves)) },
  );

  // Moving a thing brings it into play, after which it can't be given or revealed.
  const brought = rulesIn(whole).flatMap(({ gives = [], reveals = [] }) => [...gives, ...reveals]);
  const kept = new Set<StoryEvent>();
  for (let size = -1; size < kept.size;) {
    size = kept.size;
    for (const event of whole.events ?? []) {
      if (kept.has(event) || !matters(event, joined(names, { things: brought }))) continue;
      kept.add(event);
      names = joined(names, readByEvent(whole, event), writtenBy(event));
    }
  }
  const events = (whole.events ?? []).filter((event) => kept.has(event));
  if (whole.events?.some(isClock)) events.push(IDLE_CLOCK);
  const story: Story = {
    ...whole,
    rooms: whole.rooms.map((room) => ({ ...room, description: [] })),
    things: acting.filter(({ id }) => names.things.has(id) || written.things.has(id)),
    events: events.length > 0 ? events : undefined,
  };
  return { story, names };
}

function matters(event: StoryEvent, names: Names): boolean {
  const { when, ends, sends, meant, spends, gives, reveals } = event;
  if (when !== 'after') return when === 'instead' || hasEffect(event);
  const isWeighty = (ends ?? sends ?? meant ?? spends ?? gives ?? reveals) !== undefined;
  return isWeighty || overlap(writtenBy(event), names);
}
