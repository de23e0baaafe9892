// When what the story does in a turn should cut a line of several commands short.

import type { Command } from '../world/commands';
import { describeMoves } from '../world/describe';
import type { State } from '../world/state';
import { advance } from '../world/step';
import { isClock, type Story } from '../world/story';

export interface News {
  readonly isInterrupting: boolean;
  /** What the turn's clocks said. The same again on the next turn is only their ticking. */
  readonly heard: readonly string[];
}

export function newsOf(
  story: Story,
  before: State,
  command: Command,
  heard: readonly string[] = [],
): News {
  const turn = advance(story, before, command);
  if (!turn.ok) return { isInterrupting: true, heard };
  const { state, rules } = turn.value;
  const events = story.events?.filter((event) => rules.includes(event)) ?? [];
  const told = events.map((event) => {
    const moved = Object.keys(event.moves ?? {});
    const text = event.text ?? describeMoves(story, moved, { ...before, room: state.room }, state);
    return { text, isTick: isClock(event) };
  });
  return {
    isInterrupting:
      rules.some(({ sends }) => sends !== undefined) ||
      events.some(({ when }) => when !== 'after') ||
      told.some(({ text, isTick }) => text !== '' && !(isTick && heard.includes(text))),
    heard: told.filter(({ isTick }) => isTick).map(({ text }) => text),
  };
}
