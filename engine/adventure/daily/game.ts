// Starting, opening and playing one date's game.

import { DAILY_PREFIX } from '../../site';
import { toSave } from '../play/session-save';
import { startSession } from '../play/session';
import { compile } from '../story-file/compile';
import { type StoryFile, storyFile } from '../story-file/schema';
import { referenceFaults } from '../story-file/story-faults';
import { statusOf } from '../world/state';
import type { Story } from '../world/story';
import type { DailySave } from './save';
import { type Counted, NO_TALLY } from './tally';

export function newGame(date: string, file: StoryFile): DailySave {
  return gameOf(date, file, compile(file, DAILY_PREFIX + date));
}

function gameOf(date: string, file: DailySave['file'], story: Story): DailySave {
  const session = toSave(startSession(story, date));
  return { date, kind: 'daily', file, session, tally: NO_TALLY, playedAt: 0 };
}

/** Undefined where the save's story is damaged, or from a newer release. */
export function storyOf({ date, file }: Pick<DailySave, 'date' | 'file'>): Story | undefined {
  const { data } = storyFile.safeParse(file);
  const story = data && compile(data, DAILY_PREFIX + date);
  return story && referenceFaults(story).length === 0 ? story : undefined;
}

/** A new game of a saved one's story, if that can be read. */
export function startedAgain({ date, file }: DailySave): DailySave | undefined {
  const story = storyOf({ date, file });
  return story && gameOf(date, file, story);
}

/** The first line settles whether a game counts for the streak, and the first win its tally. */
export function withPlay(
  story: Story,
  game: DailySave,
  { session, tally }: Counted,
  { today, now }: { today: string; now: number },
): DailySave {
  const isBegunLate = game.playedAt === 0 && game.date !== today;
  const kind = isBegunLate ? 'archive' : game.kind;
  const played: DailySave = { ...game, kind, session: toSave(session), playedAt: now };
  if (game.wonAt !== undefined) return played;
  return { ...played, tally, ...(statusOf(story, session.state) === 'won' && { wonAt: now }) };
}
