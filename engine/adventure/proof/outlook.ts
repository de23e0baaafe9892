// All that could happen from a state in a kinder game, where nothing is ever lost, shut or too
// late. What can't happen even there can't happen at all.

import { lockOf } from '../world/locks';
import { isHere, type State, threatsOf } from '../world/state';
import { byId, type Condition, passagesOf, type Rule, type StoryEvent } from '../world/story';
import { type Action, isLive, type Rules } from './rules';
import { CARRIED, placeOf, SPENT } from './states';

export interface Outlook {
  readonly rooms: ReadonlySet<string>;
  /** The exits that could be taken, each as its room and direction. */
  readonly exits: readonly (ReturnType<typeof passagesOf>[number] & { readonly room: string })[];
  readonly actions: readonly Action[];
  readonly events: readonly StoryEvent[];
  /** The flags of the locks that could be opened. */
  readonly locks: readonly string[];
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
  /** The things that an effect could bring or take away. */
  const [brought, removed] = [new Set<string>(), new Set<string>()];
  const outlook = {
    rooms,
    exits: [] as Outlook['exits'][number][],
    actions: [] as Action[],
    events: [] as StoryEvent[],
    locks: [] as string[],
  };

  const mayHold = ({ if: needed = [], count }: Condition): boolean =>
    needed.every((flag) => flags.has(flag)) &&
    (!count || count.of.filter((flag) => flags.has(flag)).length >= count.atLeast);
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
  const happen = ({
    sets,
    spends = [],
    gives = [],
    reveals = [],
    moves = {},
    sends,
  }: Rule): void => {
    sets?.forEach((flag) => flags.add(flag));
    for (const id of [...gives, ...reveals, ...Object.keys(moves)]) brought.add(id);
    for (const id of [...spends, ...Object.keys(moves)]) removed.add(id);
    if (sends) rooms.add(sends);
  };

  const live = (rule: Rule): boolean => isLive(rules, rule, state);
  const actions = new Set(
    rules.actions.filter((one) => !refrain.actions?.has(one) && live(one.use)),
  );
  const events = new Set(story.events?.filter(live));
  const exits = new Set<Outlook['exits'][number]>();
  const entered = new Set<string>();
  const progress = (): number =>
    outlook.exits.length + outlook.actions.length + outlook.events.length + entered.size;
  for (let before = -1; before < progress();) {
    before = progress();
    for (const room of rooms) {
      if (entered.has(room)) continue;
      entered.add(room);
      const lock = lockOf(byId(story.rooms, room))?.flag;
      if (lock && !flags.has(lock) && !refrain.locks?.has(lock)) {
        flags.add(lock);
        outlook.locks.push(lock);
      }
      for (const side of passagesOf(story, room)) exits.add({ ...side, room });
    }
    for (const side of exits) {
      const { room, direction, exit, to } = side;
      const lock = exit.lock && lockOf(byId(story.rooms, room))?.flag;
      const isGuarded = threatsOf(story).some(
        (one) =>
          one.threat?.blocks.includes(direction) &&
          !removed.has(one.id) &&
          isHere(one, { ...state, room }),
      );
      if (!mayHold(exit) || isGuarded || (lock && !flags.has(lock))) continue;
      exits.delete(side);
      outlook.exits.push(side);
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
