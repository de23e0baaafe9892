// What a search can know of a story before it starts.

import type { Command } from '../world/commands';
import { changesSomething, hasEffect } from '../world/effects';
import { hasMoved, isSpent, isWorn, type State } from '../world/state';
import {
  byId,
  type Rule,
  rulesIn,
  type Story,
  type StoryEvent,
  type Thing,
  type Use,
} from '../world/story';
import { partnersOf } from '../world/use';
import { type Essence, essenceOf } from './essence';
import { joined, readBy, readByEvent, thingsAskedAbout } from './names';

/** A use that has an effect. */
export interface Action {
  readonly thing: Thing;
  readonly use: Use;
  /** All that must be at hand. */
  readonly needs: readonly Thing[];
  /** Portable things which, at hand or carried, could stop it or let an earlier use happen instead. */
  readonly rivals: readonly Thing[];
  /** The only rooms where it could ever happen, if it is tied to any. */
  readonly rooms?: readonly string[];
}

/** While a rule may still happen, it matters just where these things are. */
interface Pin {
  readonly rule: Rule;
  readonly things: readonly Thing[];
}

export interface Rules extends Essence {
  readonly actions: readonly Action[];
  readonly portables: readonly Thing[];
  /** Portable things that a player may be better off without. */
  readonly rivals: ReadonlySet<Thing>;
  /** Portable things that count with no use: lights, and those that a condition or an event names. */
  readonly gear: readonly Thing[];
  readonly darkRooms: ReadonlySet<string>;
  /** The flags that can be cleared. All others last. */
  readonly fleeting: ReadonlySet<string>;
  /** The ids of the things that an effect moves. */
  readonly movable: ReadonlySet<string>;
  readonly pins: readonly Pin[];
  /** The things that are pinned at some time. */
  readonly pinnable: ReadonlySet<Thing>;
}

export function rulesOf(whole: Story): Rules {
  const { story, names } = essenceOf(whole);
  const { things, rooms, events = [] } = story;
  const portables = things.filter(({ kind }) => kind === 'portable');
  const among = (ids: Iterable<string>): Thing[] => {
    const named = new Set(ids);
    return portables.filter(({ id }) => named.has(id));
  };
  const movedBy = ({ moves = {} }: Rule): string[] => Object.keys(moves);
  const movable = new Set(rulesIn(story).flatMap(movedBy));
  const actions = things.flatMap((thing) =>
    thing.uses.map((use) => actionOf(story, movable, thing, use)),
  );
  const pins = [
    ...events.map((rule) => ({
      rule,
      things: among([...readByEvent(story, rule).things, ...movedBy(rule)]),
    })),
    ...actions.map(({ use }) => ({ rule: use, things: use.moves ? among(movedBy(use)) : [] })),
    { rule: {}, things: among(rooms.flatMap(({ darkWhen = {} }) => thingsAskedAbout(darkWhen))) },
  ].filter((pin) => pin.things.length > 0);

  const exits = rooms.flatMap((room) => Object.values(room.exits));
  const darkRooms = new Set(rooms.flatMap(({ id, dark }) => (dark === undefined ? [] : id)));
  const isAnyHeeded = events.some((event) => event.when === 'after' && isAboutAnyThing(event));
  const heeded = isAnyHeeded ? portables : [];
  const worn = portables.filter(({ wearable }) => wearable && names.flags.has(wearable.flag));
  const pinnable = new Set([...pins.flatMap((pin) => pin.things), ...worn]);
  const barred = among(exits.flatMap(({ without = [] }) => without));
  const asked = joined(...exits.map(readBy), ...actions.map(({ use }) => readBy(use))).things;
  const lights = darkRooms.size > 0 ? portables.filter(({ light }) => light) : [];
  return {
    story,
    names,
    actions,
    portables,
    rivals: new Set([...actions.flatMap((action) => action.rivals), ...barred, ...heeded]),
    gear: [...new Set([...among(asked), ...lights, ...heeded, ...pinnable])],
    darkRooms,
    fleeting: new Set(rulesIn(story).flatMap(({ clears = [] }) => clears)),
    movable,
    pins,
    pinnable,
  };
}

function actionOf(story: Story, movable: ReadonlySet<string>, thing: Thing, use: Use): Action {
  const named = (ids: readonly string[]): Thing[] => ids.map((id) => byId(story.things, id));
  const needs = [...new Set([thing, ...named([...partnersOf(use), ...(use.carrying ?? [])])])];
  const earlier = thing.uses
    .slice(0, thing.uses.indexOf(use))
    .filter(({ topic }) => topic === use.topic);
  const rivals = [
    ...named([use, ...earlier].flatMap(({ without = [] }) => without)),
    ...named(earlier.flatMap(({ carrying = [] }) => carrying)).filter(
      ({ id }) => !use.carrying?.includes(id),
    ),
    ...named(earlier.flatMap(partnersOf)).filter((one) => !needs.includes(one)),
  ].filter((one) => one.kind === 'portable');
  const rooms = needs
    .filter(
      ({ id, kind, in: homes }) => kind !== 'portable' && homes.length > 0 && !movable.has(id),
    )
    .reduce((left, one) => one.in.filter((room) => left?.includes(room) ?? true), use.in);
  return { thing, use, needs, rivals: [...new Set(rivals)], rooms };
}

/** An event of taking or dropping, whatever the thing. */
export function isAboutAnyThing({ triggers, thing }: StoryEvent): boolean {
  return thing === undefined && triggers.some((one) => one === 'take' || one === 'drop');
}

/** False only if a use or an event can never make a difference again. */
export function isLive({ story, fleeting }: Rules, rule: Rule | StoryEvent, state: State): boolean {
  const lasts = (flag: string): boolean => !fleeting.has(flag);
  if (rule.unless?.some((flag) => lasts(flag) && state.flags.includes(flag))) return false;
  if ('thing' in rule && rule.thing !== undefined && isSpent(rule.thing, state)) return false;
  const { sets = [], clears, adds, resets, moves, sends } = rule;
  const isOnce = sets.every(lasts) && (clears ?? adds ?? resets ?? moves ?? sends) === undefined;
  const dropsOut = hasEffect(rule) && (!('when' in rule) || rule.when === 'after');
  return !(isOnce && dropsOut) || changesSomething(story, rule, state);
}

/** Whether moving it could bring an event about, change the light, or take off what is worn. */
export function isPinned(rules: Rules, thing: Thing, state: State): boolean {
  if (!rules.pinnable.has(thing)) return false;
  return (
    (isWorn(thing, state) && rules.names.flags.has(thing.wearable?.flag ?? '')) ||
    rules.pins.some(({ rule, things }) => things.includes(thing) && isLive(rules, rule, state))
  );
}

/** Until it has been taken once, a thing in a dark room needs a light. */
export function isUnfound({ darkRooms }: Rules, thing: Thing, state: State): boolean {
  return darkRooms.has(thing.in[0] ?? '') && !hasMoved(thing.id, state);
}

/** Whether the player can put it anywhere within a zone, and nothing else comes of that. */
export function isLoose(rules: Rules, thing: Thing, state: State): boolean {
  return (
    thing.kind === 'portable' && !isUnfound(rules, thing, state) && !isPinned(rules, thing, state)
  );
}

/** A loose thing that it can never hurt to carry. */
export function isPlain(rules: Rules, thing: Thing, state: State): boolean {
  return !rules.rivals.has(thing) && isLoose(rules, thing, state);
}

/** A portable thing that it never helps to drop. */
export function isAlwaysPlain({ rivals, pinnable }: Rules, thing: Thing): boolean {
  return !rivals.has(thing) && !pinnable.has(thing);
}

/** The portable thing that a command takes or drops. */
export function handledBy({ portables }: Rules, command: Command): Thing | undefined {
  const isHandling = command.verb === 'take' || command.verb === 'drop';
  return isHandling ? portables.find(({ id }) => id === command.thing) : undefined;
}

export function canWinByThreat({ things, endings }: Story): boolean {
  const ends = things.flatMap(({ threat }) => (threat ? [threat.onPassing, threat.onStaying] : []));
  return ends.some((id) => byId(endings, id).outcome === 'won');
}
