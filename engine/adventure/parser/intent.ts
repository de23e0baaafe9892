import type { Look } from '../world/looks';
import type { Command } from '../world/commands';
import type { Thing } from '../world/story';

export type Control = 'undo' | 'hint' | 'restart' | 'quit' | 'save' | 'restore';

/** What the parser has asked, and the words that the answer completes. */
export interface Question {
  readonly words: readonly string[];
  /** The things to choose from, in the order asked, and those settled by earlier answers. */
  readonly choices?: readonly string[];
  readonly chosen?: readonly string[];
}

/** What a clause comes to. Only `commands` and `control` can change the game. */
export type Intent =
  | { readonly kind: 'commands'; readonly commands: readonly Command[] }
  | { readonly kind: 'control'; readonly control: Control }
  | { readonly kind: 'look'; readonly at: Look }
  | { readonly kind: 'sight' | 'reply'; readonly text: string }
  | { readonly kind: 'puzzled'; readonly text: string; readonly question?: Question };

export interface Meaning {
  readonly intent: Intent;
  /** What `it` will stand for next. */
  readonly about?: readonly Thing[];
}

/** What the parser keeps from one clause to the next. */
export interface Memory {
  /** The things that `it` and `them` stand for. */
  readonly mentioned: readonly string[];
  /** The things that have come into view since, which `it` may stand for instead. */
  readonly noticed?: readonly string[];
  /** The words that `again` stands for. */
  readonly last?: readonly string[];
  /** The last clause, if it was not understood, for `oops` to correct. */
  readonly failed?: readonly string[];
  readonly question?: Question;
}

export const NO_MEMORY: Memory = { mentioned: [] };

export function commands(...list: Command[]): Intent {
  return { kind: 'commands', commands: list };
}

/** Understood, but it does nothing. */
export function reply(text: string): Intent {
  return { kind: 'reply', text };
}

/** Changes nothing, and lets the rest of the line go on. */
export function sight(text: string): Intent {
  return { kind: 'sight', text };
}

export function puzzled(text: string, question?: Question): Intent {
  return { kind: 'puzzled', text, question };
}
