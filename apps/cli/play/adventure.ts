import { randomUUID } from 'node:crypto';
import type { DailySave } from '@engine/adventure/daily/save';
import { countChange, type Counted, countLine, NO_TALLY } from '@engine/adventure/daily/tally';
import { type Session, startSession } from '@engine/adventure/play/session';
import { describeRoom } from '@engine/adventure/world/describe';
import { note, type Paragraph } from '@engine/adventure/world/paragraph';
import { statusOf } from '@engine/adventure/world/state';
import type { Story } from '@engine/adventure/world/story';
import { FIRST_STORY } from '@engine/site';
import { dailyDateOf } from '../content/daily';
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

/** A story, and where its game is saved. */
interface World {
  readonly story: Story;
  readonly file: string;
  readonly daily?: DailySave;
}

export async function playAdventure(options: AdventureOptions, context: Context): Promise<void> {
  const name = options.world ?? FIRST_STORY;
  const world = await openWorld(name, options, context);
  const { story, file, daily } = world;
  const withWords = lockWordDraw(story, context.packageFolder);
  const nextWorld = await findNextWorld(story, name, context.packageFolder);
  const resumed = options.resume ? await restoreGame(file, story, daily) : undefined;

  await Dialogue.run(context, async (dialogue) => {
    const guide = new AdventureGuide(story, dialogue);
    const opening = withWords(
      resumed?.session ?? startSession(story, options.seed || randomUUID()),
    );
    let game: Counted = { session: opening, tally: resumed?.tally ?? NO_TALLY };
    show(dialogue, [{ kind: 'room', text: story.title }]);
    show(dialogue, resumed ? describeRoom(story, opening.state) : saidAfter(undefined, opening));
    while (statusOf(story, game.session.state) !== 'won') {
      const line = dialogue.ask(PROMPT);
      const late = await guide.goOn(line);
      if (late && late !== game.session) {
        const said = saidAfter(game.session, late);
        dialogue.interject(() => show(dialogue, said));
        game = countChange(game, late);
      }
      const typed = await line;
      if (typed === undefined) return;
      const before = game.session;
      game = countLine(story, game, typed);
      const { request } = game.session;
      if (request === 'save' || request === 'restore') {
        show(dialogue, saidAfter(before, game.session));
        const answered = await useFile(world, game);
        game = { ...answered.game, session: withWords(answered.game.session) };
        show(dialogue, answered.said);
        continue;
      }
      if (request !== 'quit')
        game = countChange(game, guide.addTo(withWords(game.session), before));
      show(dialogue, saidAfter(before, game.session));
      if (request === 'quit') return;
    }
    if (daily) {
      const { describeWin } = await import('./daily-adventure');
      show(dialogue, [note(describeWin(story, game.tally))]);
    }
    if (nextWorld !== undefined) {
      // On a line of its own and unwrapped, so that it can be copied.
      show(dialogue, [{ kind: 'note', text: 'The story goes on. To play the next part, run:' }]);
      dialogue.say(`wordhoard play adventure --world ${shellWord(nextWorld)}`, 'strong');
    }
  });
}

async function openWorld(
  name: string,
  { encoding, save, resume }: AdventureOptions,
  { packageFolder }: Context,
): Promise<World> {
  const date = dailyDateOf(name);
  if (date === undefined) {
    const story = await findStory(name, packageFolder, encoding);
    return { story, file: save ?? `${story.id}.save.json` };
  }
  const file = save ?? `daily-${date}.save.json`;
  // Loaded on demand, so that no other story waits for it.
  const { openDaily } = await import('./daily-adventure');
  return { ...(await openDaily(date, packageFolder, resume ? file : undefined)), file };
}

async function useFile(
  { story, file, daily }: World,
  game: Counted,
): Promise<{ game: Counted; said: Paragraph[] }> {
  const isSaving = game.session.request === 'save';
  try {
    if (isSaving) {
      await saveGame(file, game, daily);
      // By tomorrow, `daily` alone is another story.
      const options = daily ? `--world daily:${daily.date} --resume` : '--resume';
      const advice = `Type “restore”, or start with ${options}, to come back here.`;
      return { game, said: [note(`Saved to ${file}. ${advice}`)] };
    }
    const restored = await restoreGame(file, story, daily);
    return {
      game: restored,
      said: [note(`Restored from ${file}.`), ...describeRoom(story, restored.session.state)],
    };
  } catch (error) {
    const advice = isSaving ? 'Nothing was saved. --save names another file.' : 'The game goes on.';
    return { game, said: [note(`${messageOf(error)} ${advice}`)] };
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
