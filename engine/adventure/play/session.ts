import { type Control, NO_MEMORY } from '../parser/intent';
import { describeRoom } from '../world/describe';
import { note, type Paragraph, paragraphsOf } from '../world/paragraph';
import { startState } from '../world/state';
import type { Story } from '../world/story';
import { type Play, playLine, type Step } from './play-line';

/** A typed line and its reply. A game's opening has no line, and nor has a note from the host. */
export interface Entry {
  readonly id: number;
  readonly typed: string | null;
  readonly paragraphs: readonly Paragraph[];
}

export interface Session extends Play {
  /** The story's id. */
  readonly story: string;
  readonly seed: string;
  readonly transcript: readonly Entry[];
  /** What the last line asked of the host. */
  readonly request?: Exclude<Control, 'undo' | 'restart'>;
}

/** How many restarts `undo` can go back through. */
export const MAX_LEFT_GAMES = 20;
export const MAX_LINE_LENGTH = 500;

export function startSession(story: Story, seed: string): Session {
  return begin(story, { seed, history: [], transcript: [] });
}

export function submit(story: Story, session: Session, typed: string): Session {
  return submitWithSteps(story, session, typed).session;
}

/** For a host that counts what each line does. */
export function submitWithSteps(
  story: Story,
  session: Session,
  typed: string,
): { session: Session; steps: readonly Step[] } {
  const line = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (line.length > MAX_LINE_LENGTH) {
    const refusal = note(`That is too long. Keep a line to ${MAX_LINE_LENGTH} characters.`);
    return { session: append(session, `${line.slice(0, MAX_LINE_LENGTH)}…`, [refusal]), steps: [] };
  }
  const { play, paragraphs, request, steps = [] } = playLine(story, session, line);
  if (request === 'restart') return { session: restart(story, { ...session, ...play }), steps };
  const next = append({ ...session, ...play }, line, paragraphs);
  return { session: request ? { ...next, request } : next, steps };
}

/** Lets the host say something in the game's own voice, such as its answer to a request. */
export function withNote(session: Session, text: string): Session {
  return append(session, null, paragraphsOf(text, 'note'));
}

/** The transcript since the latest restart, from that game's opening on. */
export function latestGame({ transcript }: Session): readonly Entry[] {
  return transcript.slice(Math.max(0, transcript.map(isOpening).lastIndexOf(true)));
}

/** The line to show above an entry. Only a restart leads to a second opening. */
export function lineOf(entry: Entry): string | null {
  return entry.id > 0 && isOpening(entry) ? 'restart' : entry.typed;
}

function isOpening({ typed, paragraphs: [first] }: Entry): boolean {
  return typed === null && first !== undefined && first.kind !== 'note';
}

/** The game that is left stays in the history, after those left before, so `undo` brings it back. */
function restart(story: Story, session: Session): Session {
  const { state, history } = session;
  const left = state.turns === 0 ? history : [...history, state];
  const starts = left.flatMap(({ turns }, at) => (turns === 0 ? [at] : []));
  return begin(story, { ...session, history: left.slice(starts.at(-MAX_LEFT_GAMES) ?? 0) });
}

function begin(story: Story, before: Pick<Session, 'seed' | 'history' | 'transcript'>): Session {
  const { seed, history } = before;
  const state = startState(story);
  const paragraphs = [
    ...paragraphsOf(story.intro),
    ...paragraphsOf(story.author && `A story by ${story.author}.`, 'note'),
    ...describeRoom(story, state),
  ];
  if (history.length > 0) paragraphs.push(note('To return to the game that you left, “undo”.'));
  const transcript = [...before.transcript, { id: nextId(before), typed: null, paragraphs }];
  return { story: story.id, seed, state, history, memory: NO_MEMORY, transcript };
}

export function append(
  session: Session,
  typed: string | null,
  paragraphs: readonly Paragraph[],
): Session {
  const { story, seed, state, history, memory } = session;
  const transcript = [...session.transcript, { id: nextId(session), typed, paragraphs }];
  return { story, seed, state, history, memory, transcript };
}

function nextId({ transcript }: Pick<Session, 'transcript'>): number {
  return (transcript.at(-1)?.id ?? -1) + 1;
}

/** A transcript as plain text, with the prompt that the console uses. */
export function transcriptText(title: string, entries: readonly Entry[]): string {
  const blocks = entries.flatMap((entry) => {
    const line = lineOf(entry);
    return [...(line === null ? [] : [`> ${line}`]), ...entry.paragraphs.map(({ text }) => text)];
  });
  return `${[title, ...blocks].join('\n\n')}\n`;
}
