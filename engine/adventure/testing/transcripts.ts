import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGuide, type Guide } from '../hints/guide';
import { withHint } from '../hints/messages';
import { withLockWords } from '../play/lock-words';
import { type Session, startSession, submit } from '../play/session';
import { finish } from '../proof/search';
import { shutLockHere } from '../world/locks';
import { type Prose, rulesIn, type Story } from '../world/story';
import { LOCK_ANSWER } from './walkthroughs';

const FOLDER = join(__dirname, '../fixtures/transcripts');

const LOCK_WORDS = [
  { word: 'pillow', definition: 'a cushion for the head' },
  { word: 'carrot', definition: 'a long orange root' },
];

/** The commands of each of a story's transcripts, without comments and blank lines. */
export function transcriptsOf({ id }: Story): string[][] {
  return readdirSync(FOLDER)
    .filter((name) => name.startsWith(`${id}-`))
    .map((name) => readFileSync(join(FOLDER, name), 'utf8').split('\n'))
    .map((lines) => lines.filter((line) => line !== '' && !line.startsWith('#')));
}

/** Plays as a host does, which draws the locks' words and answers requests for hints. */
export function playAsHost(
  story: Story,
  lines: readonly string[],
  from = withLockWords(story, startSession(story, 'seed'), LOCK_WORDS),
): Session {
  let guide: Guide | undefined;
  return lines.reduce((session, line) => {
    const typed = line === LOCK_ANSWER ? `u ${shutLockHere(story, session.state)?.word}` : line;
    const next = submit(story, session, typed);
    if (next.request !== 'hint') return next;
    guide ??= createGuide(story);
    return withHint(story, next, finish(guide.plan(next.state)));
  }, from);
}

/** Every paragraph that the author wrote for a player to read during play. */
export function authoredTexts(story: Story): string[] {
  const { intro, rooms, things, endings, replies = [] } = story;
  const versions = (prose: Prose) => prose.map(({ text }) => text);
  const texts = [
    intro,
    ...rooms.map(({ dark }) => dark),
    ...replies.flatMap(({ prose }) => versions(prose)),
    ...[...rooms, ...things].flatMap(({ description, replies }) =>
      [description, ...replies.map(({ prose }) => prose)].flatMap(versions),
    ),
    ...rooms
      .flatMap(({ exits }) => Object.values(exits))
      .flatMap(({ refusal, text, lock }) => [refusal, text, lock?.asks, lock?.opens]),
    ...rulesIn(story).flatMap(({ text, hint }) => [text, hint]),
    ...things.flatMap(({ threat }) => (threat ? [threat.appears, ...threat.warnings] : [])),
    ...endings.map(({ text }) => text),
  ];
  return [...new Set(texts.flatMap((text) => text?.split('\n') ?? []))].filter(Boolean);
}

export function shownTexts({ transcript }: Session): string[] {
  return transcript.flatMap(({ paragraphs }) =>
    paragraphs.map(({ text }) => text.replace(/^Hint: /, '')),
  );
}
