// What a search can know of a story before it starts.

import { shutLockHere } from '../world/locks';
import { isAtHand, isCarried, type State } from '../world/state';
import { type Command, step } from '../world/step';
import { byId, DIRECTIONS, type Story, type Thing, type Use } from '../world/story';
import { hasEffect, partnersOf } from '../world/use';

/** A use that has an effect. */
export interface Action {
  readonly thing: Thing;
  readonly use: Use;
  /** All that must be at hand. */
  readonly needs: readonly Thing[];
  /** Portable things which, at hand, could make an earlier use of the thing happen instead. */
  readonly rivals: readonly Thing[];
}

export interface Rules {
  /** Without the scenery and the replies that no turn depends on, so that `step` is quick. */
  readonly story: Story;
  readonly actions: readonly Action[];
  readonly portables: readonly Thing[];
  readonly rivals: ReadonlySet<Thing>;
}

export function rulesOf(whole: Story): Rules {
  const acting = whole.things.map((thing) => ({ ...thing, uses: thing.uses.filter(hasEffect) }));
  const named = new Set(acting.flatMap(({ uses }) => uses.flatMap(thingsNamedBy)));
  const things = acting.filter(
    ({ id, kind, threat, uses }) =>
      kind === 'portable' || threat !== undefined || uses.length > 0 || named.has(id),
  );
  const rooms = whole.rooms.map((room) => ({ ...room, description: [] }));
  const portables = things.filter(({ kind }) => kind === 'portable');
  const actions = things.flatMap((thing) =>
    thing.uses.map((use, index): Action => {
      const needs = [...new Set([thing, ...partnersOf(use).map((id) => byId(things, id))])];
      const earlier = thing.uses.slice(0, index).flatMap(partnersOf);
      const rivals = portables.filter((one) => earlier.includes(one.id) && !needs.includes(one));
      return { thing, use, needs, rivals };
    }),
  );
  const rivals = new Set(actions.flatMap((action) => action.rivals));
  return { story: { ...whole, rooms, things }, actions, portables, rivals };
}

function thingsNamedBy(use: Use): string[] {
  return [partnersOf(use), use.spends ?? [], use.gives ?? [], use.reveals ?? []].flat();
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
    if (!isAtHand(thing, state)) continue;
    if (thing.uses.length > 0) commands.push({ verb: 'use', thing: thing.id });
    if (thing.kind !== 'portable') continue;
    commands.push({ verb: isCarried(thing, state) ? 'drop' : 'take', thing: thing.id });
  }
  for (const direction of DIRECTIONS) commands.push({ verb: 'go', direction });
  return commands;
}

export const CARRIED = '+';
export const SPENT = '-';
export const UNBORN = '?';

/** A room, or one of the three marks above. Of scenery in several rooms, the first. */
export function placeOf(thing: Thing, state: State): string {
  if (!Object.hasOwn(state.moved, thing.id)) return thing.in[0] ?? UNBORN;
  return state.moved[thing.id] ?? (isCarried(thing, state) ? CARRIED : SPENT);
}

/** Equal for two states exactly when the same commands do the same in both. */
export function exactKey({ things }: Story, state: State): string {
  if (state.ending !== null) return state.ending;
  const places = things.map((thing) => placeOf(thing, state));
  return [state.room, state.clock, ...places, ...[...state.flags].sort()].join(' ');
}
