// A switch is two uses of a thing that set and clear one flag, so that each undoes the other. Once
// nothing can ask about that flag again, a search need not tell its two sides apart.

import { memoized } from '../../memoized';
import { lightsOf, type State } from '../world/state';
import { rulesIn, type Thing, type Use } from '../world/story';
import { joined, readBy, readByEvent, readByExits, writtenBy } from './names';
import { isLive, type Rules } from './rules';

/** The flag, if this thing's last two uses are a switch that asks for nothing but being carried. */
export const switchedBy = memoized(({ id, uses }: Thing): string | null => {
  const pair = uses.slice(-2);
  const [on, off] = [pair.find(({ sets }) => sets), pair.find(({ clears }) => clears)];
  const flag = on?.sets?.[0];
  if (!on || !off || on === off || flag === undefined || on.if || off.unless) return null;
  const isBare = (use: Use): boolean => {
    const { flags, counters } = joined(readBy(use), writtenBy(use));
    const more =
      use.on ??
      use.with ??
      use.in ??
      use.without ??
      use.count ??
      use.topic ??
      use.sends ??
      use.ends ??
      use.meant;
    const isOwn =
      flags.size === 1 && flags.has(flag) && counters.size + writtenBy(use).things.size === 0;
    return (
      isOwn &&
      !more &&
      use.carrying?.join() === on.carrying?.join() &&
      (use.carrying ?? [id]).join() === id
    );
  };
  return pair.every(isBare) ? flag : null;
});

/** The same state, without the flags of the switches that no longer matter. */
export function withoutMootFlags(rules: Rules, state: State): State {
  const moot = switchesIn(rules).filter(
    ({ flag, matters }) => state.flags.includes(flag) && !matters(state),
  );
  if (moot.length === 0) return state;
  return { ...state, flags: state.flags.filter((one) => !moot.some(({ flag }) => flag === one)) };
}

const switchesIn = memoized((rules: Rules) => {
  const { story, fleeting } = rules;
  const doors = joined(
    ...story.rooms.flatMap((room) => [readByExits(room), readBy(room.darkWhen ?? {})]),
  );
  const mayBeDark = ({ flags }: State): boolean =>
    story.rooms.some(
      ({ dark, darkWhen }) =>
        dark && !darkWhen?.unless?.some((one) => !fleeting.has(one) && flags.includes(one)),
    );
  return story.things.flatMap((thing) => {
    const flag = switchedBy(thing);
    if (flag === null || doors.flags.has(flag)) return [];
    const others = rulesIn(story).filter(
      (rule) => !thing.uses.slice(-2).some((use) => use === rule),
    );
    const heeding = others.filter((rule) => {
      const event = story.events?.find((one) => one === rule);
      return joined(event ? readByEvent(story, event) : readBy(rule), writtenBy(rule)).flags.has(
        flag,
      );
    });
    const isLight = lightsOf(story).some(({ light = {} }) => readBy(light).flags.has(flag));
    const matters = (state: State): boolean =>
      (isLight && mayBeDark(state)) || heeding.some((rule) => isLive(rules, rule, state));
    return { flag, matters };
  });
});
