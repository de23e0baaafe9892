// What a search can know of a story before it starts.

import { hasMoved, type State } from '../world/state';
import { type Condition, byId, type Story, type Thing, type Use } from '../world/story';
import { hasEffect } from '../world/effects';
import { partnersOf } from '../world/use';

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

export function canWinByThreat({ things, endings }: Story): boolean {
  const ends = things.flatMap(({ threat }) => (threat ? [threat.onPassing, threat.onStaying] : []));
  return ends.some((id) => byId(endings, id).outcome === 'won');
}
