import { randomUUID } from 'node:crypto';
import {
  type Paragraph,
  type Session,
  startSession,
  submit,
  withNote,
} from '@engine/adventure/session';
import type { Status } from '@engine/adventure/state';
import type { Story } from '@engine/adventure/story';
import { viewOf } from '@engine/adventure/view';
import { FIRST_STORY } from '@engine/site';
import { findStory } from '../content/stories';
import type { Context } from '../context';
import { Dialogue } from '../terminal/dialogue';
import type { Style } from '../terminal/printer';
import { wrap } from '../terminal/wrap';

export interface AdventureOptions {
  readonly world?: string;
  readonly seed?: string;
}

const PROMPT = '> ';
/** Longer lines are tiring to read, however wide the terminal is. */
const MAX_COLUMNS = 80;
const NO_HINTS = 'This story has no hints. Try look, map or help, and examine what you find.';
const AFTER_DEATH = 'You can undo that move, restart or quit.';

const STYLES: Record<Paragraph['kind'], Style | undefined> = {
  room: 'strong',
  text: undefined,
  note: 'faint',
  warning: 'notice',
  ending: 'strong',
  map: undefined,
};

export async function playAdventure(options: AdventureOptions, context: Context): Promise<void> {
  const story = await findStory(options.world ?? FIRST_STORY, context.packageFolder);
  await Dialogue.hold(context, (dialogue) => tell(dialogue, story, options.seed || randomUUID()));
}

async function tell(dialogue: Dialogue, story: Story, seed: string): Promise<void> {
  let session = startSession(story, seed);
  show(dialogue, [{ kind: 'room', text: story.title }]);
  show(dialogue, saidAfter(undefined, session));
  const status = ({ state }: Session): Status => viewOf(story, state).status;
  while (status(session) !== 'won' && session.request !== 'quit') {
    const typed = await dialogue.ask(PROMPT);
    if (typed === undefined) return;
    const before = session;
    session = submit(story, session, typed);
    if (session.request === 'hint') session = withNote(session, NO_HINTS);
    const hasDied = status(before) === 'playing' && status(session) === 'lost';
    if (hasDied) session = withNote(session, AFTER_DEATH);
    show(dialogue, saidAfter(before, session));
  }
}

function saidAfter(before: Session | undefined, { transcript }: Session): Paragraph[] {
  const lastShown = before?.transcript.at(-1)?.id ?? -1;
  return transcript.filter(({ id }) => id > lastShown).flatMap(({ paragraphs }) => paragraphs);
}

function show(dialogue: Dialogue, paragraphs: readonly Paragraph[]): void {
  const width = dialogue.columns ? Math.min(dialogue.columns - 1, MAX_COLUMNS) : Infinity;
  paragraphs.forEach(({ kind, text }, index) => {
    for (const line of wrap(text, kind === 'map' ? Infinity : width)) {
      // Scripts find the turns by the prompt, so no other line may look like one.
      dialogue.say(line.startsWith(PROMPT.trim()) ? ` ${line}` : line, STYLES[kind]);
    }
    const isHeading = kind === 'room' && index < paragraphs.length - 1;
    if (!isHeading) dialogue.say();
  });
}
