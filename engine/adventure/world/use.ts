import { changesSomething, hasEffect } from './effects';
import { holds, isAtHand, type State } from './state';
import { byId, type Rule, type Story, type Thing, type Topic, type Use } from './story';

/** The things that a use needs at hand, besides the one that is used. */
export function partnersOf(use: Pick<Use, 'on' | 'with'>): string[] {
  return [...(use.on ? [use.on] : []), ...(use.with ?? [])];
}

/** Whether a use or an event can happen here and now. */
export function fits(story: Story, rule: Rule, state: State): boolean {
  return (
    (rule.in?.includes(state.room) ?? true) &&
    holds(rule, state) &&
    !rule.with?.some((id) => !isAtHand(byId(story.things, id), state))
  );
}

/** How a command narrows a thing's uses: to those of a topic, or to those that work it one way. */
export type Manner = Pick<Use, 'topic' | 'way'>;

/** The uses of a thing that fit here and now. Those that do something come before mere replies. */
export function openUses(
  story: Story,
  state: State,
  thing: Thing,
  { topic, way }: Manner = {},
): Use[] {
  const fitting = thing.uses.filter(
    (use) =>
      use.topic === topic &&
      (way === undefined || use.way === way) &&
      (use.on === undefined || isAtHand(byId(story.things, use.on), state)) &&
      fits(story, use, state),
  );
  return [
    ...fitting.filter((use) => changesSomething(story, use, state)),
    ...fitting.filter((use) => !hasEffect(use)),
  ];
}

/** The topics to which the thing has an answer now. */
export function openTopics({ topics = [], uses }: Thing, state: State): Topic[] {
  return topics.filter(({ name }) => uses.some((use) => use.topic === name && holds(use, state)));
}
