import { randomUUID } from 'node:crypto';
import { type Session, startSession, submit } from '@engine/adventure/play/session';
import { describeRoom } from '@engine/adventure/world/describe';
import { note, type Paragraph } from '@engine/adventure/world/paragraph';
import { statusOf } from '@engine/adventure/world/state';
import type { Story } from '@engine/adventure/world/story';
import { FIRST_STORY } from '@engine/site';
import { lockWordDraw } from '../content/lock-words';
import { findNextWorld, findStory } from '../content/stories';
import type { Context } from '../terminal/context';
import { Dialogue } from '../terminal/dialogue';
import { messageOf } from '../terminal/failure';
import type { Style } from '../terminal/printer';
import { wrap } from '../terminal/wrap';
import { AdventureGuide } from './adventure-guide';
import { restoreGame, saveGame } from './adventure-saves';

export interface AdventureOptions {
  readonly world?: string;
  readonly encoding?: string;
  readonly seed?: string;
  readonly save?: string;
  readonly resume?: boolean;
}

const PROMPT = '> ';
/** Longer lines are tiring to read, however wide the terminal is. */
const MAX_COLUMNS = 80;

const STYLES: Record<Paragraph['kind'], Style | undefined> = {
  room: 'strong',
  text: undefined,
  note: 'faint',
  warning: 'notice',
  ending: 'strong',
  map: undefined,
};

export async function playAdventure(options: AdventureOptions, context: Context): Promise<void> {
  const world = options.world ?? FIRST_STORY;
  const story = await findStory(world, context.packageFolder, options.encoding);
  const withWords = lockWordDraw(story, context.packageFolder);
  const nextWorld = await findNextWorld(story, world, context.packageFolder);
  const file = options.save ?? `${story.id}.save.json`;
  const resumed = options.resume ? await restoreGame(file, story) : undefined;

  await Dialogue.run(context, async (dialogue) => {
    const guide = new AdventureGuide(story, dialogue);
    let session = withWords(resumed ?? startSession(story, options.seed || randomUUID()));
    show(dialogue, [{ kind: 'room', text: story.title }]);
    show(dialogue, resumed ? describeRoom(story, session.state) : saidAfter(undefined, session));
    while (statusOf(story, session.state) !== 'won') {
      const line = dialogue.ask(PROMPT);
      const late = await guide.goOn(line);
      if (late && late !== session) {
        const said = saidAfter(session, late);
        dialogue.interject(() => show(dialogue, said));
        session = late;
      }
      const typed = await line;
      if (typed === undefined) return;
      const before = session;
      const played = submit(story, before, typed);
      if (played.request === 'save' || played.request === 'restore') {
        show(dialogue, saidAfter(before, played));
        const answered = await useFile(file, story, played);
        session = withWords(answered.session);
        show(dialogue, answered.said);
        continue;
      }
      const isLeaving = played.request === 'quit';
      session = isLeaving ? played : guide.addTo(withWords(played), before);
      show(dialogue, saidAfter(before, session));
      if (isLeaving) return;
    }
    if (nextWorld !== undefined) {
      // On a line of its own and unwrapped, so that it can be copied.
      show(dialogue, [{ kind: 'note', text: 'The story goes on. To play the next part, run:' }]);
      dialogue.say(`wordhoard play adventure --world ${shellWord(nextWorld)}`, 'strong');
    }
  });
}

async function useFile(
  file: string,
  story: Story,
  session: Session,
): Promise<{ session: Session; said: Paragraph[] }> {
  try {
    if (session.request === 'save') {
      await saveGame(file, session);
      return {
        session,
        said: [
          note(`Saved to ${file}. Type “restore”, or start with --resume, to come back here.`),
        ],
      };
    }
    const restored = await restoreGame(file, story);
    return {
      session: restored,
      said: [note(`Restored from ${file}.`), ...describeRoom(story, restored.state)],
    };
  } catch (error) {
    const advice =
      session.request === 'save'
        ? 'Nothing was saved. --save names another file.'
        : 'The game goes on.';
    return { session, said: [note(`${messageOf(error)} ${advice}`)] };
  }
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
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
