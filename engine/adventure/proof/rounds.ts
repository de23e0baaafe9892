// A character who walks a round is no clock to race against: the player can wait for any point of
// it. So its points are merged into one position, as the rooms of a zone are.

import { applyEffects, EFFECTS, roomOf } from '../world/effects';
import { amountOf, flagsHold, hasMoved, type State } from '../world/state';
import { byId, type Story, type StoryEvent } from '../world/story';
import { readBy, readByEvent, writtenBy } from './names';

/** The events that do nothing but walk harmless things round, whatever the player does. */
export function roundsIn(story: Story): StoryEvent[] {
  const { events = [] } = story;
  const canAlwaysWait = !events.some(
    ({ when, thing, triggers }) => when === 'instead' && !thing && triggers.includes('use'),
  );
  const isHarmless = (id: string, round: StoryEvent): boolean => {
    const { kind, threat, light } = byId(story.things, id);
    const isHeeded = (event: StoryEvent): boolean =>
      readByEvent(story, event).things.has(id) ||
      (event !== round && writtenBy(event).things.has(id));
    return kind !== 'portable' && !threat && !light && !events.some(isHeeded);
  };
  return events.filter((event) => {
    const moves = Object.entries(event.moves ?? {});
    return (
      canAlwaysWait &&
      event.triggers.join() === 'turn' &&
      EFFECTS.filter((name) => event[name] !== undefined).join() === 'moves' &&
      (event.in ?? event.with ?? event.dark ?? event.meant) === undefined &&
      readBy(event).things.size === 0 &&
      moves.every(([id, rooms]) => rooms.length > 1 && isHarmless(id, event))
    );
  });
}

/** Past this many turns, the rounds are taken for a clock like any other. */
const MAX_PERIOD = 120;

/**
 * The state at each point of the rounds, always from the same one on. Null if waiting never
 * brings this one back.
 */
export function phasesOf(
  story: Story,
  rounds: readonly StoryEvent[],
  state: State,
): State[] | null {
  const going = rounds.filter((round) => flagsHold(round, state));
  if (going.length === 0) return [state];
  const keyOf = (now: State): string =>
    going
      .map(writtenBy)
      .flatMap(({ things, counters }) => [
        ...[...things].map((id) => [
          roomOf(story, id, now),
          hasMoved(id, now) || !isInTheDark(story, id),
        ]),
        ...[...counters].map((name) => amountOf(name, now)),
      ])
      .join();
  const phases = new Map<string, State>();
  let [now, key] = [state, keyOf(state)];
  while (!phases.has(key) && phases.size < MAX_PERIOD) {
    phases.set(key, now);
    now = going.reduce((before, round) => applyEffects(story, round, before), now);
    key = keyOf(now);
  }
  if (phases.get(key) !== state) return null;
  return [...phases].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, phase]) => phase);
}

/** There, a thing that has yet to move can't be found by feel. */
function isInTheDark({ rooms, things }: Story, id: string): boolean {
  return byId(things, id).in.some((room) => byId(rooms, room).dark);
}
