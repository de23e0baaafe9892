// The proof lets a clock that is a meant way of losing stand still.

import { EFFECTS } from '../world/effects';
import { byId, isClock, rulesIn, sidesOf, type Story, type StoryEvent } from '../world/story';
import { joined, overlap, readBy, readByDarkness, writtenBy } from './names';

export function isMeantClock(event: StoryEvent): boolean {
  return isClock(event) && event.meant !== undefined;
}

/** The same story, where these events no longer follow a turn. */
export function stopped(story: Story, clocks: readonly StoryEvent[]): Story {
  if (clocks.length === 0) return story;
  const events = story.events?.map((event) =>
    clocks.includes(event)
      ? { ...event, triggers: event.triggers.filter((one) => one !== 'turn') }
      : event,
  );
  return { ...story, events };
}

/** Those of the clocks that only count towards a lost ending, on counters of their own. */
export function deadlinesIn(story: Story, clocks: readonly StoryEvent[]): StoryEvent[] {
  const deadlines = clocks.filter(
    (event) =>
      EFFECTS.every((name) => name === 'adds' || name === 'ends' || event[name] === undefined) &&
      (event.ends === undefined || byId(story.endings, event.ends).outcome === 'lost'),
  );
  const others = rulesIn(story).filter((rule) => !deadlines.some((one) => one === rule));
  const heeded = joined(
    ...others.flatMap((rule) => [readBy(rule), writtenBy(rule)]),
    ...story.rooms.flatMap(sidesOf).map(({ exit }) => readBy(exit)),
    readByDarkness(story),
  );
  const apart = deadlines.filter((event) => {
    const { counters } = joined(readBy(event), writtenBy(event));
    return counters.size > 0 && !overlap(joined({ counters }), heeded);
  });
  return apart.length === deadlines.length ? apart : deadlinesIn(story, apart);
}
