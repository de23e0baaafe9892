// Whether a player who puts a deed off could lose the chance to do it. They can't if each step that
// they might take can be walked back, and each effect either spares the deed or can be undone.

import { type State, threatsOf } from '../world/state';
import { byId, type Condition, type Rule, type StoryEvent } from '../world/story';
import type { Deed } from './harmless';
import { joined, type Names, readBy, readByDarkness, writtenBy } from './names';
import type { Outlook } from './outlook';
import type { Model } from './positions';
import { canRetrace } from './retracing';
import { type Action, isAboutAnyThing, type Rules } from './rules';
import { switchedBy } from './switches';

/** Whether the player might never get back here, or to something that they left. */
export function mayStray(model: Model, state: State, outlook: Outlook): boolean {
  const threats = new Set(threatsOf(model.story).map(({ id }) => id));
  const isUpheaval = ({ sends, reveals = [], moves = {} }: Rule): boolean =>
    sends !== undefined || [...reveals, ...Object.keys(moves)].some((id) => threats.has(id));
  return (
    outlook.events.some((event) => isUpheaval(event) || isInTheWay(model, event)) ||
    outlook.actions.some(({ use }) => isUpheaval(use)) ||
    mayBreak(
      model,
      outlook,
      outlook.exits.map(({ side }) => side.exit),
      joined(),
    ) ||
    !canRetrace(model, state, outlook)
  );
}

/** Whether something might take away what the deed needs. */
export function maySpoil(model: Model, outlook: Outlook, { use, needs, rooms }: Deed): boolean {
  const { story, darkRooms } = model;
  const things = joined({ things: needs.map(({ id }) => id) });
  const places = rooms ?? needs.flatMap((thing) => thing.in);
  if (!places.some((room) => darkRooms.has(room))) return mayBreak(model, outlook, [use], things);
  const darkness = readByDarkness(story);
  const lights = story.things.flatMap(({ light }) => light ?? []);
  return (
    places.some((room) => byId(story.rooms, room).darkWhen) ||
    model.pins.some((pin) => pin.things.some(({ light }) => light)) ||
    mayBreak(model, outlook, [use, ...lights], joined(things, { things: darkness.things }))
  );
}

/** An event that the player can't avoid, and that could stop them from walking, or make it cost. */
function isInTheWay({ still }: Model, event: StoryEvent): boolean {
  const { when, thing, triggers, ends, adds, resets, clears, moves } = event;
  if (thing !== undefined || when === 'refused' || triggers.length === 0) return false;
  const isWeighty = (ends ?? adds ?? resets ?? clears ?? moves) !== undefined;
  return (
    when === 'instead' || isAboutAnyThing(event) || (isWeighty && !!still.events?.includes(event))
  );
}

/** Whether an effect could make one of these conditions fail, or remove one of these things, for good. */
function mayBreak(
  rules: Rules,
  outlook: Outlook,
  conditions: readonly Condition[],
  kept: Names,
): boolean {
  const { flags, counters } = joined(...conditions.map(readBy));
  const forbidden = new Set(conditions.flatMap(({ unless = [] }) => unless));
  const breaks = (rule: Rule): boolean =>
    !!rule.clears?.some((flag) => flags.has(flag)) ||
    !!rule.sets?.some((flag) => forbidden.has(flag)) ||
    [...writtenBy(rule).counters].some((name) => counters.has(name));
  const breaking = outlook.actions.filter(({ use }) => breaks(use));
  if (outlook.events.some(breaks) || !breaking.every((one) => isUndoable(rules, one))) return true;
  const needed = new Set([...kept.things, ...breaking.map(({ thing }) => thing.id)]);
  return [...outlook.actions.map(({ use }) => use), ...outlook.events].some(
    ({ spends = [], moves = {} }) =>
      [...spends, ...Object.keys(moves)].some((id) => needed.has(id)),
  );
}

/** One side of a switch that the player can always turn straight back. */
function isUndoable({ story, darkRooms, movable }: Rules, { thing, rooms }: Action): boolean {
  const isApart = (room: string): boolean => rooms?.includes(room) === false;
  return (
    switchedBy(thing) !== null &&
    thing.uses.length === 2 &&
    !thing.wearable &&
    !movable.has(thing.id) &&
    !thing.in.some((room) => darkRooms.has(room)) &&
    !story.events?.some((event) => event.thing === thing.id) &&
    threatsOf(story).every((threat) => threat.in.length > 0 && threat.in.every(isApart))
  );
}
