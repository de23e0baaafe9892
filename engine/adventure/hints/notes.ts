// Hints as they stand in a transcript.

import type { Entry } from '../play/session';

const HINT = 'Hint: ';

export function asHint(text: string): string {
  return HINT + text.replace(/\s+/g, ' ').trim();
}

export function hintsIn(entries: readonly Entry[]): string[] {
  return entries.flatMap(notesOf).filter((text) => text.startsWith(HINT));
}

export function notesOf({ paragraphs }: Entry): string[] {
  return paragraphs.filter(({ kind }) => kind === 'note').map(({ text }) => text);
}
