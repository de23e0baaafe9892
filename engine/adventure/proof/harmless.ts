// Whether a deed takes nothing away: whatever could be done before it can still be done after it,
// with the same outcome.

import { memoized } from '../../memoized';
import type { State } from '../world/state';
import { byId, type Rule, type Thing } from '../world/story';
import { joined, overlap, readBy, readByEvent, writtenBy } from './names';
import { type Action, canWinByThreat, isAlwaysPlain, isLive, type Rules } from './rules';

/** A use, the opening of a lock or the finding of a thing in the dark, in the terms of a use. */
export interface Deed {
  readonly use: Rule;
  readonly needs: readonly Thing[];
  readonly rooms?: readonly string[];
}

export function isHarmless(rules: Rules, deed: Deed, state: State): boolean {
  const opponents = opponentsBy(rules)(deed);
  return opponents !== 'always' && !opponents.some((rule) => isLive(rules, rule, state));
}

/** Other uses that do just the same, as when either of two things can be used on the other. */
export function twinsOf({ actions }: Rules, deed: Deed): Action[] {
  const effects = effectsOf(deed.use);
  return actions.filter(({ use }) => effectsOf(use) === effects);
}

const effectsOf = memoized((rule: Rule): string => {
  const { sets, spends, gives, reveals, clears, adds, resets, moves, sends, ends, meant } = rule;
  const lists = [sets, spends, gives, reveals].map((names = []) => [...names].sort());
  return JSON.stringify([lists, clears, adds, resets, moves, sends, ends, meant]);
});

/** The uses and events that a deed could spoil or change, for as long as any of them may happen. */
const opponentsBy = memoized((rules: Rules) =>
  memoized((deed: Deed): readonly Rule[] | 'always' => {
    if (!onlyAdds(rules, deed)) return 'always';
    const twins = twinsOf(rules, deed);
    const written = writtenBy(deed.use);
    const events = (rules.story.events ?? []).filter(
      (event) =>
        overlap(
          joined(readByEvent(rules.story, event), { things: writtenBy(event).things }),
          written,
        ) ||
        deed.needs.some(({ id }) => id === event.thing) ||
        (event.when === 'after' && event.thing === undefined && event.triggers.includes('use')),
    );
    const actions = rules.actions.filter(
      (one) => !twins.includes(one) && isAtOdds(rules, deed, one),
    );
    return [...events, ...actions.map(({ use }) => use)];
  }),
);

/** It sets only flags that last and shut nothing, and spends and brings only what is of no other concern. */
function onlyAdds(rules: Rules, { use, needs, rooms }: Deed): boolean {
  const { story, names, fleeting, gear, movable } = rules;
  const { sets = [], spends = [], gives = [], reveals = [] } = use;
  const { clears, adds, resets, moves, sends, ends, meant, without } = use;
  if ((clears ?? adds ?? resets ?? moves ?? sends ?? ends ?? meant ?? without) !== undefined)
    return false;
  const named = (ids: readonly string[]): Thing[] => ids.map((id) => byId(story.things, id));
  const isSpare = (thing: Thing): boolean =>
    needs.includes(thing) &&
    !gear.includes(thing) &&
    !thing.light &&
    !(thing.threat && canWinByThreat(story));
  const isWelcome = (thing: Thing): boolean =>
    isAlwaysPlain(rules, thing) &&
    !thing.threat &&
    !movable.has(thing.id) &&
    (thing.kind === 'portable' || !names.things.has(thing.id) || rooms?.length === 1);
  return (
    sets.every((flag) => !fleeting.has(flag) && !shuttersOf(rules).has(flag)) &&
    named(spends).every(isSpare) &&
    named([...gives, ...reveals]).every(isWelcome)
  );
}

/** The flags whose setting could shut a door or put out a light. */
const shuttersOf = memoized(({ story: { rooms, things } }: Rules) => {
  const conditions = [
    ...rooms.flatMap(({ exits }) => Object.values(exits)),
    ...things.flatMap(({ light }) => light ?? []),
  ];
  return new Set([
    ...conditions.flatMap(({ unless = [] }) => unless),
    ...rooms.flatMap(({ darkWhen = {} }) => [...readBy(darkWhen).flags]),
  ]);
});

function isAtOdds(rules: Rules, deed: Deed, other: Action): boolean {
  const { sets = [], spends = [], gives = [], reveals = [] } = deed.use;
  const brought = [...gives, ...reveals];
  const { use, needs } = other;
  // The deed makes this use fit where the later one fitted already.
  const isPutBefore = (later: Action): boolean =>
    sets.some((flag) => readBy(use).flags.has(flag) && !later.use.if?.includes(flag)) ||
    needs.some((thing) => brought.includes(thing.id) && !later.needs.includes(thing));
  return (
    sets.some((flag) => use.unless?.includes(flag)) ||
    needs.some(({ id }) => spends.includes(id)) ||
    brought.some((id) => writtenBy(use).things.has(id) && !needs.some((one) => one.id === id)) ||
    shadowedBy(rules)(other).some((later) => later.use === deed.use || isPutBefore(later))
  );
}

/** The later uses of its thing that an action could happen in place of. */
const shadowedBy = memoized(({ actions }: Rules) =>
  memoized((first: Action): Action[] => {
    const excludes = (one: Rule, other: Rule): boolean =>
      !!one.if?.some((flag) => other.unless?.includes(flag));
    return actions
      .slice(actions.indexOf(first) + 1)
      .filter(
        ({ thing, use, rooms }) =>
          thing === first.thing &&
          use.topic === first.use.topic &&
          !excludes(use, first.use) &&
          !excludes(first.use, use) &&
          (!rooms || !first.rooms || rooms.some((room) => first.rooms?.includes(room))),
      );
  }),
);
