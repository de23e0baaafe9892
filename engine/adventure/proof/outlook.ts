// All that could happen from a state in a kinder game, where nothing is ever lost, shut or too
// late. What can't happen even there can't happen at all.

import { lockOf } from '../world/locks';
import { flagsHold, isIn, type State, threatsOf } from '../world/state';
import {
  byId,
  type Condition,
  type Direction,
  passagesOf,
  type Passage,
  type Side,
  type Rule,
  type StoryEvent,
} from '../world/story';
import { writtenBy } from './names';
import { type Action, isLive, type Rules } from './rules';
import { CARRIED, placeOf, SPENT } from './states';

export interface Crossing {
  readonly room: string;
  readonly side: Side & Passage;
}

export interface Outlook {
  readonly rooms: ReadonlySet<string>;
  readonly exits: readonly Crossing[];
  readonly actions: readonly Action[];
  readonly events: readonly StoryEvent[];
}

/** What the player never does. */
export interface Refrain {
  readonly actions?: ReadonlySet<Action>;
  /** By their flags. */
  readonly locks?: ReadonlySet<string>;
}

export function outlookOf(rules: Rules, state: State, refrain: Refrain): Outlook {
  const { story } = rules;
  const rooms = new Set([state.room]);
  const flags = new Set(state.flags);
  /** The counters that could change. */
  const counters = new Set<string>();
  /** The things that an effect could bring or take away. */
  const [brought, removed] = [new Set<string>(), new Set<string>()];
  const outlook = {
    rooms,
    exits: [] as Crossing[],
    actions: [] as Action[],
    events: [] as StoryEvent[],
  };

  const mayHold = ({ if: needed = [], count, atLeast, atMost }: Condition): boolean =>
    needed.every((flag) => flags.has(flag)) &&
    (!count || count.of.filter((flag) => flags.has(flag)).length >= count.atLeast) &&
    (Object.keys({ ...atLeast, ...atMost }).some((name) => counters.has(name)) ||
      flagsHold({ atLeast, atMost }, state));
  const mayBeIn = (places?: readonly string[]): boolean =>
    places?.some((one) => rooms.has(one)) ?? true;
  const mayBeHad = (id: string): boolean => {
    const thing = byId(story.things, id);
    const place = placeOf(thing, state);
    if (place === SPENT) return false;
    return (
      place === CARRIED ||
      brought.has(id) ||
      rooms.has(place) ||
      (thing.in.length > 1 && mayBeIn(thing.in))
    );
  };
  const happen = (rule: Rule): void => {
    const { sets, spends = [], gives = [], reveals = [], moves = {}, sends } = rule;
    writtenBy(rule).counters.forEach((name) => counters.add(name));
    sets?.forEach((flag) => flags.add(flag));
    for (const id of [...gives, ...reveals, ...Object.keys(moves)]) brought.add(id);
    for (const id of [...spends, ...Object.keys(moves)]) removed.add(id);
    if (sends) rooms.add(sends);
  };

  const guards = threatsOf(story).filter(({ threat }) => threat?.blocks.length);
  const isGuarded = (room: string, direction: Direction): boolean =>
    guards.some(
      (one) =>
        one.threat?.blocks.includes(direction) && !removed.has(one.id) && isIn(one, room, state),
    );

  const live = (rule: Rule): boolean => isLive(rules, rule, state);
  const actions = new Set(
    rules.actions.filter((one) => !refrain.actions?.has(one) && live(one.use)),
  );
  const events = new Set(story.events?.filter(live));
  const exits = new Set<Crossing>();
  const entered = new Set<string>();
  const progress = (): number =>
    outlook.exits.length + outlook.actions.length + outlook.events.length + entered.size;
  for (let before = -1; before < progress();) {
    before = progress();
    for (const room of rooms) {
      if (entered.has(room)) continue;
      entered.add(room);
      const lock = lockOf(byId(story.rooms, room))?.flag;
      if (lock && !refrain.locks?.has(lock)) flags.add(lock);
      for (const side of passagesOf(story, room)) exits.add({ room, side });
    }
    for (const way of exits) {
      const { room } = way;
      const { direction, exit, to } = way.side;
      const lock = exit.lock && lockOf(byId(story.rooms, room))?.flag;
      if (!mayHold(exit) || (lock && !flags.has(lock)) || isGuarded(room, direction)) continue;
      exits.delete(way);
      outlook.exits.push(way);
      rooms.add(to);
    }
    for (const action of actions) {
      if (
        !mayHold(action.use) ||
        !mayBeIn(action.rooms) ||
        !action.needs.every(({ id }) => mayBeHad(id))
      )
        continue;
      actions.delete(action);
      outlook.actions.push(action);
      happen(action.use);
    }
    for (const event of events) {
      if (!mayHold(event) || !mayBeIn(event.in) || (event.thing && !mayBeHad(event.thing)))
        continue;
      events.delete(event);
      outlook.events.push(event);
      happen(event);
    }
  }
  return outlook;
}
