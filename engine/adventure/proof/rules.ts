// What a search can know of a story before it starts.

import { shutLockHere } from '../world/locks';
import { hasMoved, isUnseen, isAtHand, isCarried, type State } from '../world/state';
import { type Command, step } from '../world/step';
import { type Condition, byId, DIRECTIONS, type Story, type Thing, type Use } from '../world/story';
import { hasEffect, partnersOf } from '../world/use';

/** A use that has an effect. */
export interface Action {
  readonly thing: Thing;
  readonly use: Use;
  /** All that must be at hand. */
  readonly needs: readonly Thing[];
  /** Portable things which, at hand or carried, could stop it or let an earlier use happen instead. */
  readonly rivals: readonly Thing[];
}

export interface Rules {
  /** Without the scenery and the replies that no turn depends on, so that `step` is quick. */
  readonly story: Story;
  readonly actions: readonly Action[];
  readonly portables: readonly Thing[];
  readonly rivals: ReadonlySet<Thing>;
  /** Portable things that count with no use: lights, and those that a condition asks about. */
  readonly gear: readonly Thing[];
  readonly darkRooms: ReadonlySet<string>;
}

export function rulesOf(whole: Story): Rules {
  const acting = whole.things.map((thing) => ({ ...thing, uses: thing.uses.filter(hasEffect) }));
  const named = new Set(acting.flatMap(({ uses }) => uses.flatMap(thingsNamedBy)));
  const things = acting.filter(
    ({ id, kind, threat, light, uses }) =>
      kind === 'portable' || (threat ?? light) !== undefined || uses.length > 0 || named.has(id),
  );
  const rooms = whole.rooms.map((room) => ({ ...room, description: [] }));
  const portables = things.filter(({ kind }) => kind === 'portable');
  const actions = things.flatMap((thing) =>
    thing.uses.map((use, index): Action => {
      const ids = [...partnersOf(use), ...(use.carrying ?? [])];
      const needs = [...new Set([thing, ...ids.map((id) => byId(things, id))])];
      const earlier = thing.uses.slice(0, index).filter(({ topic }) => topic === use.topic);
      const partners = earlier.flatMap(partnersOf);
      const asked = [...earlier.flatMap(thingsAskedAbout), ...(use.without ?? [])];
      const rivals = portables.filter(
        (one) => asked.includes(one.id) || (partners.includes(one.id) && !needs.includes(one)),
      );
      return { thing, use, needs, rivals };
    }),
  );
  const exits = rooms.flatMap((room) => Object.values(room.exits));
  const barred = portables.filter(({ id }) => exits.some(({ without }) => without?.includes(id)));
  const rivals = new Set([...actions.flatMap((action) => action.rivals), ...barred]);
  const darkRooms = new Set(rooms.flatMap(({ id, dark }) => (dark === undefined ? [] : id)));
  const asked = [...exits, ...actions.map(({ use }) => use)].flatMap(thingsAskedAbout);
  const gear = portables.filter(
    ({ id, light }) => asked.includes(id) || (light && darkRooms.size > 0),
  );
  return { story: { ...whole, rooms, things }, actions, portables, rivals, gear, darkRooms };
}

export function thingsAskedAbout({ carrying = [], without = [] }: Condition): string[] {
  return [...carrying, ...without];
}

/** Until it has been taken once, a thing in a dark room needs a light, and is as good as fixed. */
export function isUnfound({ darkRooms }: Rules, thing: Thing, state: State): boolean {
  return darkRooms.has(thing.in[0] ?? '') && !hasMoved(thing.id, state);
}

function thingsNamedBy(use: Use): string[] {
  return [
    partnersOf(use),
    thingsAskedAbout(use),
    use.spends ?? [],
    use.gives ?? [],
    use.reveals ?? [],
  ].flat();
}

/** The state after a command, unless it is refused. */
export function after(story: Story, state: State, command: Command): State | undefined {
  const turn = step(story, state, command);
  return turn.ok ? turn.value.state : undefined;
}

/** Every command that might take a turn here. */
export function commandsAt(story: Story, state: State): Command[] {
  const lock = shutLockHere(story, state);
  const commands: Command[] = lock ? [{ verb: 'answer', word: lock.word }] : [];
  for (const thing of story.things) {
    if (!isAtHand(thing, state) || isUnseen(story, thing, state)) continue;
    for (const topic of new Set(thing.uses.map((use) => use.topic)))
      commands.push({ verb: 'use', thing: thing.id, topic });
    if (thing.kind !== 'portable') continue;
    commands.push({ verb: isCarried(thing, state) ? 'drop' : 'take', thing: thing.id });
  }
  for (const direction of DIRECTIONS) commands.push({ verb: 'go', direction });
  return commands;
}

export const CARRIED = '+';
export const SPENT = '-';
export const UNBORN = '?';
/** Tells a thing that was put back in a dark room from one that has yet to be found there. */
const FOUND = '!';

/** A room, or one of the three marks above. Of scenery in several rooms, the first. */
export function placeOf(thing: Thing, state: State): string {
  if (!Object.hasOwn(state.moved, thing.id)) return thing.in[0] ?? UNBORN;
  return state.moved[thing.id] ?? (isCarried(thing, state) ? CARRIED : SPENT);
}

/** Equal for two states exactly when the same commands do the same in both. */
export function exactKey({ rooms, things }: Story, state: State): string {
  if (state.ending !== null) return state.ending;
  const isInTheDark = (thing: Thing): boolean =>
    rooms.some(({ id, dark }) => dark && id === thing.in[0]);
  const places = things.map(
    (thing) =>
      placeOf(thing, state) +
      (state.moved[thing.id] === thing.in[0] && isInTheDark(thing) ? FOUND : ''),
  );
  return [state.room, state.clock, ...places, ...[...state.flags].sort()].join(' ');
}

export function canWinByThreat({ things, endings }: Story): boolean {
  const ends = things.flatMap(({ threat }) => (threat ? [threat.onPassing, threat.onStaying] : []));
  return ends.some((id) => byId(endings, id).outcome === 'won');
}
