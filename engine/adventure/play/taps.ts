// What a tap on a thing offers. Each tap is a line for the parser, and between them they spell
// every command that can take a turn.

import { soleNameOf } from '../parser/namesakes';
import { eventAnswering } from '../parser/tries';
import { isSwitched, switchesOf } from '../parser/ways';
import { canWait, type Command, NOTHING } from '../world/commands';
import { hasEffect } from '../world/effects';
import { isCarried, isOpen, isWorn, type State, textOf } from '../world/state';
import { DIRECTIONS, type Story, type Thing, type Use } from '../world/story';
import { openTopics, openUses } from '../world/use';

export interface Tap {
  readonly label: string;
  /** Its accessible name, too. */
  readonly line: string;
  /** The label is only the name of something to ask about. */
  readonly isTopic?: boolean;
}

const HANDLING = [
  { verb: 'take', label: 'Take', blindly: 'Grab at the air', line: 'Take the air' },
  { verb: 'drop', label: 'Drop', blindly: 'Let go', line: 'Drop the air' },
  { verb: 'use', label: 'Use', blindly: 'Feel around', line: 'Touch the air' },
] as const;

/** Scenery that is someone, does something, or has something done to it, is listed from the first, so that its turning up tells nothing. */
export function isWorthATap(story: Story, thing: Thing, state: State): boolean {
  return (
    !!(thing.is ?? thing.topics ?? thing.surface ?? thing.container) ||
    thing.uses.some(hasEffect) ||
    story.things.some(({ uses }) => uses.some((use) => use.on === thing.id && hasEffect(use))) ||
    !!story.events?.some((event) => event.thing === thing.id && hasEffect(event)) ||
    /\bsays\b[^.]*[“"]/.test(textOf(thing.description, state) ?? '')
  );
}

export function tapsFor(story: Story, state: State, thing: Thing, atHand: readonly Thing[]): Tap[] {
  const name = soleNameOf(thing, atHand);
  const plain = (label: string): Tap => ({ label, line: `${label} ${name}` });
  const isHeld = isCarried(thing, state);
  const isShut = !!thing.container && !isOpen(thing, state) && thing.kind !== 'portable';
  const ways = waysOf(story, state, thing);
  // `Use` is offered whether or not it would work, unless other taps stand for all that it could do.
  const isOther = (use: Use): boolean =>
    !use.way && !use.topic && hasEffect(use) && !(isShut && opens(use, thing));
  const isUsable = thing.uses.some(isOther) || !(thing.topics ?? (isShut || ways.length > 0));
  const working = [...(isShut ? ['Open'] : []), ...ways];
  const using = isUsable ? ['Use'] : [];
  const usual = isHeld
    ? [...working, ...using, 'Examine', 'Drop']
    : [...(thing.kind === 'portable' ? ['Take'] : []), ...working, 'Examine', ...using];
  const answered = HANDLING.filter(({ verb }) => {
    const event = eventAnswering(story, state, { verb, thing: thing.id });
    return event?.thing === thing.id && hasEffect(event);
  });
  const holders = atHand.filter((one) => one !== thing && (one.surface ?? isOpen(one, state)));
  return [
    ...[...new Set([...usual, ...answered.map(({ label }) => label)])].map(plain),
    ...(isHeld ? holders : []).map((holder) => {
      const place = `${holder.surface ? 'on' : 'in'} ${soleNameOf(holder, atHand)}`;
      // `put` would spell a use of the two, and so never reach an event about leaving it there.
      const verb = story.events?.some(({ on }) => on === holder.id) ? 'Drop' : 'Put';
      return { label: `${verb} ${place}`, line: `${verb} ${name} ${place}` };
    }),
    ...openTopics(thing, state).map(({ name: label }) => ({
      label,
      line: `Ask ${name} about ${label}`,
      isTopic: true,
    })),
  ];
}

function opens({ sets }: Use, { container }: Thing): boolean {
  return !!container && !!sets?.includes(container.flag);
}

/** A switch is offered though it wouldn't work yet, since the reply may say what is missing. */
function waysOf(story: Story, state: State, thing: Thing): string[] {
  const turns = (['on', 'off'] as const).filter(
    (way) =>
      openUses(story, state, thing, { way }).some(hasEffect) ||
      (switchesOf(thing).some((use) => use.way === way) && !isSwitched(way, thing, state)),
  );
  const wearing = thing.wearable ? [isWorn(thing, state) ? 'Take off' : 'Wear'] : [];
  return [...wearing, ...turns.map((way) => `Turn ${way}`)];
}

/** Tries at nothing, where an event makes a turn of one and no button sets it off already. */
export function blindTaps(story: Story, state: State): Tap[] {
  const buttons = DIRECTIONS.map((direction): Command => ({ verb: 'go', direction }));
  if (canWait(story)) buttons.push({ verb: 'wait' });
  const covered = buttons.map((command) => eventAnswering(story, state, command));
  return HANDLING.flatMap(({ verb, blindly, line }) => {
    const event = eventAnswering(story, state, { verb, thing: NOTHING });
    return event && hasEffect(event) && !covered.includes(event) ? { label: blindly, line } : [];
  });
}
