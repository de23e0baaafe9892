// Turns a move of the reduced search into commands: fetch what it needs, walk there, and do it.

import { wayOut } from './attempts';
import type { Move } from './moves';
import { isExact, isSafe, type Model, positionOf, zoneOf } from './positions';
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
  // Beside a threat there is no waiting for a round, so the player may have to set out later.
  const isTimed = !isExact(model, start) && !isSafe(model, start, move.room);
  let best: Command[] | undefined;
  for (let waits = 0; waits < (isTimed ? (model.phasesOf(start)?.length ?? 1) : 1); waits++) {
    best = commandsAfter(model, start, move, waits, (best?.length ?? MAX_COMMANDS) - 1) ?? best;
  }
  return best;
}

function commandsAfter(
  model: Model,
  start: State,
  move: Move,
  waits: number,
  most: number,
): Command[] | undefined {
  const target = positionOf(model, move.result);
  const commands: Command[] = [];
  let state: State | undefined = start;
  while (state && commands.length < most) {
    const last = state.room === move.room && commandTo(model, state, move.command, target);
    if (last) return [...commands, last];
    const command: Command | undefined =
      waits > 0 ? waitSafely(model, state) : prepare(model, state, move);
    if (!command) break;
    if (command.verb === 'wait') waits--;
    commands.push(command);
    state = after(model.story, state, command);
  }
  return undefined;
}

const OTHER_WAY = { on: 'off', off: 'on', wear: 'take off', 'take off': 'wear' } as const;

/** A position doesn't say which way a switch stands if that no longer matters, so both are tried. */
function commandTo(
  model: Model,
  state: State,
  command: Command,
  target: string,
): Command | undefined {
  const way = command.verb === 'use' && command.way;
  return [command, ...(way ? [{ ...command, way: OTHER_WAY[way] }] : [])].find((one) => {
    const result = after(model.story, state, one);
    return result && positionOf(model, result) === target;
  });
}

function waitSafely(model: Model, state: State): Command | undefined {
  const zone = zoneOf(model, state);
  const near = [...model.routesOf(state).steps(state.room).keys()];
  const room = near.find((one) => zone.includes(one) && isSafe(model, state, one));
  return room === state.room ? { verb: 'wait' } : stepTowards(model, state, room ?? '');
}

function stepTowards(model: Model, state: State, room: string): Command | undefined {
  const { steps, passages } = model.routesOf(state);
  const stepsFrom = (from: string): number => steps(from).get(room) ?? Infinity;
  const passage = passages(state.room).find(({ to }) => stepsFrom(to) < stepsFrom(state.room));
  return passage && { verb: 'go', direction: passage.direction };
}

function prepare(model: Model, state: State, move: Move): Command | undefined {
  const steps = model.routesOf(state).steps(state.room);
  const stepsTo = ({ room }: Transfer): number => steps.get(room) ?? Infinity;
  const [transfer] = transfersFor(model, state, move).sort((a, b) => stepsTo(a) - stepsTo(b));
  const { room } = transfer ?? move;
  if (room !== state.room) return stepTowards(model, state, room);
  if (transfer && after(model.story, state, transfer.command)?.ending === null)
    return transfer.command;
  // If it can't be done here and now, a round has yet to come by, or a threat's clock is against it.
  if (isSafe(model, state, room)) return { verb: 'wait' };
  const passage = wayOut(model, state);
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
