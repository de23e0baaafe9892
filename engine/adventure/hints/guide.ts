// Finds the way to a win from any state. It heads for the nearest of the moves that leave the
// fewest to make, so each command lowers one of those two counts, and following it never loops.

import { createGraph } from '../proof/graph';
import { type Move, movesFrom } from '../proof/moves';
import { type Model, modelOf } from '../proof/positions';
import { after, rulesOf } from '../proof/rules';
import { shutLockHere } from '../world/locks';
import { type State, statusOf } from '../world/state';
import type { Command } from '../world/step';
import { byId, type Story } from '../world/story';
import { openUses } from '../world/use';
import { commandsFor } from './commands';

/** The next thing to achieve: a use, a word lock, or a step that can't be walked back. */
export interface Goal {
  readonly room: string;
  readonly command: Command;
  /** Of a use: its place among those of its thing that have an effect. */
  readonly use?: number;
}

export type Plan =
  | { readonly kind: 'go on'; readonly goal: Goal; readonly next: Command }
  | { readonly kind: 'won' | 'lost' | 'dead end' | 'unknown' };

export interface Guide {
  readonly plan: (state: State) => Plan;
  /** 0 if the game can still be won or that is unknown, and undefined if no earlier turn can. */
  readonly turnsBackToWinnable: (state: State, history: readonly State[]) => number | undefined;
}

const POSITION_LIMIT = 50_000;

export function createGuide(story: Story): Guide {
  const model = modelOf(rulesOf(story), 'guide');
  const graph = createGraph(model, POSITION_LIMIT);
  const distanceOf = (state: State): number => graph.explore(state).distance;

  function plan(state: State): Plan {
    const status = statusOf(story, state);
    if (status !== 'playing') return { kind: status };
    const distance = distanceOf(state);
    if (distance === Infinity) return { kind: 'dead end' };

    // Whoever asks at a lock wants its word, even if the way to a win lies elsewhere.
    const lock = shutLockHere(story, state);
    const answer: Command = { verb: 'answer', word: lock?.word ?? '' };
    const opened = after(model.story, state, answer);
    if (opened && distanceOf(opened) !== Infinity) {
      return { kind: 'go on', goal: { room: state.room, command: answer }, next: answer };
    }

    const [best] = [...movesFrom(model, state)]
      .filter(({ result }) => distanceOf(result) < distance)
      .map((move) => ({ move, commands: commandsFor(model, state, move) ?? [] }))
      .filter(({ commands }) => commands.length > 0)
      .sort((one, other) => one.commands.length - other.commands.length);
    const next = best?.commands[0];
    if (!next) return { kind: 'unknown' };
    return { kind: 'go on', goal: goalOf(model, state, best.move, best.commands), next };
  }

  function turnsBackToWinnable(state: State, history: readonly State[]): number | undefined {
    const turns = [state, ...[...history].reverse()].findIndex(
      (past) => distanceOf(past) !== Infinity,
    );
    return turns < 0 ? undefined : turns;
  }

  return { plan, turnsBackToWinnable };
}

function goalOf({ story }: Model, state: State, move: Move, commands: readonly Command[]): Goal {
  const { room, command } = move;
  if (command.verb !== 'use') return { room, command };
  const ready = commands.slice(0, -1).reduce((now, one) => after(story, now, one) ?? now, state);
  const thing = byId(story.things, command.thing);
  const [use] = openUses(story, ready, thing);
  return { room, command, use: use && thing.uses.indexOf(use) };
}
