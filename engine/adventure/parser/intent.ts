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

interface Answer {
  readonly text: string;
  /** The player tried to act, so an event of the story may answer in its place. */
  readonly isTry?: boolean;
}

/** What a clause comes to. Only `commands` and `control` can change the game. */
export type Intent =
  | {
      readonly kind: 'commands';
      readonly commands: readonly Command[];
      /** The parser's own words for a try that fails, should the event that answers it have none. */
      readonly refusal?: string;
    }
  | { readonly kind: 'control'; readonly control: Control }
  | { readonly kind: 'look'; readonly at: Look }
  | (Answer & { readonly kind: 'sight' | 'reply' })
  | (Answer & { readonly kind: 'puzzled'; readonly question?: Question });

export interface Meaning {
  readonly intent: Intent;
  /** What `it` will stand for next. */
  readonly about?: readonly Thing[];
  /** The kind of command that the clause is nearest to. A look or a control is near none. */
  readonly tries?: 'go' | 'take' | 'drop' | 'use';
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
  /** What the story's clocks said on the last turn. */
  readonly heard?: readonly string[];
}

export const NO_MEMORY: Memory = { mentioned: [] };

export function commands(...list: Command[]): Intent {
  return { kind: 'commands', commands: list };
}

/** Understood, but it does nothing. */
export function reply(text: string): Intent {
  return { kind: 'reply', text, isTry: true };
}

/** Advice, given before anything has been tried. */
export function advice(text: string): Intent {
  return { kind: 'reply', text };
}

/** A try at what is so already, which lets the rest of the line go on. */
export function already(text: string): Intent {
  return { kind: 'sight', text, isTry: true };
}

/** Changes nothing, and lets the rest of the line go on. */
export function sight(text: string): Intent {
  return { kind: 'sight', text };
}

export function puzzled(text: string, question?: Question): Intent {
  return { kind: 'puzzled', text, question };
}
