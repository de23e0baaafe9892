// Turns a move of the reduced search into commands: fetch what it needs, walk there, and do it.

import { type Move, wayOut } from '../proof/moves';
import { type Model, positionOf } from '../proof/positions';
import { after, CARRIED, placeOf } from '../proof/rules';
import type { State } from '../state';
import type { Command } from '../step';
import { byId } from '../story';

interface Errand {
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
  const { steps, passages } = model.terrainOf(state);
  const stepsTo = (room: string, from = state.room): number => steps(from).get(room) ?? Infinity;
  const [errand] = errandsFor(model, state, move).sort((a, b) => stepsTo(a.room) - stepsTo(b.room));
  const { room } = errand ?? move;
  const isHere = room === state.room;
  if (isHere && errand && after(model.story, state, errand.command)?.ending === null) {
    return errand.command;
  }
  // If it can't be done here and now, a threat's clock is against it, and leaving resets that.
  const passage = isHere
    ? wayOut(model, state)
    : passages(state.room).find(({ to }) => stepsTo(room, to) < stepsTo(room));
  return passage && { verb: 'go', direction: passage.direction };
}

function errandsFor({ story }: Model, state: State, { placing }: Move): Errand[] {
  return Object.entries(placing).flatMap(([thing, wanted]): Errand[] => {
    const place = placeOf(byId(story.things, thing), state);
    if (place === wanted) return [];
    return place === CARRIED
      ? [{ room: wanted, command: { verb: 'drop', thing } }]
      : [{ room: place, command: { verb: 'take', thing } }];
  });
}
