// A story as its author tries it out: read with its lines, played from the start, and proved.

import { ok, type Result } from '../../result';
import type { Fault } from '../story-file/faults';
import { loadStoryWithLines } from '../story-file/load-story';
import { warningsOf } from '../story-file/warnings';
import { type Session, startSession, submit, withNote } from '../play/session';
import { checkStory } from '../proof/check';
import type { Report } from '../proof/report';
import type { ProgressListener } from '../proof/search';
import { locksOf } from '../world/locks';
import type { Story } from '../world/story';

export interface Trial {
  readonly story: Story;
  /** By the room's id. */
  readonly roomLines: Readonly<Record<string, number>>;
  readonly warnings: readonly Fault[];
}

export function readTrial(yaml: string): Result<Trial, readonly Fault[]> {
  const loaded = loadStoryWithLines(yaml, 'draft');
  if (!loaded.ok) return loaded;
  const { story, lineOf, warnings } = loaded.value;
  return ok({
    story,
    roomLines: Object.fromEntries(story.rooms.map(({ id }) => [id, lineOf(['rooms', id])])),
    warnings: [
      ...warnings,
      ...warningsOf(story).map(({ path, message }) => ({ line: lineOf(path), message })),
    ],
  });
}

/** Every lock that draws its word gets this one, so that the same commands always work. */
const TRIAL_WORD = { word: 'sesame', definition: 'In the editor, this lock opens to S E S A M E' };

export function replay(story: Story, lines: readonly string[]): Session {
  const opening = startSession(story, 'trial');
  const words = Object.fromEntries(locksOf(story).map(({ flag }) => [flag, TRIAL_WORD]));
  const start: Session = { ...opening, state: { ...opening.state, words } };
  return lines.reduce((session, line) => {
    const next = submit(story, session, line);
    return next.request ? withNote(next, `There is no “${next.request}” in the editor.`) : next;
  }, start);
}

export function prove(story: Story, onProgress?: ProgressListener): Report {
  return checkStory(story, onProgress, { start: replay(story, []).state });
}

/** What an author should know before sharing a story, if anything. */
export function cautionOf({ verdict, states, deadEnds }: Report): string | undefined {
  if (verdict === 'fair') return undefined;
  if (verdict === 'not proven')
    return 'This story is not proved fair, so a player might get stuck.';
  return deadEnds === states
    ? 'This story can’t be won. The check says why.'
    : 'This story is not fair: a player can get stuck. The check says how.';
}
