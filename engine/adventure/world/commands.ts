// The seven commands, before any event or threat has had its say.

import { fail, ok, type Result } from '../../result';
import { describeContents, describeExits, describeTopics, replyTo, the } from './describe';
import { applyEffects, carrying, entering, hasEffect, placed } from './effects';
import { describeLock, opensTo, shutLockHere } from './locks';
import { type Paragraph, paragraphsOf } from './paragraph';
import { guardOf, holds, isAtHand, isCarried, isOpen, isUnseen, type State } from './state';
import {
  byId,
  type Direction,
  DIRECTION_NAMES,
  hasId,
  isClock,
  type Rule,
  type Story,
  type Thing,
} from './story';
import { type Manner, openUses, partnersOf } from './use';

export type Command =
  | { readonly verb: 'go'; readonly direction: Direction }
  | { readonly verb: 'take'; readonly thing: string }
  | { readonly verb: 'drop'; readonly thing: string; readonly into?: string }
  | ({ readonly verb: 'use'; readonly thing: string } & Manner)
  /** `u WORD`, at a word lock. */
  | { readonly verb: 'answer'; readonly word: string }
  /** `u` with nothing to use, whose failure has an effect in a story with a clock: a turn passes. */
  | { readonly verb: 'wait' };

/** The thing of a try that can only fail, such as groping in the dark. An event may still answer it. */
export const NOTHING = '';

/** Words that are made only if someone reads them, which a search never does. */
export type Telling = () => readonly Paragraph[];

export interface Outcome {
  readonly state: State;
  readonly told: readonly Telling[];
  /** The uses and events that have happened. */
  readonly rules: readonly Rule[];
}

export const NO_LOCK = 'Nothing here asks for a word or a code.';
export const TOO_DARK = 'It is too dark to find that. You need a light.';

export function act(story: Story, state: State, command: Command): Result<Outcome> {
  if (command.verb === 'go') return go(story, state, command.direction);
  if (command.verb === 'answer') return answer(story, state, command.word);
  if (command.verb === 'wait') return wait(story, state);
  const thing = hasId(story.things, command.thing) && byId(story.things, command.thing);
  if (!thing || !isAtHand(thing, state)) return fail('That is not here.');
  if (isUnseen(story, thing, state)) return fail(TOO_DARK);
  if (command.verb === 'take') return take(story, state, thing);
  if (command.verb === 'use') return use(story, state, thing, command);
  return drop(story, state, thing, command.into);
}

function done(state: State, text?: string): Result<Outcome> {
  return ok({ state, told: [() => paragraphsOf(text)], rules: [] });
}

function go(story: Story, state: State, direction: Direction): Result<Outcome> {
  const guard = guardOf(story, state, direction);
  if (guard?.threat) return done({ ...state, ending: guard.threat.onPassing });
  const exit = byId(story.rooms, state.room).exits[direction];
  if (!exit?.to || !holds(exit, state)) {
    const side = DIRECTION_NAMES[direction];
    return fail(exit?.refusal ?? `There is no way ${side}. ${describeExits(story, state)}`);
  }
  const lock = exit.lock && shutLockHere(story, state);
  return lock ? fail(describeLock(lock)) : done(entering(state, exit.to), exit.text);
}

function take(story: Story, state: State, thing: Thing): Result<Outcome> {
  if (isCarried(thing, state)) return fail(`You already have ${the(thing)}.`);
  if (thing.kind !== 'portable') {
    return fail(replyTo(['take'], thing, state) ?? `You can’t carry ${the(thing)}.`);
  }
  return done(carrying(story, state, thing.id), 'Taken.');
}

function drop(story: Story, state: State, thing: Thing, into?: string): Result<Outcome> {
  const holder = into === undefined ? undefined : byId(story.things, into);
  if (holder && !isAtHand(holder, state)) return fail('That is not here.');
  if (holder && isUnseen(story, holder, state)) return fail(TOO_DARK);
  if (holder && !holder.surface && !isOpen(holder, state))
    return fail(`You would have to open ${the(holder)} first.`);
  if (!isCarried(thing, state)) return fail(`You aren’t carrying ${the(thing)}.`);
  const dropped = placed(story, state, thing.id, state.room);
  if (!holder) return done(dropped, 'Dropped.');
  const text = `You put ${the(thing)} ${holder.surface ? 'on' : 'in'} ${the(holder)}.`;
  return done(withInside(dropped, [thing.id], holder), text);
}

function withInside(state: State, things: readonly string[], { id }: Thing): State {
  const added = Object.fromEntries(things.map((thing) => [thing, id]));
  return { ...state, inside: { ...state.inside, ...added } };
}

function use(story: Story, state: State, thing: Thing, manner: Manner): Result<Outcome> {
  const [chosen] = openUses(story, state, thing, manner);
  if (chosen && partnersOf(chosen).some((id) => isUnseen(story, byId(story.things, id), state))) {
    return fail(TOO_DARK);
  }
  if (!chosen || !hasEffect(chosen))
    return fail(chosen?.text ?? describeNoUse(story, state, thing, manner.topic));
  const next = applyEffects(story, chosen, state);
  const opened = story.things.find((one) => isOpen(one, next) && !isOpen(one, state));
  const filled = opened ? withInside(next, chosen.reveals ?? [], opened) : next;
  const tell: Telling = () => [
    ...paragraphsOf(chosen.text),
    ...paragraphsOf(opened && describeContents(story, opened, filled)),
  ];
  return ok({ state: filled, told: [tell], rules: [chosen] });
}

/** An answer that has done its work is only said again. */
function describeNoUse(story: Story, state: State, thing: Thing, topic?: string): string {
  if (topic !== undefined) {
    const said = thing.uses.find((one) => one.topic === topic && holds(one, state));
    return said?.text ?? `You learn nothing about that from ${the(thing)} just now.`;
  }
  const own = replyTo(['use'], thing, state) ?? describeTopics(thing, state);
  if (own === undefined && isOpen(thing, state)) return describeContents(story, thing, state);
  return own ?? `You find no use for ${the(thing)} here.`;
}

function answer(story: Story, state: State, word: string): Result<Outcome> {
  const lock = shutLockHere(story, state);
  if (!lock) return fail(NO_LOCK);
  if (!opensTo(lock, word)) return fail('The lock stays shut.');
  return done({ ...state, flags: [...state.flags, lock.flag] }, lock.opens);
}

export function canWait({ events }: Story): boolean {
  return !!events?.some(isClock);
}

function wait(story: Story, state: State): Result<Outcome> {
  return canWait(story) ? done(state, 'Time passes.') : fail('Time passes only when you act.');
}
