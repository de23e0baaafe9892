// What a use or an event does to a state.

import { amountOf, hasMoved, isSpent, type State } from './state';
import { byId, type Effects, type Story } from './story';

export const EFFECTS = [
  'sets',
  'clears',
  'adds',
  'resets',
  'spends',
  'gives',
  'reveals',
  'moves',
  'sends',
  'ends',
] as const satisfies readonly (keyof Effects)[];

export function hasEffect(effects: Effects): boolean {
  return EFFECTS.some((name) => effects[name] !== undefined);
}

/** A use or an event that has done its work drops out, with no need for the author to say so. */
export function changesSomething(story: Story, effects: Effects, state: State): boolean {
  const { sets, clears, spends, gives, reveals, sends = state.room } = effects;
  const isNew = (id: string): boolean => !hasMoved(id, state);
  return (
    effects.ends !== undefined ||
    sends !== state.room ||
    !!sets?.some((flag) => !state.flags.includes(flag)) ||
    !!clears?.some((flag) => state.flags.includes(flag)) ||
    !!spends?.some((id) => !isSpent(id, state)) ||
    !!gives?.some(isNew) ||
    !!reveals?.some(isNew) ||
    amountsAfter(story, effects, state).some(
      ([name, amount]) => amount !== amountOf(name, state),
    ) ||
    placesAfter(effects, state).some(([id, room]) => room !== roomOf(story, id, state))
  );
}

export function applyEffects(story: Story, effects: Effects, before: State): State {
  const { sets = [], clears = [], spends = [], gives = [], reveals = [], sends } = effects;
  const isNew = (id: string): boolean => !hasMoved(id, before);
  const given = gives.filter(isNew);
  const amounts = amountsAfter(story, effects, before);
  const flags = [...before.flags, ...sets.filter((flag) => !before.flags.includes(flag))];
  let state: State = {
    ...before,
    flags: flags.filter((flag) => !clears.includes(flag)),
    ...(amounts.length > 0 && { counters: { ...before.counters, ...Object.fromEntries(amounts) } }),
    ending: effects.ends ?? null,
  };
  for (const id of reveals.filter(isNew)) state = placed(story, state, id, state.room);
  for (const id of given) state = carrying(story, state, id);
  for (const [id, room] of placesAfter(effects, before)) state = placed(story, state, id, room);
  for (const id of spends) state = placed(story, state, id, null);
  return sends === undefined ? state : entering(state, sends);
}

export function entering(state: State, room: string): State {
  const visited = state.visited.includes(room) ? state.visited : [...state.visited, room];
  return { ...state, room, visited };
}

export function carrying(story: Story, state: State, id: string): State {
  const lifted = placed(story, state, id, null);
  return { ...lifted, carried: [...lifted.carried, id] };
}

/** Puts a thing in a room, or in none. It is then not carried, worn, or in or under anything. */
export function placed(story: Story, state: State, id: string, room: string | null): State {
  const { carried, flags, inside } = state;
  const worn = byId(story.things, id).wearable?.flag;
  const others = inside && Object.entries(inside).filter((pair) => !pair.includes(id));
  return {
    ...state,
    moved: { ...state.moved, [id]: room },
    carried: carried.includes(id) ? carried.filter((one) => one !== id) : carried,
    flags: worn ? flags.filter((flag) => flag !== worn) : flags,
    ...(others && { inside: Object.fromEntries(others) }),
  };
}

/** Null while it is carried or out of play. */
export function roomOf({ things }: Story, id: string, state: State): string | null {
  return (hasMoved(id, state) ? state.moved[id] : byId(things, id).in[0]) ?? null;
}

/** The counter of a thing's place on its round. No author's name has a space. */
export function roundOf(id: string): string {
  return `${id} round`;
}

const NONE = [] as const;

function amountsAfter(
  { counters }: Story,
  { adds, resets, moves }: Effects,
  state: State,
): readonly [name: string, amount: number][] {
  if (!adds && !resets && !moves) return NONE;
  const own = Object.entries(counters ?? {}).flatMap(([name, { start, max }]) => {
    const added = adds && Object.hasOwn(adds, name) ? adds[name] : undefined;
    const isReset = resets?.includes(name);
    if (added === undefined && !isReset) return [];
    const amount = (isReset ? start : amountOf(name, state)) + (added ?? 0);
    return [[name, Math.min(max, Math.max(0, amount))] as [string, number]];
  });
  const rounds = Object.entries(moves ?? {})
    .filter(([id, rooms]) => rooms.length > 1 && !isSpent(id, state))
    .map(([id, { length }]): [string, number] => [
      roundOf(id),
      (amountOf(roundOf(id), state) + 1) % length,
    ]);
  return [...own, ...rounds];
}

/** What is spent stays out of the game. */
function placesAfter({ moves }: Effects, state: State): readonly [id: string, room: string][] {
  if (!moves) return NONE;
  return Object.entries(moves)
    .filter(([id]) => !isSpent(id, state))
    .map(([id, rooms]) => [id, rooms[amountOf(roundOf(id), state) % rooms.length] ?? state.room]);
}
