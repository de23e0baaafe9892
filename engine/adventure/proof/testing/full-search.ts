import { startState, type State, statusOf } from '../../world/state';
import type { Command } from '../../world/commands';
import { step } from '../../world/step';
import { DIRECTIONS, type Story } from '../../world/story';

export interface Visit {
  readonly state: State;
  readonly sources: Visit[];
  canWin: boolean;
}

/** Tries every command in every state, nearest first, and shares only `step` with the proof. */
export function fullSearch(story: Story): Visit[] {
  const commands: Command[] = [
    { verb: 'answer', word: '' },
    { verb: 'answer', word: 'sesame' },
    ...story.things.flatMap(({ id: thing, topics = [] }) =>
      topics.map(({ name: topic }) => ({ verb: 'use', thing, topic }) as const),
    ),
    ...story.things.flatMap(({ id: into, container }) =>
      container
        ? story.things.map(({ id: thing }) => ({ verb: 'drop', thing, into }) as const)
        : [],
    ),
    ...DIRECTIONS.map((direction) => ({ verb: 'go', direction }) as const),
    ...story.things.flatMap(({ id }) =>
      (['take', 'drop', 'use'] as const).map((verb) => ({ verb, thing: id })),
    ),
  ];
  const visits = new Map<string, Visit>();
  const visit = (state: State): Visit => {
    const { room, clock, ending, carried, flags, moved } = state;
    const sets = [carried, flags, Object.entries(moved)].map((set) => [...set].sort());
    const key = JSON.stringify([room, clock, ending, sets]);
    if (!visits.has(key)) visits.set(key, { state, sources: [], canWin: false });
    return visits.get(key)!;
  };
  visit(startState(story));
  for (const from of visits.values()) {
    for (const command of commands) {
      const turn = step(story, from.state, command);
      if (turn.ok) visit(turn.value.state).sources.push(from);
    }
  }
  const all = [...visits.values()];
  const winners = new Set(all.filter(({ state }) => statusOf(story, state) === 'won'));
  for (const winner of winners) {
    winner.canWin = true;
    for (const source of winner.sources) winners.add(source);
  }
  return all;
}
