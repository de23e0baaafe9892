// Sorts the moves that make a game unwinnable into kinds, and finds the shortest way into each.

import { listed } from '../../phrases';
import { the } from '../world/describe';
import type { State } from '../world/state';
import type { Command } from '../world/commands';
import { byId, DIRECTION_NAMES, type Story } from '../world/story';
import type { Position } from './graph';
import type { Move } from './moves';
import { isOnTheClock, type Model, thingsInReach, thingsThatMatter } from './positions';
import { isUnfound } from './rules';
import { after, commandsAt, placeOf, SPENT } from './states';
import { type Trail, trailsFrom } from './trails';

export interface Transition extends Pick<Move, 'room' | 'command'> {
  readonly from: Position;
  readonly to: Position;
}

export interface DeadEnd {
  readonly cause: string;
  /** Missing if the search for it ran out. */
  readonly trail?: Trail;
}

interface DeadEndSearch {
  readonly model: Model;
  readonly isDead: (state: State) => boolean;
  /** The rooms in which what is dropped can make a difference. */
  readonly delicateRooms: ReadonlySet<string>;
  readonly goOn: () => boolean;
}

export function deadEndsOf(
  { model, isDead, delicateRooms, goOn }: DeadEndSearch,
  start: State,
  mistakes: readonly Transition[],
): DeadEnd[] {
  const { story } = model;
  const kinds = new Map<string, DeadEnd>();
  for (const { room, command, from, to } of mistakes) {
    const kind = kindOf(room, command);
    if (kinds.has(kind)) continue;
    kinds.set(kind, { cause: causeOf(model, { ...from.state, room }, command, to.state) });
  }

  const unfound = new Set(kinds.keys());
  const dropsAnywhere = story.things.some((thing) => thing.threat && thing.in.length === 0);
  const worthTrying = (from: Trail): Command[] => {
    const { state } = from;
    const commands = commandsAt(story, state).filter((command) => {
      const kind = kindOf(state.room, command);
      const next = kinds.has(kind) && after(story, state, command);
      if (!next || !isDead(next)) return true;
      const trail = { state: next, last: { from, command } };
      if (unfound.delete(kind)) {
        kinds.set(kind, { cause: causeOf(model, state, command, next), trail });
      }
      return false;
    });
    if (dropsAnywhere || delicateRooms.has(state.room)) return commands;
    return commands.filter(
      (command) => command.verb !== 'drop' || model.rivals.has(byId(story.things, command.thing)),
    );
  };
  const trails = trailsFrom(story, start, worthTrying);
  while (unfound.size > 0 && goOn() && !trails.next().done);
  return [...kinds.values()];
}

/** A use is one kind wherever it happens, and so are all the ways to waste a turn in one room. */
function kindOf(room: string, command: Command): string {
  if (command.verb === 'use') return `use ${command.thing} ${command.topic ?? ''}`;
  return command.verb === 'go' ? `go ${room} ${command.direction}` : `stay ${room}`;
}

function causeOf(model: Model, before: State, command: Command, next: State): string {
  const action = describeCommand(model.story, before.room, command);
  const kept = thingsInReach(model, next);
  const matter = thingsThatMatter(model, before);
  const lost = thingsInReach(model, before).filter((one) => matter.has(one) && !kept.includes(one));
  const spent = lost.filter((thing) => placeOf(thing, next) === SPENT).map(the);
  const left = lost.filter((thing) => placeOf(thing, next) !== SPENT).map(the);
  const zone = model.routesOf(next).zone(next.room);
  // A shut container, or a thing that is yet to be found in the dark.
  const unopened = [...matter].filter(
    (one) =>
      (one.container ?? isUnfound(model, one, next)) &&
      one.in.some(
        (room) => !zone.includes(room) && model.routesOf(before).zone(before.room).includes(room),
      ),
  );
  left.push(...unopened.map(the));
  const harms = [
    ...(spent.length > 0 ? [`spends ${listed(spent)}`] : []),
    ...(left.length > 0 ? [`leaves ${listed(left)} behind`] : []),
    ...(isOnTheClock(model, next) ? ['allows no way to beat a threat or flee it'] : []),
  ];
  return `${action} ${listed(harms) || 'can’t be taken back'}`;
}

function describeCommand(story: Story, room: string, command: Command): string {
  const { name } = byId(story.rooms, room);
  if (command.verb === 'go') return `going ${DIRECTION_NAMES[command.direction]} from ${name}`;
  if (command.verb === 'use' && command.topic)
    return `asking ${the(byId(story.things, command.thing))} about ${command.topic}`;
  if (command.verb === 'use') return `using ${the(byId(story.things, command.thing))} in ${name}`;
  return `spending a turn in ${name}`;
}
