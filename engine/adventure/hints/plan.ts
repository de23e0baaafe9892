import type { Command } from '../step';

/** The next thing to achieve: a use, a word lock, or a step that can't be walked back. */
export interface Goal {
  readonly room: string;
  readonly command: Command;
  /** Of a use: its place among those of its thing that have an effect. */
  readonly use?: number;
}

export type Plan =
  | { readonly kind: 'go on'; readonly goal: Goal; readonly next: Command }
  | { readonly kind: 'won' | 'lost' | 'dead end' | 'unknown' };
