// The shortest win. The commands that are left out of its search can never shorten one.

import type { Command } from '../world/commands';
import { type State, statusOf, threatsHere } from '../world/state';
import { byId, type Thing } from '../world/story';
import { outlookOf } from './outlook';
import { canWinByThreat, isAlwaysPlain, type Rules } from './rules';
import type { Search } from './search';
import { commandsAt, weightOf } from './states';
import { commandsOf, type Trail, trailsFrom } from './trails';

/** Undefined if there is none, or if finding it would take more than so many bytes. */
export function* shortestWin(
  rules: Rules,
  start: State,
  bytes: number,
): Search<Command[] | undefined> {
  const { story, actions, portables, gear } = rules;
  const idsOf = (things: readonly Thing[]): Set<string> => new Set(things.map(({ id }) => id));
  const spared = idsOf(portables.filter((one) => isAlwaysPlain(rules, one)));
  const useful = idsOf([...actions.flatMap(({ needs }) => needs), ...gear]);
  const vital = idsOf(
    portables.filter((one) => isAlwaysPlain(rules, one) && mustBeTaken(rules, start, one)),
  );
  // A threat that wins if one stays beside it makes any way of spending a turn worth trying.
  const isPruned = !canWinByThreat(story);

  const worthTrying = ({ state }: Trail): Command[] => {
    const commands = commandsAt(story, state).filter((command) => {
      if (!isPruned || !('thing' in command) || !spared.has(command.thing)) return true;
      return command.verb === 'take' ? useful.has(command.thing) : command.verb !== 'drop';
    });
    // A turn that every win spends may as well be spent now, unless a clock is running.
    const due = commands.find((command) => command.verb === 'take' && vital.has(command.thing));
    return due && threatsHere(story, state).length === 0 ? [due] : commands;
  };
  for (const trail of trailsFrom(rules, start, worthTrying)) {
    if (statusOf(story, trail.state) === 'won') return commandsOf(trail);
    if ((bytes -= weightOf(story, trail.state)) < 0) break;
    yield;
  }
  return undefined;
}

/** Whether no win leaves it lying. With events, when it is taken may matter as well. */
function mustBeTaken(rules: Rules, start: State, left: Thing): boolean {
  const { story, actions } = rules;
  if (story.events ?? canWinByThreat(story)) return false;
  const [home] = left.in;
  const needingIt = actions.filter(
    ({ needs, rooms }) => needs.includes(left) && !!home && rooms?.includes(home) === false,
  );
  if (needingIt.length === 0) return false;
  return !outlookOf(rules, start, { actions: new Set(needingIt) }).actions.some(
    ({ use }) => use.ends && byId(story.endings, use.ends).outcome === 'won',
  );
}
