import { note } from '../world/paragraph';
import type { Story } from '../world/story';
import { playLine } from './play-line';
import { append, restart, type Session } from './session';

export const MAX_LINE_LENGTH = 500;

export function submit(story: Story, session: Session, typed: string): Session {
  const line = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (line.length > MAX_LINE_LENGTH) {
    const refusal = note(`That is too long. Keep a line to ${MAX_LINE_LENGTH} characters.`);
    return append(session, `${line.slice(0, MAX_LINE_LENGTH)}…`, [refusal]);
  }
  const { play, paragraphs, request } = playLine(story, session, line);
  if (request === 'restart') return restart(story, { ...session, ...play });
  const next = append({ ...session, ...play }, line, paragraphs);
  return request ? { ...next, request } : next;
}
