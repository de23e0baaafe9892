import { hasMoved, holds, isAtHand, type State } from './state';
import { byId, type Story, type Thing, type Topic, type Use } from './story';

export function hasEffect({ sets, spends, gives, reveals, ends }: Use): boolean {
  return [sets, spends, gives, reveals, ends].some((effect) => effect?.length);
}

/** The things that a use needs at hand, besides the one that is used. */
export function partnersOf(use: Use): string[] {
  return [...(use.on ? [use.on] : []), ...(use.with ?? [])];
}

/** The uses of a thing that fit here and now. Those that do something come before mere replies. */
export function openUses(story: Story, state: State, thing: Thing, topic?: string): Use[] {
  const fitting = thing.uses.filter(
    (use) =>
      use.topic === topic &&
      holds(use, state) &&
      (use.in?.includes(state.room) ?? true) &&
      partnersOf(use).every((id) => isAtHand(byId(story.things, id), state)),
  );
  return [
    ...fitting.filter((use) => changesSomething(use, state)),
    ...fitting.filter((use) => !hasEffect(use)),
  ];
}

/** The topics to which the thing has an answer now. */
export function openTopics({ topics = [], uses }: Thing, state: State): Topic[] {
  return topics.filter(({ name }) => uses.some((use) => use.topic === name && holds(use, state)));
}

/** A use that has done its work drops out, with no need for the author to say so. */
export function changesSomething(use: Use, state: State): boolean {
  const { sets = [], spends = [], gives = [], reveals = [] } = use;
  const isSpent = (id: string): boolean => state.moved[id] === null && !state.carried.includes(id);
  return (
    use.ends !== undefined ||
    sets.some((flag) => !state.flags.includes(flag)) ||
    !spends.every(isSpent) ||
    [...gives, ...reveals].some((id) => !hasMoved(id, state))
  );
}

export function applyUse(use: Use, state: State): State {
  const { sets = [], spends = [], gives = [], reveals = [] } = use;
  const isNew = (id: string): boolean => !hasMoved(id, state);
  const moved = { ...state.moved };
  for (const id of reveals.filter(isNew)) moved[id] = state.room;
  for (const id of [...gives.filter(isNew), ...spends]) moved[id] = null;
  return {
    ...state,
    moved,
    carried: [...state.carried, ...gives.filter(isNew)].filter((id) => !spends.includes(id)),
    flags: [...new Set([...state.flags, ...sets])],
    ending: use.ends ?? null,
  };
}
