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
  { trigger, thing, into }: Occasion,
): StoryEvent[] {
  const isNamed = (id: string): boolean =>
    id === thing && isInReach(story, byId(story.things, id), state);
  return (story.events ?? []).filter(
    (event) =>
      event.when === when &&
      event.triggers.includes(trigger) &&
      (event.thing === undefined || isNamed(event.thing)) &&
      (event.on === undefined || event.on === into) &&
      fits(story, event, state) &&
      (event.dark === undefined || event.dark === isDark(story, state)),
  );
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
