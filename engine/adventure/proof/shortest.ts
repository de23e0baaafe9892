// The shortest win. The commands that are left out of its search can never shorten one.

import { lockOf } from '../world/locks';
import { type State, statusOf, threatsHere } from '../world/state';
import type { Command } from '../world/commands';
import { byId, passagesOf, type Thing } from '../world/story';
import { canWinByThreat, type Rules } from './rules';
import { commandsAt } from './states';
import { type Trail, trailsFrom } from './trails';

/** `goOn` is asked at each state, and can end the search. */
export function shortestWin(rules: Rules, start: State, goOn: () => boolean): Trail | undefined {
  const { story, actions, portables, rivals, gear } = rules;
  const idsOf = (things: readonly Thing[]): Set<string> => new Set(things.map(({ id }) => id));
  const useful = idsOf([...actions.flatMap(({ needs }) => needs), ...gear]);
  const droppable = idsOf([...rivals]);
  const vital = idsOf(portables.filter((one) => !rivals.has(one) && mustBeTaken(rules, one)));

  const worthTrying = ({ state }: Trail): Command[] => {
    const commands = commandsAt(story, state).filter((command) => {
      if (command.verb === 'take') return useful.has(command.thing);
      return command.verb !== 'drop' || droppable.has(command.thing);
    });
    // A turn that every win spends may as well be spent now, unless a clock is running.
    const due = commands.find((command) => command.verb === 'take' && vital.has(command.thing));
    return due && threatsHere(story, state).length === 0 ? [due] : commands;
  };
  for (const trail of trailsFrom(story, start, worthTrying)) {
    if (statusOf(story, trail.state) === 'won') return trail;
    if (!goOn()) break;
  }
  return undefined;
}

/** Whether no win leaves it lying, even in a kinder game where nothing is ever lost or too late. */
function mustBeTaken({ story, actions }: Rules, left: Thing): boolean {
  const rooms = new Set([story.start]);
  const flags = new Set<string>();
  const spent = new Set<string>();
  const given = new Set<string>();
  const places = new Map(story.things.map((thing) => [thing.id, new Set(thing.in)]));
  const areSet = (needed: readonly string[] = []): boolean => needed.every((one) => flags.has(one));
  const isAtHand = (thing: Thing, room: string): boolean => {
    const lying = [...(places.get(thing.id) ?? [])];
    const isPortable = thing.kind === 'portable' && thing !== left;
    const isFound = lying.some((place) => (isPortable ? rooms.has(place) : place === room));
    return isFound || given.has(thing.id);
  };
  const progress = (): number =>
    [rooms, flags, spent, given, ...places.values()].reduce((sum, { size }) => sum + size, 0);

  for (let before = -1; before < progress();) {
    before = progress();
    for (const id of rooms) {
      const lock = lockOf(byId(story.rooms, id));
      if (lock) flags.add(lock.flag);
      const guards = story.things.filter((one) => one.in.includes(id) && !spent.has(one.id));
      for (const { direction, exit, to } of passagesOf(story, id)) {
        const isGuarded = guards.some(({ threat }) => threat?.blocks.includes(direction));
        if (areSet(exit.if) && !isGuarded) rooms.add(to);
      }
      for (const { use, needs } of actions) {
        if (!areSet(use.if) || use.in?.includes(id) === false) continue;
        if (!needs.every((thing) => isAtHand(thing, id))) continue;
        if (use.ends && byId(story.endings, use.ends).outcome === 'won') return false;
        use.sets?.forEach((flag) => flags.add(flag));
        use.spends?.forEach((thing) => spent.add(thing));
        use.gives?.forEach((thing) => given.add(thing));
        use.reveals?.forEach((thing) => places.get(thing)?.add(id));
      }
    }
  }
  return !canWinByThreat(story);
}
