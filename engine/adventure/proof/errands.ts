// Turns a move of the reduced search into commands: fetch what it needs, walk there, and do it.

import { wayOut } from './attempts';
import type { Move } from './moves';
import { type Model, positionOf } from './positions';
import { after, CARRIED, placeOf } from './states';
import type { State } from '../world/state';
import type { Command } from '../world/commands';
import { byId } from '../world/story';

/** A take or a drop that puts a thing where the move needs it. */
interface Transfer {
  readonly room: string;
  readonly command: Command;
}

const MAX_COMMANDS = 5_000;

/** Each command depends on the state alone, so a player who follows one is left with the rest. */
export function commandsFor(model: Model, start: State, move: Move): Command[] | undefined {
  const target = positionOf(model, move.result);
  const commands: Command[] = [];
  let state: State | undefined = start;
  while (state && commands.length < MAX_COMMANDS) {
    const result = state.room === move.room && after(model.story, state, move.command);
    if (result && positionOf(model, result) === target) return [...commands, move.command];
    const command = prepare(model, state, move);
    if (!command) break;
    commands.push(command);
    state = after(model.story, state, command);
  }
  return undefined;
}

function prepare(model: Model, state: State, move: Move): Command | undefined {
  const { steps, passages } = model.routesOf(state);
  const stepsTo = (room: string, from = state.room): number => steps(from).get(room) ?? Infinity;
  const [transfer] = transfersFor(model, state, move).sort(
    (a, b) => stepsTo(a.room) - stepsTo(b.room),
  );
  const { room } = transfer ?? move;
  const isHere = room === state.room;
  if (isHere && transfer && after(model.story, state, transfer.command)?.ending === null) {
    return transfer.command;
  }
  // If it can't be done here and now, a threat's clock is against it, and leaving resets that.
  const passage = isHere
    ? wayOut(model, state)
    : passages(state.room).find(({ to }) => stepsTo(room, to) < stepsTo(room));
  return passage && { verb: 'go', direction: passage.direction };
}

function transfersFor({ story }: Model, state: State, { placing }: Move): Transfer[] {
  return Object.entries(placing).flatMap(([thing, wanted]): Transfer[] => {
    const place = placeOf(byId(story.things, thing), state);
    if (place === wanted) return [];
    return place === CARRIED
      ? [{ room: wanted, command: { verb: 'drop', thing } }]
      : [{ room: place, command: { verb: 'take', thing } }];
  });
}
