import { effect, inject } from '@angular/core';
import { type Entry, lineOf } from '@engine/adventure/play/session';
import { Announcer } from '../../ui/announcer';

/** Where the newest reply starts. A hint or a warning follows its command as an entry of its own. */
export function newestReplyAt(entries: readonly Entry[]): number {
  return Math.max(
    0,
    entries.findLastIndex((entry) => lineOf(entry) !== null),
  );
}

/** Says each reply once. A player who comes back hears where they are, and the last reply. */
export function announceReplies(transcript: () => readonly Entry[]): void {
  const announcer = inject(Announcer);
  let lastSaid: number | undefined;
  effect(() => {
    const entries = transcript();
    const newest = entries.at(-1)?.id;
    if (newest !== undefined && newest !== lastSaid) {
      const from = lastSaid !== undefined && lastSaid < newest ? lastSaid + 1 : 0;
      const reply = entries.slice(newestReplyAt(entries)).filter(({ id }) => id >= from);
      const said = reply.flatMap(({ paragraphs }) => paragraphs);
      const room =
        from === 0 &&
        entries.flatMap(({ paragraphs }) => paragraphs).findLast(({ kind }) => kind === 'room');
      if (room && !said.includes(room)) said.unshift(room);
      announcer.say(said.map(({ text }) => text).join('\n'), 'en');
    }
    lastSaid = newest;
  });
}
