// Which events a moment of play calls for, and what comes of them.

import type { Command, Outcome, Telling } from './commands';
import { describeMoves } from './describe';
import { applyEffects, changesSomething, hasEffect } from './effects';
import { paragraphsOf } from './paragraph';
import { isDark, isInReach, type State } from './state';
import { byId, type Story, type StoryEvent, type Trigger } from './story';
import { fits } from './use';

/** A trigger, with the things that its command names. */
export interface Occasion {
  readonly trigger: Trigger;
  readonly thing?: string;
  readonly into?: string;
}

export function occasionOf(command: Command): Occasion {
  if (command.verb === 'go') return { trigger: command.direction };
  if (command.verb === 'answer' || command.verb === 'wait') return { trigger: 'use' };
  return { ...command, trigger: command.verb };
}

export function eventsFor(
  story: Story,
  state: State,
  when: StoryEvent['when'],
  occasion: Occasion,
): StoryEvent[] {
  return (story.events ?? []).filter(
    (event) => event.when === when && isDue(story, event, state, occasion),
  );
}

function isDue(
  story: Story,
  event: StoryEvent,
  state: State,
  { trigger, thing, into }: Occasion,
): boolean {
  return (
    event.triggers.includes(trigger) &&
    (event.thing === undefined ||
      (event.thing === thing && isInReach(story, byId(story.things, thing), state))) &&
    (event.on === undefined || event.on === into) &&
    fits(story, event, state) &&
    (event.dark === undefined || event.dark === isDark(story, state))
  );
}

/** The events of an arrival or of a turn's end, each judged once those before it have happened. */
export function withMoment(story: Story, start: Outcome, trigger: 'enter' | 'turn'): Outcome {
  return (story.events ?? []).reduce((outcome, event) => {
    const { state } = outcome;
    const hasLeft = trigger === 'enter' && state.room !== start.state.room;
    return !hasLeft && isDue(story, event, state, { trigger })
      ? withEvents(story, outcome, [event])
      : outcome;
  }, start);
}

/** Each event happens in turn, unless the story has ended or it has nothing left to change. */
export function withEvents(story: Story, start: Outcome, events: readonly StoryEvent[]): Outcome {
  return events.reduce((outcome, event) => {
    const isSpentOut = hasEffect(event) && !changesSomething(story, event, outcome.state);
    return outcome.state.ending !== null || isSpentOut ? outcome : withEvent(story, outcome, event);
  }, start);
}

export function withEvent(story: Story, outcome: Outcome, event: StoryEvent): Outcome {
  const before = outcome.state;
  const state = applyEffects(story, event, before);
  const tell: Telling = () =>
    paragraphsOf(event.text ?? describeMoves(story, Object.keys(event.moves ?? {}), before, state));
  return { state, told: [...outcome.told, tell], rules: [...outcome.rules, event] };
}
